// The button that changes between rows and real fans, where the table has room for both.

import { byId, isOutdated, make, symbol } from "../dom.js";
import { fitControls } from "../panels/controls.js";
import { say } from "../words.js";

/** @import {View} from "../protocol.js" */
/** @import {Send} from "../start/engine.js" */
/** @import {Setting} from "./framer.js" */

const button = make("button", { type: "button", id: "spread", hidden: true, disabled: true });
byId("open-menu").before(button);

/** @param {Setting} setting @param {View} view */
export function drawSpreadButton({ offersArcs, hasArcs }, { review }) {
  if (!isOutdated(button, [offersArcs, hasArcs, !review])) return;
  button.hidden = !offersArcs || !!review; // whose bar is full
  button.value = hasArcs ? "rows" : "fans";
  const label = hasArcs ? say("show-rows") : say("show-fans");
  button.replaceChildren(symbol(`spread-${button.value}`, "icon"), make("span", {}, label));
  fitControls();
}

/** @param {Send} send */
export function listenToSpreadButton(send) {
  button.onclick = () => send({ do: "set", name: "spread", value: button.value });
}
