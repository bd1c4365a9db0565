// Cards on their way. A plain move is a CSS transition, which a later move simply bends. A card that
// turns over, or stops on its way, follows a trip. Either passes above the cards at rest.

import { GLIDE } from "./looks.js";
import { transformTo } from "./turned.js";

/**
 * @typedef {object} Stop
 * @property {number} at In ms at the usual pace.
 * @property {import("./turned.js").Turned} [box] Without it, wherever the card is now.
 * @property {boolean} [isEdgeOn] Halfway through turning over.
 *
 * @typedef {object} Trip
 * @property {HTMLElement} card
 * @property {Stop[]} stops
 * @property {[at: number, level: number][]} levels Its z-index from then on.
 * @property {[from: number, to: number]} [down] While its back shows.
 */

export const IN_FLIGHT = 200; // added to the z-index
const TRAIL = 22; // ms between the cards of a run
const EASING = "cubic-bezier(0.3, 0.4, 0.3, 1)";

/** @param {Trip} trip */
export const endOf = ({ stops }) => stops[stops.length - 1].at;

/** Of their backs too. Asking each card would go through all the page's animations. @param {Element[]} cards */
function movesOf(cards) {
  const isOfOne = (/** @type {Animation} */ { effect }) =>
    effect instanceof KeyframeEffect && !!effect.target && cards.includes(effect.target);
  return cards.length ? document.getAnimations().filter(isOfOne) : [];
}

/**
 * A card that has yet to move waits out a delay, during which it costs nothing.
 * @param {Trip} trip @param {string} place Its present transform. @param {number} pace @param {number} width
 */
function setOff(trip, place, pace, width) {
  const { card, stops, down } = trip;
  const [first, end] = [
    Math.max(0, stops.findIndex(({ box }) => box !== stops[0].box) - 1),
    endOf(trip),
  ];
  /** @type {(from: number, to: number) => KeyframeAnimationOptions} */
  const during = (from, to) => ({ delay: pace * from, duration: pace * (to - from) });
  const start = stops[first].at;
  const frames = stops.slice(first).map(({ at, box, isEdgeOn }) => {
    const turn = `translateX(${isEdgeOn ? width / 2 : 0}px) scaleX(${isEdgeOn ? 0.01 : 1})`;
    const transform = `${box ? transformTo(box, box.width / width) : place} ${turn}`;
    return { offset: (at - start) / (end - start), transform, easing: EASING };
  });
  card.animate(frames, { ...during(start, end), fill: "backwards" });
  if (!down) return;
  const [from, to] = [down[0] || down[1] - 1, Math.min(end, down[1])];
  const fill = down[0] ? "none" : "backwards";
  card.animate({ opacity: [1, 0.999] }, { ...during(from, to), fill, pseudoElement: "::before" });
}

export class Flight {
  /** @type {Map<HTMLElement, number[]>} With the timers of its trip. */ #flying = new Map();
  #timer = 0;
  #landsAt = 0;

  /** @param {HTMLElement[]} cards @param {number} pace @returns {number} The ms until the last has landed. */
  glide(cards, pace) {
    const trail = pace * Math.min(TRAIL, GLIDE / cards.length);
    cards.forEach((card, order) => {
      this.#takeOff(card);
      // All set off at once, so that none is seen at rest where it no longer is.
      card.style.transitionDuration = `${pace * GLIDE + trail * order}ms`;
      card.style.zIndex = `${IN_FLIGHT + Number(card.dataset.index)}`;
    });
    return cards.length ? this.#landAfter(pace * GLIDE + trail * (cards.length - 1)) : 0;
  }

  /** @param {Trip[]} trips @param {number} pace @param {number} width Of a card. @returns {number} Likewise. */
  travel(trips, pace, width) {
    const places = trips.map(
      ({ card, stops }) => !stops[0].box && getComputedStyle(card).transform,
    );
    for (const move of movesOf(trips.map(({ card }) => card))) move.cancel();
    trips.forEach((trip, number) => setOff(trip, places[number] || "", pace, width));
    // Apart from the above, or each card would have the page styled again.
    for (const { card, levels } of trips) {
      const timers = this.#takeOff(card);
      for (const [at, level] of levels) {
        const rise = () => (card.style.zIndex = `${level}`);
        if (at) timers.push(window.setTimeout(rise, pace * at));
        else rise();
      }
    }
    return trips.length ? this.#landAfter(pace * Math.max(...trips.map(endOf))) : 0;
  }

  /** Put cards where they belong, at once. @param {Iterable<HTMLElement>} cards */
  land(cards = this.#flying.keys()) {
    const all = [...cards];
    for (const move of movesOf(all)) move.cancel();
    for (const card of all) this.#rest(card);
  }

  /** Cards that have moved again give up their trips. @param {HTMLElement[]} cards */
  divert(cards) {
    const moves = movesOf(cards.filter((card) => this.#flying.has(card)));
    for (const move of moves) if (!(move instanceof CSSTransition)) move.cancel();
  }

  /** @param {HTMLElement} card */
  #takeOff(card) {
    this.#flying.get(card)?.forEach(clearTimeout);
    /** @type {number[]} */
    const timers = [];
    this.#flying.set(card, timers);
    return timers;
  }

  /** @param {HTMLElement} card */
  #rest(card) {
    this.#flying.get(card)?.forEach(clearTimeout);
    this.#flying.delete(card);
    card.style.transitionDuration = "";
    if (!card.classList.contains("held")) card.style.zIndex = `${1 + Number(card.dataset.index)}`;
  }

  /** @param {number} time */
  #landAfter(time) {
    clearTimeout(this.#timer);
    this.#landsAt = Math.max(this.#landsAt, performance.now() + time);
    const rest = () => [...this.#flying.keys()].forEach((card) => this.#rest(card));
    if (time) this.#timer = window.setTimeout(rest, this.#landsAt - performance.now() + 50);
    else rest();
    return time;
  }
}
