// Chooses how the table gets from one view to the next: by a deal, by gliding, or in one step.

import { Flight } from "./flight.js";
import { pace } from "./looks.js";
import { hushDeal } from "./sounds.js";
import { dealt, followed, halted, reshuffled, turnedUp } from "./trips.js";

/** @import {Reply} from "../protocol.js" */
/** @import {Place} from "./trips.js" */
/** @import {Turned} from "./turned.js" */

/**
 * @typedef {Place & {pile: string, isHome: boolean, isUp: boolean}} Lie
 * @typedef {Map<number, Lie>} Lies Of all the cards, by id, in the order of their piles.
 *
 * @typedef {object} Change
 * @property {Lies} before Empty if that was another game.
 * @property {Lies} halt After the player's own move.
 * @property {Lies} after
 * @property {Turned} pack
 */

const FEW = 4; // piles; when more change at once, their cards would only slide through each other
const FADE = 180; // ms

export class Motion {
  flight = new Flight();
  #dealtBy = 0;
  #timer = 0;

  /** @param {HTMLElement} cards Their common parent. */
  constructor(cards) {
    this.cards = cards;
  }

  /** End a deal or a reshuffle, and say whether one was under way. */
  endDeal() {
    const isDealing = performance.now() < this.#dealtBy;
    if (isDealing) {
      this.flight.land();
      hushDeal();
    }
    this.#dealtBy = 0;
    this.cards.classList.toggle("dealing", false);
    return isDealing;
  }

  /**
   * The cards have just been given their new places.
   * @param {Change} change @param {Reply} reply @returns {number} The ms until all lie there.
   */
  show({ before, halt, after, pack }, { event, follow = [] }) {
    const lie = (/** @type {Lies} */ lies, /** @type {number} */ id) =>
      /** @type {Lie} */ (lies.get(id));
    const hasMoved = (/** @type {number} */ id, lies = after) =>
      before.get(id)?.pile !== lie(lies, id).pile || before.get(id)?.index !== lie(lies, id).index;
    const ids = [...after.keys()];
    const moved = ids.filter((id) => hasMoved(id));
    const isShuffle = event === "shuffle" && before.size > 0;
    if (!moved.length && !isShuffle) return 0;
    this.endDeal();
    const cardsOf = (/** @type {number[]} */ some) => some.map((id) => lie(after, id).card);
    // A visit's first table is there at once.
    if (!pace() || this.cards.closest(".still")) return this.flight.glide(cardsOf(moved), 0);
    const onward = follow.map((id) => lie(after, id));

    if (isShuffle || event === "deal") {
      const isLoose = (/** @type {number} */ id) => !(isShuffle ? before : halt).get(id)?.isHome;
      const loose = (/** @type {Lies} */ lies) =>
        [...lies].filter(([id]) => isLoose(id)).map(([, one]) => one);
      this.cards.classList.add("dealing");
      this.flight.land(cardsOf(ids));
      const trips = isShuffle
        ? reshuffled(loose(before), loose(halt), pack)
        : dealt(loose(halt), pack);
      const lasts = this.flight.travel(followed(trips, onward), pace(), pack.width);
      this.#dealtBy = performance.now() + lasts;
      clearTimeout(this.#timer);
      this.#timer = window.setTimeout(() => this.cards.classList.remove("dealing"), lasts + 50);
      return lasts;
    }

    const played = moved.filter((id) => !follow.includes(id));
    const sources = new Set(played.map((id) => before.get(id)?.pile));
    if (!before.size || sources.size > FEW) return this.#leap(cardsOf(ids));
    const turned = ids.filter(
      (id) => lie(after, id).isUp && !before.get(id)?.isUp && !follow.includes(id),
    );
    const waiting = follow.map((id) => halted(lie(halt, id), hasMoved(id, halt)));
    const trips = turned.map((id) => turnedUp(lie(after, id), hasMoved(id)));
    this.flight.divert(cardsOf(moved));
    return Math.max(
      this.flight.glide(cardsOf(played.filter((id) => !turned.includes(id))), pace()),
      this.flight.travel([...trips, ...followed(waiting, onward)], pace(), pack.width),
    );
  }

  /** @param {HTMLElement[]} cards */
  #leap(cards) {
    this.flight.land(cards);
    this.cards.animate({ opacity: [0, 1] }, FADE * pace());
    return 0;
  }
}
