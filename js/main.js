// Ties the page together: input goes to the engine, and its replies go to the screen.

import { boot, sentenceFor } from "./boot.js";
import { takeElapsed } from "./clock.js";
import { showDialog } from "./dialog.js";
import { byId, painted, setAttribute } from "./dom.js";
import { celebrate, playCards, playWin, stopCelebrating } from "./effects.js";
import { connect } from "./engine.js";
import { showFailure } from "./failure.js";
import { focusTable, keepingFocus, listenToKeys } from "./keys.js";
import { download, listenToButtons } from "./menu.js";
import { goOffline } from "./offline.js";
import { announce, drawPanels, showMessage, showNotice } from "./panels.js";
import { listenToPointer } from "./pointer.js";
import * as storage from "./storage.js";
import { Table } from "./table.js";
import * as words from "./words.js";

/** @import {Reply, Send, View} from "./types.js" */

const { body } = document;
const table = new Table();
/** @type {Send} */
let send = () => {};
let cancelDrag = () => {};
let readyAt = Infinity;
let isSaving = true;
let previewTimer = 0;

// An event that waited while Python started was aimed at the preview, not at the game.
const isTaken = (/** @type {Event} */ event) =>
  event.timeStamp >= readyAt && body.dataset.state !== "error";

/** @param {Reply} reply */
function onReply(reply) {
  const notices = reply.notice ? [reply.notice] : [];
  if (reply.writes) {
    const wasSaving = isSaving;
    isSaving = storage.write(reply.writes);
    if (wasSaving && !isSaving) notices.push(words.notice.notSaved);
  }
  if (reply.linked && !notices.length && isSaving) showNotice("");
  if (notices.length) showNotice(notices.join(" "));
  if (reply.say) announce(reply.say);
  const { view } = reply;
  if (view) keepingFocus(table, () => show(view, reply));
  if (reply.dialog) showDialog(reply.dialog, send);
  if (reply.download) download(reply.download);
  body.toggleAttribute("data-busy", reply.busy);
  body.classList.toggle("working", !!reply.working);
}

/** @param {View} view @param {Reply} reply */
function show(view, reply) {
  const isFirst = readyAt === Infinity;
  const before = isFirst ? null : table.view;
  if (before && placement(before) !== placement(view)) cancelDrag();
  if (before && before.link !== view.link && !reply.linked && location.hash) {
    history.replaceState(null, "", location.href.split("#")[0]); // or a reload would go back to it
  }
  if (isFirst) {
    byId("failure").hidden = byId("progress").hidden = true;
    byId("level").removeAttribute("disabled");
  }
  setAttribute(body, "data-state", view.state);
  drawPanels(view, send);
  const { moved, lasts } = table.draw(view, reply.follow);
  if (isFirst) {
    readyAt = performance.now();
    table.element.getBoundingClientRect(); // the cards take their places before they may glide
    table.element.classList.remove("still");
  }

  if (reply.wiggle) {
    table.wiggle(reply.wiggle);
    showMessage(view.message.text, true);
  }
  if (view.settings.sounds && before && moved) playCards(moved);
  if (view.state !== before?.state) {
    stopCelebrating();
    byId("ending").style.animationDelay = `${before ? lasts : 0}ms`;
    if (view.ending) announce(`${view.ending.title} ${view.ending.text}`);
    if (view.state === "won" && before) {
      celebrate(lasts);
      if (view.settings.sounds) playWin(lasts);
    }
  }
  clearTimeout(previewTimer);
  previewTimer = window.setTimeout(keepPreview, 250);
}

/** @param {View} view */
const placement = (view) => view.piles.map((pile) => pile.cards.map((card) => card.id)).join(";");

function keepPreview() {
  if (previewTimer && table.view) storage.keepPreview(table.view);
  previewTimer = 0;
}

/** Show the player's own table at once, though nothing can be played on it yet. */
function showPreview() {
  const view = storage.preview();
  if (!view) return false;
  try {
    table.element.classList.add("bare");
    const message = { text: words.starting.resuming, buttons: [], warns: false };
    const actions = Object.fromEntries(Object.keys(view.actions).map((name) => [name, false]));
    const clock = { ...view.clock, runs: false };
    drawPanels({ ...view, message, actions, clock, ending: null }, send);
    table.draw(view);
    return true;
  } catch {
    table.view = null; // a damaged picture; the real view will replace what was drawn of it
    return false;
  }
}

async function start() {
  byId("app").hidden = false;
  const progress = /** @type {HTMLProgressElement} */ (byId("progress"));
  // Starting Python and reading the pictures would both hold up the first sight of the table.
  if (showPreview()) await painted();
  else showMessage(words.starting.fetching);
  table.element.classList.remove("bare");
  const { call, downloaded } = await boot(
    (share) => (progress.value = share),
    () => showFailure(words.failure.stalled),
  );

  send = connect(call, takeElapsed, onReply, (fault) => showFailure(sentenceFor(fault)));
  cancelDrag = listenToPointer(table, send, isTaken);
  listenToKeys(table, send, isTaken);
  listenToButtons(
    send,
    () => table.view,
    () => focusTable(table),
  );
  storage.onChange(() => send({ do: "sync", stored: storage.readAll() }));
  addEventListener("hashchange", () => send({ do: "link", link: location.hash.slice(1) }));
  const leave = () => {
    send({ do: "tick" });
    keepPreview();
  };
  addEventListener("pagehide", leave);
  document.addEventListener("visibilitychange", () => document.hidden && leave());

  send({ do: "start", stored: storage.readAll(), link: location.hash.slice(1) });
  storage.askToPersist();
  if (BUILD.files) await goOffline(downloaded);
}

window.lucieStarted = true;
if (!(BUILD.files && location.protocol === "file:")) {
  start().catch((fault) => showFailure(sentenceFor(fault)));
}
