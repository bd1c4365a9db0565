// How the cards of one pile are spread in the room that it has.

/** @import {Card} from "../protocol.js" */
/** @import {Frame} from "./frame.js" */

/**
 * @typedef {object} Spot A card's place within its pile.
 * @property {number} x
 * @property {number} y
 * @property {number} strip How much of it shows: from the top, or from the left if `sideways`.
 * @property {"front" | "covered" | "sideways" | "folded" | "buried"} shows
 */

export const LEGIBLE = 16.5; // px of strip
const SLIVER = 2.5;
const FACE_DOWN = 0.3; // of a step

/** @param {Card} card */
const weight = (card) => (card.text ? 1 : FACE_DOWN);

/** The height that a fan needs above its front card. */
export function fanLength(/** @type {Card[]} */ cards, /** @type {number} */ step, folded = false) {
  return cards
    .slice(0, -1)
    .reduce((sum, c) => sum + (folded && c.folds ? SLIVER : step * weight(c)), 0);
}

/**
 * Shorten the step to fit, and fold as few cards as will keep the rest legible.
 * @param {Card[]} cards @param {number} room @param {Frame} frame @returns {Spot[]}
 */
export function fan(cards, room, frame) {
  const foldable = cards.filter((card) => card.folds);
  const steps = fanLength(cards, 1);
  const stepWith = (/** @type {number} */ folds) => (room - folds * SLIVER) / (steps - folds || 1);
  let folds = 0;
  while (folds < foldable.length && stepWith(folds) < Math.min(LEGIBLE, frame.step) - 0.01) folds++;
  const step = Math.max(1, Math.min(frame.step, stepWith(folds)));
  const folded = foldable.slice((foldable.length - folds) >> 1).slice(0, folds);

  let next = 0;
  return cards.map((card, index) => {
    const y = next;
    if (index === cards.length - 1) return { x: 0, y, strip: frame.step, shows: "front" };
    const isFolded = folded.includes(card);
    next += isFolded ? SLIVER : step * weight(card);
    return { x: 0, y, strip: step, shows: isFolded ? "folded" : "covered" };
  });
}

/** How many cards fit on one line of a sideways spread. */
export const perLine = (/** @type {number} */ room) => Math.floor(room / LEGIBLE) + 1;

/**
 * Spread sideways over some lines. The oldest cards are stacked if even those do not hold them.
 * @param {Card[]} cards @param {number} room @param {number} lines @param {Frame} frame
 * @returns {Spot[]}
 */
export function sideways(cards, room, lines, frame) {
  const length = Math.min(cards.length, perLine(room));
  const stacked = Math.max(0, cards.length - lines * length);
  const step = Math.min(frame.step, room / (length - 1 || 1));
  return cards.map((_, index) => {
    const place = Math.max(0, index - stacked);
    const isFront = index === cards.length - 1;
    return {
      x: (place % length) * step,
      y: Math.floor(place / length) * frame.height,
      strip: isFront ? frame.step : step,
      shows: isFront ? "front" : index < stacked ? "buried" : "sideways",
    };
  });
}

/** @param {Card[]} cards @param {Frame} frame @returns {Spot[]} */
export const stack = (cards, frame) =>
  cards.map((_, index) => ({
    x: 0,
    y: 0,
    strip: frame.step,
    shows: index === cards.length - 1 ? "front" : "buried",
  }));
