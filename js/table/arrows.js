// A mistake and the moves that it missed, as arrows. They pass under every index, and their heads
// and numbers keep clear of each other.

import { byId, refill, shape } from "../dom.js";
import { aimAt, indexBoxes } from "./indices.js";
import { contains, transformTo } from "./turned.js";

/** @import {Arrow, View} from "../protocol.js" */
/** @import {Geometry} from "./geometry.js" */
/** @import {Turned} from "./turned.js" */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {{from: Point, via: Point, to: Point}} Curve */

const BEND = { played: 0.18, better: -0.18, later: -0.18 }; // two between the same piles stay apart
const HOOKED = ["played", "better"];
const NEAR = 3; // arrows that are drawn in full; the rest wait their turn, thinner
const HEAD = 13; // px
const DISC = 11; // px: the radius behind a number

/** @param {View} view @param {Geometry} geometry @param {import("./frame.js").Room} room */
export function drawArrows(view, geometry, { across, down }) {
  const { arrows } = view;
  const indices = arrows.length ? indexBoxes(view, geometry) : [];
  refill(byId("arrows"), [arrows, indices], () => {
    for (const kind of HOOKED) {
      document.querySelector(`[data-${kind}]`)?.removeAttribute(`data-${kind}`);
      const arrow = arrows.find((each) => each.kind === kind);
      if (arrow) startOf(arrow)?.toggleAttribute(`data-${kind}`, true);
    }
    if (!arrows.length) return [];
    /** @type {Point[]} The middles of the heads and numbers so far. */
    const taken = [];
    const [shafts, heads, discs] = [shape("g", {}), shape("g", {}), shape("g", {})];
    const drawn = arrows.flatMap((arrow, place) => {
      if (!arrow.pile) return [];
      const from = aimAt(view, geometry, arrow.pile, arrow.index);
      const aim = aimAt(view, geometry, arrow.to, arrow.to_index);
      const whole = bent(from, aim, BEND[arrow.kind]);
      const step = 3 / Math.hypot(aim.x - from.x, aim.y - from.y);
      const tips = steps(60, (n) => along(Math.max(0.3, 1 - n * step), whole));
      const to = tips.find((tip) => isApart(tip, taken, 1.6 * HEAD)) ?? aim;
      const curve = bent(from, to, BEND[arrow.kind]);
      const look = arrow.is_blocked ? `${arrow.kind} blocked` : arrow.kind;
      const isFar = place > NEAR && !arrow.is_blocked;
      shafts.append(stroke(`shaft ${look}${isFar ? " far" : ""}`, shaftOf(curve)));
      heads.append(stroke(`head ${look}${isFar ? " far" : ""}`, headOf(curve)));
      taken.push(to);
      return arrow.number ? { curve, look, number: arrow.number } : [];
    });
    for (const { curve, look, number } of drawn) {
      const isFree = (/** @type {Point} */ spot) =>
        Math.min(spot.x, spot.y, across - spot.x, down - spot.y) >= DISC &&
        isApart(spot, taken, DISC + HEAD + 2) &&
        ![...indices, geometry.side.button].some((box) => touches(box, spot));
      const spot = spotsBy(curve).find(isFree) ?? along(0.5, curve);
      taken.push(spot);
      discs.append(disc(look, number, spot));
    }
    const lines = shape("g", { mask: "url(#indices)" });
    lines.append(shafts, heads);
    return [mask(indices), lines, discs];
  });
}

/** @param {Arrow} arrow */
const startOf = ({ pile, index }) =>
  document.querySelector(pile ? `[data-pile="${pile}"][data-index="${index}"]` : "#reshuffle");

/** @template T @param {number} length @param {(n: number) => T} each */
const steps = (length, each) => Array.from({ length }, (_, n) => each(n));

/** @param {Point} point @param {Point[]} others @param {number} by */
const isApart = ({ x, y }, others, by) =>
  others.every((other) => Math.hypot(x - other.x, y - other.y) > by);

/** Whether a number there would. @param {Turned} box @param {Point} point */
const touches = (box, { x, y }) =>
  contains(
    {
      ...box,
      x: box.x - DISC,
      y: box.y - DISC,
      width: box.width + 2 * DISC,
      height: box.height + 2 * DISC,
    },
    x,
    y,
  );

/** @param {Point} from @param {Point} to @param {number} bend @returns {Curve} */
function bent(from, to, bend) {
  const x = (from.x + to.x) / 2 + bend * (to.y - from.y);
  return { from, to, via: { x, y: (from.y + to.y) / 2 - bend * (to.x - from.x) } };
}

/** @param {number} part @param {Curve} curve */
function along(part, { from, via, to }) {
  const rest = 1 - part;
  /** @param {"x" | "y"} axis */
  const at = (axis) =>
    rest * rest * from[axis] + 2 * rest * part * via[axis] + part * part * to[axis];
  return { x: at("x"), y: at("y") };
}

/** Where its number may stand: on it, from its start, and else ever farther from it. @param {Curve} curve */
function spotsBy(curve) {
  const on = steps(24, (n) => along(n / 25, curve));
  const around = (/** @type {number} */ far) =>
    on.flatMap(({ x, y }) =>
      steps(8, (n) => ({ x: x + far * Math.cos(n * 0.785), y: y + far * Math.sin(n * 0.785) })),
    );
  return [on, ...steps(4, (n) => around(DISC * (n + 1)))].flat();
}

/** @param {Curve} curve */
const shaftOf = ({ from, via, to }) => `M${from.x} ${from.y}Q${via.x} ${via.y} ${to.x} ${to.y}`;

/** @param {Curve} curve */
function headOf({ via, to }) {
  const heading = Math.atan2(to.y - via.y, to.x - via.x);
  const [left, right] = [-0.5, 0.5].map(
    (turn) => `${to.x - HEAD * Math.cos(heading + turn)} ${to.y - HEAD * Math.sin(heading + turn)}`,
  );
  return `M${left}L${to.x} ${to.y}L${right}`;
}

/** @param {string} look @param {string} d */
function stroke(look, d) {
  const made = shape("g", { class: look });
  made.append(shape("path", { class: "edge", d }), shape("path", { class: "ink", d }));
  return made;
}

/** @param {Turned[]} holes */
function mask(holes) {
  const whole = { x: "0", y: "0", width: "100%", height: "100%" };
  const made = shape("mask", { id: "indices", maskUnits: "userSpaceOnUse", ...whole });
  made.append(shape("rect", { ...whole, fill: "#fff" }));
  for (const box of holes) {
    const hole = shape("rect", { width: `${box.width}`, height: `${box.height}`, fill: "#000" });
    made.appendChild(hole).style.transform = transformTo(box);
  }
  return made;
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
