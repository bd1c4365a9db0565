// How fans that stand in one line share its length. Each keeps its place until a long one needs
// the room, and then gives way by as little as will do.

import { fanLength, sum } from "./spread.js";

/** @import {Card} from "../protocol.js" */
/** @import {Gauge} from "./spread.js" */

/**
 * @param {{cards: Card[], at: number}[]} fans In order, each at its usual place.
 * @param {number} start @param {number} end
 * @param {number[]} partings The felt that must show after each. @param {Gauge} gauge
 * @returns {{at: number, need: number, room: number}[]}
 */
export function shareLine(fans, start, end, partings, gauge) {
  const piles = fans.map(({ cards }) => cards);
  const needs = lengthsWithin(end - start - sum(partings.slice(0, -1)), piles, gauge);
  const starts = fans.map(({ at }) => Math.max(at, start));
  for (let fan = 1; fan < fans.length; fan++) {
    starts[fan] = Math.max(starts[fan], starts[fan - 1] + needs[fan - 1] + partings[fan - 1]);
  }
  const limit = (/** @type {number} */ fan) =>
    fan + 1 < fans.length ? starts[fan + 1] - partings[fan] : end;
  for (let fan = fans.length - 1; fan >= 0; fan--) {
    starts[fan] = Math.min(starts[fan], limit(fan) - needs[fan]);
  }
  return starts.map((at, fan) => ({ at, need: needs[fan], room: limit(fan) - at }));
}

/** @param {number} room @param {Card[][]} piles @param {Gauge} gauge */
function lengthsWithin(room, piles, { length, wanted, spared, least }) {
  /** @type {((cards: Card[]) => number)[]} From what a fan would like, down to nothing. */
  const stages = [
    (cards) => length + fanLength(cards, wanted),
    (cards) => length + fanLength(cards, spared),
    (cards) => least.length + fanLength(cards, spared),
    (cards) => least.length + fanLength(cards, least.step),
    (cards) => least.length + fanLength(cards, least.step, true),
    (cards) => least.length + Math.min(fanLength(cards, least.step, true), 3 * least.step),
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
