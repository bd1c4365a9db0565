import { worksOffline } from "../browser/offline.js";
import { say } from "../words.js";
import { tell } from "./dialog.js";

/** @import {Block} from "../protocol.js" */

export function showAbout() {
  const licences = window.lucieRuntime?.licences ?? [];
  tell(say("about-title"), [
    { kind: "text", text: say("about-version", { version: BUILD.version, build: BUILD.id }) },
    { kind: "text", text: say(worksOffline() ? "about-offline" : "about-online") },
    { kind: "text", text: say("about-text") },
    ...licences.map((licence) => /** @type {Block} */ ({ kind: "licence", ...licence })),
  ]);
}
