// Starts the page: the last view first, then the engine.

import { destination } from "./browser/address.js";
import { goOffline } from "./browser/offline.js";
import { firstLink, pageGame } from "./browser/site.js";
import * as storage from "./browser/storage.js";
import { byId, painted } from "./dom.js";
import { keepLinkedLanguage, readLinkedLanguage, wantedLanguage } from "./language/choice.js";
import { ENGLISH, adopt, loadCatalogue } from "./language/loading.js";
import { giveUpOn } from "./language/switching.js";
import { keepLicences } from "./panels/about.js";
import { takeElapsed } from "./panels/clock.js";
import { keepBarsFitted } from "./panels/fit.js";
import { showNotice } from "./panels/notice.js";
import { showMessage } from "./panels/panels.js";
import { hasRoomForFans, listenToBrowser, listenToPlayer, onReply, showPreview } from "./screen.js";
import { boot, sentenceFor } from "./start/boot.js";
import { connect } from "./start/engine.js";
import { showFailure } from "./start/failure.js";
import { isFrontShowing, leaveFront, showFront } from "./start/front.js";
import { say, useWords } from "./words.js";

/** The last view comes first, and then the court pictures, which are slow to read. */
async function prepareTable() {
  if (pageGame) byId("title").textContent = say("short-title"); // and not the first game's
  if (!isFrontShowing()) document.title = say(pageGame ? "short-title" : "title");
  if (!isFrontShowing() && showPreview()) await painted();
  else showMessage(say("fetching"));
  byId("table").classList.remove("bare");
}

/** @param {string} code @param {import("./language/loading.js").Catalogue | null} catalogue */
function firstLanguage(code, catalogue) {
  if (catalogue) return { language: adopt(code, catalogue), apology: "" };
  const apology = say("language-failed");
  giveUpOn(code);
  return { language: adopt("en", ENGLISH), apology };
}

/**
 * Resolves with the first view, which may take the engine several slices.
 * @param {(command: string) => string} call @param {import("./protocol.js").Language} language
 */
const play = (call, language) =>
  new Promise((shown) => {
    const hear = (/** @type {import("./protocol.js").Reply} */ reply) => {
      onReply(reply);
      if (reply.view) shown(null);
    };
    const surroundings = () => ({ elapsed: takeElapsed(), room_for_fans: hasRoomForFans() });
    const send = connect(call, surroundings, hear, (fault) => showFailure(sentenceFor(fault)));
    listenToBrowser(send);
    // A reader may have opened other games' pages, and the root is still the first game's.
    const link = firstLink(isFrontShowing() ? pageGame || BUILD.firstGame : pageGame);
    send({ do: "start", stored: storage.readAll(), language, ...destination(), link });
  });

async function start() {
  readLinkedLanguage();
  keepLinkedLanguage();
  const code = wantedLanguage();
  if (code !== "en" || document.documentElement.lang !== "en") useWords(code);
  const loading = loadCatalogue(code);
  const progress = /** @type {HTMLProgressElement} */ (byId("progress"));
  const booting = boot(
    (share) => (progress.value = share),
    () => showFailure(say("stalled")),
  );
  if (!storage.hasPlayed()) storage.noteNewcomer(true);
  if (isFrontShowing()) showFront(pageGame, code);
  else leaveFront();
  byId("app").hidden = false;
  keepBarsFitted();
  listenToPlayer();
  const [{ call, module, downloaded }] = await Promise.all([booting, prepareTable()]);

  const { language, apology } = firstLanguage(code, await loading);
  keepLicences(module);
  await play(call, language);
  await painted();
  if (apology && byId("notice").hidden) showNotice(apology);
  storage.askToPersist();
  await goOffline(downloaded);
}

window.lucieStarted = true;
if (!(BUILD.engine && location.protocol === "file:")) {
  start().catch((fault) => showFailure(sentenceFor(fault)));
}
