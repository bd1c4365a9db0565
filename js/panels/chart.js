// Small line charts. Each is drawn in a box of 100 by 100, and stretched to its place.

import { make, shape } from "../dom.js";
import { dateText } from "../dates.js";

/** @import {Chart, ChartBlock} from "../protocol.js" */

/** @param {Chart} chart @param {number} bottom The value at the lower edge. */
export function plot({ values, top }, bottom = 0) {
  const heights = values.map(
    (value) => 100 - (100 * ((value ?? bottom) - bottom)) / (top - bottom),
  );
  if (heights.length === 1) heights.push(heights[0]);
  const line = heights.map((y, at) => `${(100 * at) / (heights.length - 1)},${y}`).join(" ");
  const svg = shape("svg", { class: "plot", viewBox: "0 0 100 100", preserveAspectRatio: "none" });
  svg.append(
    shape("polygon", { points: `0,100 ${line} 100,100` }),
    shape("polyline", { points: line }),
  );
  return svg;
}

/** @param {string} date */
const dayOrMonth = (date) =>
  date.length === "2026-12".length ? dateText(`${date}-01`, "short-month") : dateText(date, "full");

/** A chart over time, for a dialog. @param {ChartBlock} block */
export function datedChart(block) {
  const ends = (/** @type {string} */ className, /** @type {string[]} */ labels) =>
    make("div", { className }, ...labels.map((label) => make("span", {}, label)));
  const drawing = make(
    "div",
    { className: "drawing" },
    ends("scale", block.scale),
    plot(block, block.bottom),
    ends("dates", block.dates.map(dayOrMonth)),
  );
  drawing.setAttribute("role", "img");
  drawing.setAttribute("aria-label", block.text);
  return make("figure", { className: "chart" }, make("figcaption", {}, block.caption), drawing);
}
