// The engine's replies go to the screen, and the player's input goes to the engine.

import { destination, listenToAddress, remember } from "./browser/address.js";
import { exportFile, shareResult } from "./browser/handover.js";
import { gameOf } from "./browser/site.js";
import * as storage from "./browser/storage.js";
import { onNewDay } from "./dates.js";
import { byId, painted, setAttribute } from "./dom.js";
import { enableButtons, listenToButtons } from "./input/buttons.js";
import { dropEarly, keepEarly, nextEarly } from "./input/early.js";
import { listenForEchoes } from "./input/echo.js";
import { listenToFingers } from "./input/fingers.js";
import { keepingFocus, listenToKeys } from "./input/keys.js";
import { listenToPointer } from "./input/pointer.js";
import { followLinkedLanguage, wantedLanguage } from "./language/choice.js";
import { heedLanguage, isChangingLanguage, onLanguageChosen } from "./language/switching.js";
import { showAbout } from "./panels/about.js";
import { showDialog } from "./panels/dialog.js";
import { dropCalmNotice, showNotice, showNoticesOf } from "./panels/notice.js";
import { announce, drawPanels, showMessage } from "./panels/panels.js";
import { refreshToday } from "./panels/today.js";
import { followText, leaveFront } from "./start/front.js";
import { celebrate, stopCelebrating } from "./table/cascade.js";
import { pace } from "./table/looks.js";
import { listenForGestures, playSound, wantSounds } from "./table/sounds.js";
import { Table } from "./table/table.js";
import { say, sentences, spokenLanguage } from "./words.js";

/** @import {Send} from "./start/engine.js" */
/** @import {Reply, View} from "./protocol.js" */

const { body } = document;
const table = new Table();
/** @type {Send} */
let toEngine = () => {};
let hasBegun = false; // the engine has given a view
let hasMoved = false;
let cancelDrag = () => {};
let shownAt = Infinity;
let previewTimer = 0;
/** @type {Reply | null} One that is stored, but not yet drawn in full. */
let winning = null;

// An event that waited while the page started was aimed at what showed then.
// On iOS, key events have no time.
const isTaken = (/** @type {Event} */ event) =>
  (event.timeStamp || performance.now()) >= shownAt && body.dataset.state !== "error";

/** @type {Send} */
function send(command) {
  if (command.do === "set" && command.name === "language") onLanguageChosen();
  if (command.do === "about") showAbout();
  else if (hasBegun || !keepEarly(command)) toEngine(command);
}

/** @param {Reply} reply */
export function onReply(reply) {
  finishWin();
  const { view, writes } = reply;
  if (view && view.position !== table.view?.position) dropCalmNotice();
  showNoticesOf(reply, writes && storage.write(writes));
  const isWin = view?.state === "won" && table.view?.state === "playing";
  const isMove = reply.event === "home" || reply.event === "build";
  if (!(isWin && isMove && reply.follow && pace())) return present(reply);
  // A win moves many cards and brings the result, none of which should hold up the player's card.
  table.lead(view, reply.follow);
  body.toggleAttribute("data-busy", true);
  winning = reply;
  painted().then(finishWin);
}

function finishWin() {
  const reply = winning;
  winning = null;
  if (reply) present(reply);
}

/** @param {Reply} reply */
function present(reply) {
  const { view } = reply;
  if (reply.say) announce(reply.say);
  if (view) keepingFocus(table, () => show(view, reply));
  if (reply.dialog) showDialog(reply.dialog, send);
  if (reply.addition) storeImport(reply.addition);
  if (reply.download) exportFile(reply.download);
  if (reply.share) shareResult(reply.share);
  if (view) heedLanguage(send, view.chosen_language);
  body.toggleAttribute("data-busy", reply.busy || isChangingLanguage());
  setAttribute(body, "data-outlook", (!reply.busy && table.view?.outlook) || undefined);
  body.classList.toggle("working", !!reply.working);
  const early = view && !view.ending && nextEarly(view.position);
  if (early) queueMicrotask(() => send(early));
  else if (view) dropEarly();
}

/** @param {import("./protocol.js").Addition} addition */
function storeImport({ writes, latest }) {
  if (!storage.add(writes)) showNotice(say("import-not-saved"));
  else queueMicrotask(() => send({ do: "imported", stored: storage.readAll(), latest }));
}

/** @param {View} view @param {Reply} reply */
function show(view, reply) {
  const isFirst = !hasBegun;
  const before = isFirst ? null : table.view;
  const isAsShown = table.view?.position === view.position;
  if (!isAsShown) cancelDrag();
  remember(view, before, !!reply.linked);
  if (isFirst) {
    hasBegun = true;
    byId("failure").hidden = byId("progress").hidden = true;
    enableButtons();
    if (!isAsShown) dropEarly();
  }
  if (!hasMoved) heedFirstMove(view);
  if (before && before.game !== view.game) scrollTo(0, 0); // a dialog may have scrolled the text
  setAttribute(body, "data-state", view.state);
  drawPanels(view, send);
  const lasts = table.draw(view, reply);
  if (isFirst) {
    if (!isAsShown) shownAt = performance.now();
    table.element.getBoundingClientRect(); // the cards take their places before they may glide
    table.element.classList.remove("still");
  }

  if (reply.wiggle) {
    table.wiggle(reply.wiggle);
    showMessage(view.message.text, true, view.friend);
  }
  wantSounds(view.settings.sounds);
  if (reply.event && before) playSound(reply.event, pace());
  if (view.state !== before?.state) {
    stopCelebrating();
    byId("ending").style.animationDelay = `${before ? lasts : 0}ms`;
    if (view.ending) announce(sentences(view.ending.title, view.ending.text));
    if (view.state === "won" && before) byId("ending").focus({ preventScroll: true });
    if (view.state === "won" && before && reply.event) {
      celebrate(lasts);
      playSound("win", pace(), lasts);
    }
  }
  if (view.review?.is_practice === false && before?.review?.is_practice !== false) {
    byId("timeline-slider").focus({ preventScroll: true });
  }
  clearTimeout(previewTimer);
  previewTimer = window.setTimeout(keepPreview, 250);
}

/** @param {View} view */
function heedFirstMove(view) {
  hasMoved = view.actions.restart || storage.hasPlayed();
  if (!hasMoved) return followText(gameOf(view.link), wantedLanguage(view.chosen_language));
  storage.noteNewcomer(false);
  leaveFront();
}

function keepPreview() {
  if (previewTimer && table.view && !table.view.review) storage.keepPreview(table.view);
  previewTimer = 0;
}

/** Show the player's own table at once. What is done on it waits for the engine. */
export function showPreview() {
  const view = storage.preview(destination().name);
  if (view?.language !== spokenLanguage()) return false;
  try {
    table.element.classList.add("bare");
    const message = { text: say("resuming"), buttons: [], warns: false };
    const none = Object.fromEntries(Object.keys(view.actions).map((name) => [name, false]));
    const actions = { ...none, undo: view.actions.undo, hint: view.actions.hint };
    const clock = { ...view.clock, runs: false };
    drawPanels({ ...view, message, actions, clock, ending: null, review: null }, send);
    table.draw(view);
    shownAt = performance.now();
    return true;
  } catch {
    table.view = null; // a damaged picture; the real view will replace what was drawn of it
    return false;
  }
}

/** What the engine cannot know by itself. */
export const hasRoomForFans = () => !!table.geometry?.offersArcs;

export function listenToPlayer() {
  cancelDrag = listenToPointer(table, send, isTaken);
  listenToKeys(table, send, isTaken);
  listenToButtons(table, send);
  listenForEchoes();
  listenForGestures();
  listenToFingers();
}

/** @param {Send} engine */
export function listenToBrowser(engine) {
  toEngine = engine;
  listenToAddress((command) => {
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    followLinkedLanguage();
    const change = heedLanguage(send); // first, so that the answer is in the link's language
    if (change) change.then(() => send(command));
    else send(command);
  });
  storage.onChange(() => send({ do: "sync", stored: storage.readAll() }));
  onNewDay(() => {
    send({ do: "tick" });
    refreshToday(send);
  });
  const leave = () => {
    send({ do: "tick" });
    keepPreview();
  };
  addEventListener("pagehide", leave);
  document.addEventListener("visibilitychange", () => document.hidden && leave());
}
