// The rungs of a ladder, each with its stars.

import { make, setAttribute } from "../dom.js";
import { starredButton } from "./parts.js";

/** @param {import("../protocol.js").RungsBlock} block @param {import("../start/engine.js").Send} send */
export function drawRungs({ rungs }, send) {
  const buttons = rungs.map((rung) => {
    const button = starredButton(rung.text, rung, send);
    button.classList.toggle("solved", rung.stars > 0);
    setAttribute(button, "aria-current", rung.is_next ? "step" : undefined);
    return button;
  });
  return make("div", { className: "rungs" }, ...buttons);
}
