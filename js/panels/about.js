import { downloadFromSite } from "../browser/handover.js";
import { worksOffline } from "../browser/offline.js";
import { byId, make } from "../dom.js";
import { say } from "../words.js";
import { tell } from "./dialog.js";

/** @import {Block} from "../protocol.js" */

/** @type {ArrayBuffer | undefined} */
let licenceFile;

/** The texts are packed with the engine. @param {WebAssembly.Module} module */
export function keepLicences(module) {
  [licenceFile] = WebAssembly.Module.customSections(module, "licences");
}

export function showAbout() {
  /** @type {{name: string, text: string}[]} */
  const licences = JSON.parse(new TextDecoder().decode(licenceFile));
  tell(say("about-title"), [
    { kind: "text", text: say("about-version", { version: BUILD.version, build: BUILD.id }) },
    { kind: "text", text: say(worksOffline() ? "about-offline" : "about-online") },
    { kind: "text", text: say("about-translations") },
    { kind: "text", text: say("about-text") },
    ...licences.map(
      ({ name, text }) =>
        /** @type {Block} */ ({ kind: "licence", name: name in WORDS.en ? say(name) : name, text }),
    ),
  ]);
  if (BUILD.engine) {
    const link = make("a", { id: "download", href: "lucie.html", download: "" }, say("download"));
    link.onclick = (event) => {
      event.preventDefault();
      link.closest("dialog")?.close();
      downloadFromSite("lucie.html");
    };
    byId("dialog-body").children[1].after(make("div", { className: "menu for-computers" }, link));
  }
}
