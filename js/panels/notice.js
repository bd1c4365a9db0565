// The line above the message, for what concerns the page rather than the position.

import { byId } from "../dom.js";
import { say, sentences } from "../words.js";

/** @import {Reply} from "../protocol.js" */

let isSaving = true;
let warnsOfStorage = false;
let faultReport = "";
let ownMessage = ""; // its name, if the notice is the page's own

/** What the player may send in about the fault that the notice speaks of. */
export const reportOfFault = () => `Lucie ${BUILD.version} (${BUILD.id})\n${faultReport}`;

/** A fault stays until it is put away. Calm news also goes with the next move. */
export function showNotice(/** @type {string} */ text, isCalm = false) {
  warnsOfStorage = false;
  ownMessage = "";
  byId("notice").hidden = !text;
  byId("notice-copy").hidden = true;
  byId("notice").classList.toggle("calm", isCalm);
  byId("notice-text").textContent = text;
}

/** An import may bring another language along with it. */
export function translateNotice() {
  if (ownMessage) byId("notice-text").textContent = say(ownMessage);
}

export function dropCalmNotice() {
  if (byId("notice").classList.contains("calm")) showNotice("");
}

/** @param {Reply} reply @param {boolean} [wasStored] Whether storage took its writes, if it had any. */
export function showNoticesOf({ notice, fault, linked, imported }, wasStored = isSaving) {
  const ofStorage = !wasStored && isSaving && "not-saved";
  isSaving = wasStored;
  if (notice || ofStorage) {
    showNotice(sentences(notice, ofStorage && say(ofStorage)));
    warnsOfStorage = !notice;
    if (ofStorage && !notice) ownMessage = ofStorage;
  } else if (imported) {
    showNotice(say("imported"), true);
    ownMessage = "imported";
  } else if (isSaving && (warnsOfStorage || linked)) showNotice("");
  if (!fault) return;
  console.error((faultReport = fault));
  byId("notice-copy").hidden = false;
}
