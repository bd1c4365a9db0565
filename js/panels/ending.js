// The panel at the end of a game.

import { byId, make, refill, symbol } from "../dom.js";
import { commandButton, statText } from "./parts.js";

/** @import {Stat, View} from "../protocol.js" */
/** @import {Send} from "../start/engine.js" */

/** @param {View} view @param {Send} send */
export function drawEnding({ ending, state }, send) {
  const panel = byId("ending");
  refill(panel, ending, () => {
    panel.hidden = !ending;
    panel.className = state;
    if (!ending) return [];
    const lines = ending.summary.map(({ text, warns }) =>
      make("li", { className: warns ? "decider" : "" }, text),
    );
    const body = make("div", { className: "body", tabIndex: 0 }, make("p", {}, ending.text));
    if (ending.stars) body.prepend(stars(ending.stars));
    if (lines.length) body.append(make("ul", {}, ...lines));
    const buttons = ending.buttons.map((button) => commandButton(button, send));
    return [
      make("h2", { id: "ending-title" }, ending.title),
      body,
      make("div", { className: "buttons" }, ...buttons),
    ];
  });
}

/** @param {Stat} figure */
function stars(figure) {
  const icons = [1, 2, 3].map((star) =>
    symbol("icon-star", star > figure.value ? "icon" : "icon earned"),
  );
  const row = make("span", {}, ...icons);
  row.setAttribute("aria-hidden", "true");
  const said = make("p", {}, ...statText(figure), " ", figure.label);
  return make("div", { className: "stars" }, row, said);
}
