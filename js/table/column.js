// How fans that stand one below another share their height. Each keeps its place until a long one
// needs the room, and then gives way by as little as will do.

import { fanLength, sum, tightest } from "./spread.js";

/** @import {Card} from "../protocol.js" */
/** @import {Frame} from "./frame.js" */

const COMFORTABLE = 0.75; // of the strip that an index would like

/**
 * @param {{cards: Card[], y: number}[]} fans From the top, each at its usual place.
 * @param {number} top @param {number} bottom @param {Frame} frame
 * @returns {{y: number, room: number}[]}
 */
export function shareColumn(fans, top, bottom, frame) {
  const gap = Math.max(frame.gap, 6);
  const piles = fans.map(({ cards }) => cards);
  const needs = heightsWithin(bottom - top - (fans.length - 1) * gap, piles, frame);
  const tops = fans.map(({ y }) => y);
  for (let fan = 1; fan < fans.length; fan++) {
    tops[fan] = Math.max(tops[fan], tops[fan - 1] + needs[fan - 1] + gap);
  }
  const end = (/** @type {number} */ fan) => (fan + 1 < fans.length ? tops[fan + 1] - gap : bottom);
  for (let fan = fans.length - 1; fan >= 0; fan--) {
    tops[fan] = Math.min(tops[fan], end(fan) - needs[fan]);
  }
  return tops.map((y, fan) => ({ y, room: end(fan) - y }));
}

/** @param {number} room @param {Card[][]} piles @param {Frame} frame */
function heightsWithin(room, piles, frame) {
  const { step, height } = tightest(frame);
  const comfortable = Math.max(step, COMFORTABLE * frame.head);
  /** @type {((cards: Card[]) => number)[]} From what a fan would like, down to nothing. */
  const stages = [
    (cards) => frame.height + fanLength(cards, comfortable),
    (cards) => frame.height + fanLength(cards, step),
    (cards) => height + fanLength(cards, step),
    (cards) => height + fanLength(cards, step, true),
    (cards) => height + Math.min(fanLength(cards, step, true), 3 * step),
    () => 0,
  ];
  let more = piles.map(stages[0]);
  if (sum(more) <= room) return more;
  for (const stage of stages.slice(1)) {
    const less = piles.map(stage);
    const share = (room - sum(less)) / (sum(more) - sum(less));
    if (sum(less) <= room) return less.map((need, fan) => need + share * (more[fan] - need));
    more = less;
  }
  return more;
}
