// Hands the player a link or a file, in the way that the device allows.

import { fromRoot, gameOf, pageAddress } from "./site.js";
import { dated } from "../dates.js";
import { make } from "../dom.js";
import { askForPress, tell } from "../panels/dialog.js";
import { showNotice } from "../panels/notice.js";
import { say } from "../words.js";

/** @import {Download, Sharing, View} from "../protocol.js" */

/** @param {unknown} fault @param {string} name */
const isNamed = (fault, name) => fault instanceof DOMException && fault.name === name;

// An address on this disk is no use to a friend, and names the player's folders.
const isHosted = () => location.protocol.startsWith("http");
const addressOf = (/** @type {string} */ link) => `${pageAddress(gameOf(link))}#${link}`;

/** @param {View} view */
export function shareDeal({ heading, link, share: text }) {
  const url = addressOf(link);
  return isHosted() ? share({ title: dated(heading), url }, url) : share({ text }, text);
}

/** @param {Sharing} result */
export function shareResult({ text: marked, link }) {
  const [text, url] = [dated(marked), addressOf(link)];
  const plain = `${text}\n#${link}`;
  return isHosted() ? share({ text, url }, `${text}\n${url}`) : share({ text: plain }, plain);
}

/** @param {ShareData} data For the share sheet. @param {string} text For the clipboard. */
async function share(data, text) {
  if (navigator.share && matchMedia("(pointer: coarse)").matches) {
    try {
      return await navigator.share(data);
    } catch (fault) {
      if (isNamed(fault, "AbortError")) return;
    }
  }
  await copy(say("share"), text);
}

/** Onto the clipboard; and shown, since a browser may refuse. @param {string} title @param {string} text */
export async function copy(title, text) {
  let advice = say("copied");
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    advice = say("copy-by-hand");
  }
  tell(title, [
    { kind: "text", text: advice },
    { kind: "text", text },
  ]);
}

/** In an app on an iPhone's home screen a download leads nowhere, so the share sheet takes it. */
export function exportFile(/** @type {Download} */ { name, text }) {
  const file = new File([text], name, { type: "application/json" });
  const isApplesApp = "standalone" in navigator && navigator.standalone;
  if (isApplesApp && navigator.canShare?.({ files: [file] })) shareFile(file);
  else downloadExport(file);
}

/** @param {File} file */
async function shareFile(file, mayAskAgain = true) {
  try {
    await navigator.share({ files: [file] });
    showNotice(say("export-shared", { file: file.name }), true);
  } catch (fault) {
    if (isNamed(fault, "NotAllowedError") && mayAskAgain) {
      // Making the file took so long that the player's press no longer counts.
      const words = {
        title: say("transfer"),
        text: say("export-ready"),
        label: say("export-save"),
      };
      askForPress(words, () => shareFile(file, false));
    } else if (!isNamed(fault, "AbortError")) downloadExport(file);
  }
}

/** @param {File} file */
function downloadExport(file) {
  download(file, file.name);
  showNotice(say("exported", { file: file.name }), true);
}

/** A plain link would fail without a word when there is no connection. @param {string} name */
export async function downloadFromSite(name) {
  try {
    const response = navigator.onLine ? await fetch(fromRoot(name)) : null;
    if (response?.ok) return download(await response.blob(), name);
  } catch {
    // Said below.
  }
  showNotice(say("download-failed"));
}

/** @param {Blob} content @param {string} name */
function download(content, name) {
  const href = URL.createObjectURL(content);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
