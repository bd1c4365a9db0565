// What changes in the menu: its heading, the lights, and what does not apply.

import { byId, make, refill, symbol } from "../dom.js";

/** @import {Lamp, View} from "../protocol.js" */
/** @import {Send} from "../start/engine.js" */

/** Only while it is open, so that no move pays for it. @param {View} view @param {Send} send */
export function drawMenu({ heading, lights, has_rounds: hasRounds }, send) {
  refill(byId("menu-deal"), heading, () => [heading]);
  byId("restart-round").hidden = !hasRounds;
  byId("lights").replaceChildren(...lights.map((light) => lamp(light, send)));
}

/** @param {Lamp} light @param {Send} send */
function lamp({ name, label, suit, is_on: isOn }, send) {
  const onclick = () => send({ do: "light", name });
  const button = make("button", { onclick }, suit ? symbol(`suit-${suit}`, "suit") : label);
  button.dataset.suit = suit;
  button.setAttribute("aria-label", label);
  button.setAttribute("aria-pressed", `${isOn}`);
  return button;
}
