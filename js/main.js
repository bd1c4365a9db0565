// Starts the page: the last view first, then the engine.

import { destination } from "./browser/address.js";
import { goOffline } from "./browser/offline.js";
import * as storage from "./browser/storage.js";
import { byId, painted } from "./dom.js";
import { keepLicences } from "./panels/about.js";
import { takeElapsed } from "./panels/clock.js";
import { showMessage } from "./panels/panels.js";
import { listen, onReply, showPreview } from "./screen.js";
import { boot, sentenceFor } from "./start/boot.js";
import { connect } from "./start/engine.js";
import { showFailure } from "./start/failure.js";
import { say } from "./words.js";

async function start() {
  byId("app").hidden = false;
  const progress = /** @type {HTMLProgressElement} */ (byId("progress"));
  // Starting Python and reading the pictures would both hold up the first sight of the table.
  if (showPreview()) await painted();
  else showMessage(say("fetching"));
  byId("table").classList.remove("bare");
  const { call, library, downloaded } = await boot(
    (share) => (progress.value = share),
    () => showFailure(say("stalled")),
  );

  const send = connect(call, takeElapsed, onReply, (fault) => showFailure(sentenceFor(fault)));
  listen(send);
  send({ do: "start", stored: storage.readAll(), ...destination() });
  keepLicences(library);
  storage.askToPersist();
  if (BUILD.files) await goOffline(downloaded);
}

window.lucieStarted = true;
if (!(BUILD.files && location.protocol === "file:")) {
  start().catch((fault) => showFailure(sentenceFor(fault)));
}
