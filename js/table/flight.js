// Cards on their way: when each sets off, how long it takes, and what it passes over.

import { GLIDE } from "./looks.js";

const DEALING = 300; // ms more for the last card of a deal
export const FEW = 20; // more cards than this at once are a deal
export const IN_FLIGHT = 200; // added to the z-index

export class Flight {
  /** @type {Set<HTMLElement>} */ #flying = new Set();
  #timer = 0;
  #landsAt = 0;

  /**
   * Raise cards above the rest until they land.
   * @param {HTMLElement[]} cards @param {(HTMLElement | undefined)[]} later Those that take turns.
   * @param {number} pace @returns {number} The ms until the last has landed.
   */
  launch(cards, later, pace) {
    if (!cards.length) return 0;
    const isDeal = cards.length - later.length > FEW;
    let longest = 0;
    cards.forEach((card, order) => {
      this.#flying.add(card);
      if (!pace) return;
      const turn = later.indexOf(card) + 1;
      // Dealt cards all set off at once, so that none is seen at rest where it no longer is.
      const glide = pace * (GLIDE + (isDeal ? (DEALING * order) / cards.length : 0));
      const delay = pace * turn * Math.min(110, 1600 / (later.length || 1));
      longest = Math.max(longest, delay + glide);
      card.style.transitionDelay = `${delay}ms`;
      card.style.transitionDuration = `${glide}ms, 0s`;
      card.style.zIndex = `${IN_FLIGHT + Number(card.dataset.index)}`;
    });
    clearTimeout(this.#timer);
    this.#landsAt = Math.max(this.#landsAt, performance.now() + longest);
    if (pace)
      this.#timer = window.setTimeout(() => this.#land(), this.#landsAt - performance.now());
    else this.#land();
    return longest;
  }

  #land() {
    for (const { style, classList, dataset } of this.#flying) {
      style.transitionDelay = style.transitionDuration = "";
      if (!classList.contains("held")) style.zIndex = `${1 + Number(dataset.index)}`;
    }
    this.#flying.clear();
  }
}
