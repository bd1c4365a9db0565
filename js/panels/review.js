// The review's chart, with the slider that lies over it.

import { byId, make, refill, setAttribute } from "../dom.js";
import { plot } from "./chart.js";

/** @import {Reviewing} from "../protocol.js" */
/** @import {Send} from "../start/engine.js" */

const PACE = 2000; // ms between the best moves, in which to read each one's reason
const slider = /** @type {HTMLInputElement} */ (byId("timeline-slider"));
let timer = 0;

/** @param {Reviewing | null} review @param {Send} send */
export function drawReview(review, send) {
  clearTimeout(timer);
  if (!review) return;
  if (review.is_playing)
    timer = window.setTimeout(() => send({ do: "review", step: "play" }), PACE);

  const { chart, slips, decider, length } = review;
  slider.max = `${length}`;
  slider.value = `${review.index}`;
  slider.oninput = () => send({ do: "review", step: "go", position: slider.valueAsNumber });
  setAttribute(slider, "aria-valuetext", review.saying);
  refill(byId("timeline-chart"), [chart, slips], () => {
    if (!chart) return [];
    const marks = slips.map((at) => {
      const mark = make("i", { className: at === decider ? "decider" : "" });
      mark.style.left = `${(100 * at) / length}%`;
      mark.style.bottom = `${(100 * (chart.values[at] ?? 0)) / chart.top}%`;
      return mark;
    });
    return [make("small", {}, chart.caption), make("div", {}, plot(chart), ...marks)];
  });
}
