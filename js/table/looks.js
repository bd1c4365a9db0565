// The player's choice of table, backs and speed. css/theme.css has the colours.

import { isOutdated, prefersStillness } from "../dom.js";

/** @import {View} from "../protocol.js" */

/** @type {Record<string, number | undefined>} How long things take, against the usual. */
const PACES = { slow: 1.8, normal: 1, fast: 0.5, off: 0 };
export const GLIDE = 260; // ms at the usual pace

const root = document.documentElement;
let chosenPace = 1;

/** 0 when nothing should move. */
export const pace = () => (prefersStillness() ? 0 : chosenPace);

/** @param {View} view */
export function applyLooks({ looks, settings }) {
  if (!isOutdated(root, [looks, settings])) return;
  chosenPace = PACES[looks.speed] ?? 1;
  root.dataset.table = looks.table;
  root.dataset.back = looks.back;
  root.style.setProperty("--glide", `${GLIDE * chosenPace}ms`);
  // Asking for the colour now would have the whole page styled twice.
  requestAnimationFrame(() => {
    const colour = getComputedStyle(root).getPropertyValue("--bar").trim();
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", colour);
  });
}
