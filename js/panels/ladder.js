// The rungs of a ladder, each with its stars.

import { make, setAttribute, symbol } from "../dom.js";

/** @param {import("../protocol.js").RungsBlock} block @param {import("../start/engine.js").Send} send */
export function drawRungs({ rungs }, send) {
  const buttons = rungs.map(({ label, command, text, stars, is_next: isNext }) => {
    const marks = Array.from({ length: stars }, () => symbol("icon-star", "icon"));
    const onclick = () => send(command);
    const button = make("button", { type: "button", onclick }, text, make("span", {}, ...marks));
    button.setAttribute("aria-label", label);
    button.classList.toggle("solved", stars > 0);
    setAttribute(button, "aria-current", isNext ? "step" : undefined);
    return button;
  });
  return make("div", { className: "rungs" }, ...buttons);
}
