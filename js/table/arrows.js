// A mistake and the moves that it missed, as arrows.

import { byId, refill, shape } from "../dom.js";

/** @import {Arrow, View} from "../protocol.js" */
/** @import {Table} from "./table.js" */
/** @typedef {{x: number, y: number}} Point */

const BEND = { played: 0.18, better: -0.18, later: -0.18 }; // two between the same piles stay apart
const HOOKED = ["played", "better"];
const NEAR = 3; // arrows that are drawn in full; the rest wait their turn, thinner
const HEAD = 16; // px
const DISC = 12; // px: the radius behind a number
const SPOTS = [0.5, 0.35, 0.65, 0.22, 0.78, 0.1]; // along an arrow, where its number may stand

/** @param {Table} table @param {View} view */
export function drawArrows(table, { arrows }) {
  const ends = arrows.map(({ pile, index, to, to_index }) =>
    pile ? [table.pointOn(pile, index), table.pointOn(to, to_index)] : null,
  );
  refill(byId("arrows"), [arrows, ends], () => {
    for (const kind of HOOKED) {
      document.querySelector(`[data-${kind}]`)?.removeAttribute(`data-${kind}`);
      const arrow = arrows.find((each) => each.kind === kind);
      if (arrow) startOf(arrow)?.toggleAttribute(`data-${kind}`, true);
    }
    /** @type {Point[]} */
    const taken = [];
    const [curves, discs] = [shape("g", {}), shape("g", {})];
    arrows.forEach((arrow, place) => {
      if (!ends[place]) return;
      const [from, to] = ends[place];
      const via = {
        x: (from.x + to.x) / 2 + BEND[arrow.kind] * (to.y - from.y),
        y: (from.y + to.y) / 2 - BEND[arrow.kind] * (to.x - from.x),
      };
      const look = arrow.is_blocked ? `${arrow.kind} blocked` : arrow.kind;
      const isFar = place > NEAR && !arrow.is_blocked;
      curves.append(curve(isFar ? `${look} far` : look, from, via, to));
      if (!arrow.number) return;
      const spots = SPOTS.map((part) => along(part, from, via, to));
      const spot = spots.find((one) => taken.every((other) => isApart(one, other))) ?? spots[0];
      taken.push(spot);
      discs.append(disc(look, arrow.number, spot));
    });
    return arrows.length ? [curves, discs] : [];
  });
}

/** @param {Arrow} arrow */
const startOf = ({ pile, index }) =>
  document.querySelector(pile ? `[data-pile="${pile}"][data-index="${index}"]` : "#reshuffle");

/** @param {Point} one @param {Point} other */
const isApart = (one, other) => Math.hypot(one.x - other.x, one.y - other.y) > 2 * DISC;

/** @param {number} part @param {Point} from @param {Point} via @param {Point} to */
function along(part, from, via, to) {
  const rest = 1 - part;
  /** @param {"x" | "y"} axis */
  const at = (axis) =>
    rest * rest * from[axis] + 2 * rest * part * via[axis] + part * part * to[axis];
  return { x: at("x"), y: at("y") };
}

/** @param {string} look @param {Point} from @param {Point} via @param {Point} to */
function curve(look, from, via, to) {
  const heading = Math.atan2(to.y - via.y, to.x - via.x);
  const barbs = [-0.5, 0.5].map(
    (turn) => `${to.x - HEAD * Math.cos(heading + turn)} ${to.y - HEAD * Math.sin(heading + turn)}`,
  );
  const tip = `${to.x} ${to.y}`;
  const [line, head] = [
    `M${from.x} ${from.y}Q${via.x} ${via.y} ${tip}`,
    `M${barbs[0]}L${tip}L${barbs[1]}`,
  ];
  const arrow = shape("g", { class: look });
  arrow.append(
    shape("path", { class: "edge", d: line + head }),
    shape("path", { class: "shaft", d: line }),
    shape("path", { d: head }),
  );
  return arrow;
}

/** The blocked one is square. @param {string} look @param {number} number @param {Point} at */
function disc(look, number, { x, y }) {
  const [side, corner] = [`${2 * DISC}`, `${-DISC}`];
  const made = shape("g", { class: `number ${look}`, transform: `translate(${x} ${y})` });
  const text = shape("text", {});
  text.textContent = `${number}`;
  const rx = look.includes("blocked") ? "3" : `${DISC}`;
  made.append(shape("rect", { x: corner, y: corner, width: side, height: side, rx }), text);
  return made;
}
