import { worksOffline } from "../browser/offline.js";
import { say } from "../words.js";
import { tell } from "./dialog.js";

/** @import {Block} from "../protocol.js" */

/** @type {Uint8Array | undefined} */
let licenceFile;

/** The texts come with the library. @param {import("../start/archive.js").Entry[]} library */
export function keepLicences(library) {
  licenceFile = library.find(({ name }) => name === "licences.json")?.bytes.slice();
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
}
