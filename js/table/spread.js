// How the cards of one pile are spread in the room that it has.

import { STRIP } from "./print.js";

/** @import {Box} from "../dom.js" */
/** @import {Card} from "../protocol.js" */
/** @import {Frame} from "./frame.js" */

/**
 * @typedef {object} Spot A card's place within its pile.
 * @property {number} x
 * @property {number} y
 * @property {number} [turn] About its middle, in radians.
 * @property {number} strip What shows of a covered card: from the top, or from the left if `sideways`.
 * @property {"front" | "covered" | "sideways" | "folded" | "buried"} shows
 *
 * @typedef {object} Spread
 * @property {Spot[]} spots
 * @property {number} height Of each card.
 * @property {Box} [more] Within the pile: what stands for the cards that found no room.
 *
 * @typedef {object} Gauge A fan's measures, along the way that it is spread.
 * @property {number} length Of a card.
 * @property {number} breadth Of a card, the other way.
 * @property {number} step From one card to the next, given room.
 * @property {number} wanted The step for which its neighbours make way.
 * @property {number} spared The step for which its cards are cut short.
 * @property {{step: number, length: number}} least
 */

export const TOUCHABLE = 44; // px
const COMFORTABLE = 0.75; // of the strip that an index would like
const SLIVER = 2.5;
const FACE_DOWN = 0.3; // of a step
const MORE = { down: 2, sideways: 3 }; // the strips that a count of stacked cards takes

/** @param {Card} card */
const weight = (card) => (card.text ? 1 : FACE_DOWN);
/** @param {Card} card */
const mayFold = (card) => !card.text || (card.folds && !card.hint);

/** The height that a fan needs above its front card. */
export function fanLength(/** @type {Card[]} */ cards, /** @type {number} */ step, folded = false) {
  let length = 0;
  for (let index = 0; index < cards.length - 1; index++) {
    length += folded && mayFold(cards[index]) ? SLIVER : step * weight(cards[index]);
  }
  return length;
}

/**
 * For fans that are spread downwards. During a draw the buried cards are the ones to hit, so the
 * front card gives way to them.
 * @param {Frame} frame @param {number} index @param {number} step @param {boolean} isDrawing
 * @returns {Gauge}
 */
export function downwards({ head, width, height }, index, step, isDrawing) {
  const least = {
    step: STRIP.top * index,
    length: Math.min(height, Math.max(TOUCHABLE, Math.round(head + 0.3 * width))),
  };
  const wanted = Math.max(least.step, COMFORTABLE * head);
  const gauge = { length: height, breadth: width, step, wanted, spared: least.step, least };
  if (!isDrawing || step >= TOUCHABLE) return gauge;
  return { ...gauge, step: TOUCHABLE, wanted: TOUCHABLE, spared: TOUCHABLE };
}

/**
 * To fit, a fan closes up, then shortens its cards, then folds those that tell nothing, and at
 * last stacks some under their count.
 * @param {Card[]} cards @param {number} room @param {Gauge} gauge @returns {Spread}
 */
export function fan(cards, room, { length, breadth, step: usual, spared, least }) {
  const left = Math.floor(room - fanLength(cards, spared) + 0.01);
  const height = Math.max(least.length, Math.min(length, left));
  const above = room - height + 0.01;

  const step = Math.max(least.step, Math.min(usual, above / (fanLength(cards, 1) || 1)));
  const strips = cards.slice(0, -1).map((card) => step * weight(card));
  /** @type {Spot["shows"][]} */
  const shows = cards.map((_, index) => (index < strips.length ? "covered" : "front"));
  const isTooLong = () => sum(strips) > above + 0.01;

  // Backs go first, and then the middles of runs.
  const middle = (/** @type {number} */ index) =>
    cards[index].text ? Math.abs(index - cards.length / 2) : -1;
  const foldable = isTooLong() ? [...strips.keys()].filter((index) => mayFold(cards[index])) : [];
  for (const index of foldable.sort((a, b) => middle(a) - middle(b))) {
    if (isTooLong()) [strips[index], shows[index]] = [SLIVER, "folded"];
  }

  const stacked = isTooLong() ? toStack(cards, strips, above - MORE.down * step) : [];
  for (const index of stacked) {
    [strips[index], shows[index]] = [index === stacked.at(-1) ? MORE.down * step : 0, "buried"];
  }

  let next = 0;
  const spots = shows.map((how, index) => {
    const y = next;
    next += strips[index];
    return { x: 0, y, strip: step, shows: how };
  });
  if (!stacked.length) return { spots, height };
  const more = { x: 0, y: spots[stacked[0]].y, width: breadth, height: MORE.down * step };
  return { spots, height, more };
}

/**
 * The deepest stretch of cards without which the rest fit, sparing a hinted card if it can.
 * @param {Card[]} cards @param {number[]} strips @param {number} room
 */
function toStack(cards, strips, room) {
  const excess = sum(strips) - room;
  const from = (/** @type {number} */ start) => {
    const stretch = [];
    let saved = 0;
    // A folded card is known by its neighbours, so it goes with them.
    for (let at = start; at < strips.length && (saved < excess || strips[at] === SLIVER); at++) {
      saved += strips[at];
      stretch.push(at);
    }
    return { stretch, isEnough: saved >= excess };
  };
  const hinted = cards.findIndex((card) => card.hint);
  const [deepest, later] = [from(0), from(hinted + 1)];
  return (deepest.stretch.includes(hinted) && later.isEnough ? later : deepest).stretch;
}

/**
 * One overlapping row. If that does not hold them, the oldest cards are stacked.
 * @param {Card[]} cards @param {number} room @param {Frame} frame @param {number} index
 * @returns {Spread}
 */
export function sideways(cards, room, { head, height }, index) {
  const least = STRIP.left * index;
  const length = Math.min(cards.length, Math.floor(room / least) + 1);
  const step = Math.max(least, Math.min(head, room / (length - 1 || 1)));
  const excess = cards.length - length;
  const stacked = excess && Math.min(cards.length - 1, excess + MORE.sideways);
  /** @type {Spot[]} */
  const spots = cards.map((_, place) => ({
    x: place < stacked ? 0 : (place - excess) * step,
    y: 0,
    strip: step,
    shows: place === cards.length - 1 ? "front" : place < stacked ? "buried" : "sideways",
  }));
  if (!stacked) return { spots, height };
  return { spots, height, more: { x: 0, y: 0, width: MORE.sideways * step, height } };
}

/** @param {Card[]} cards @param {number} height @returns {Spread} */
export const stack = (cards, height) => ({
  height,
  spots: cards.map((_, index) => ({
    x: 0,
    y: 0,
    strip: 0,
    shows: index === cards.length - 1 ? "front" : "buried",
  })),
});

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
