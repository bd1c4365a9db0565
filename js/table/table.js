// Draws a view's piles and cards. Each card is one lasting element, and CSS glides it to
// wherever the latest view puts it, so the screen always settles on the model.

import { blankCard, paint } from "./card.js";
import {
  byId,
  isOutdated,
  make,
  place,
  prefersStillness,
  refill,
  setAttribute,
  symbol,
} from "../dom.js";
import { chooseFrame, measure } from "./frame.js";
import { arrange } from "./geometry.js";

/** @import {Box} from "../dom.js" */
/** @import {Pile, View} from "../protocol.js" */
/** @import {Geometry} from "./geometry.js" */
/** @typedef {{pile: Pile, index: number}} Hit An empty pile is hit at index 0. */

const GLIDE = 260; // ms, as in css/cards.css
const DEALING = 300; // ms more for the last card of a deal
const FEW = 20; // more cards than this at once are a deal
const IN_FLIGHT = 200; // added to the z-index

export class Table {
  element = byId("table");
  /** @type {View | null} */ view = null;
  /** @type {Geometry | null} */ geometry = null;
  /** @type {HTMLButtonElement[]} One for each of the view's piles. */ slots = [];
  /** @type {Map<number, HTMLElement>} */ #cards = new Map();
  /** @type {Map<HTMLElement, string>} The cards in the player's hand, and their places. */
  #held = new Map();
  #size = { across: 0, down: 0 };
  #room = "";
  #landing = 0;
  #landsAt = 0;

  constructor() {
    new ResizeObserver(() => this.#refit()).observe(this.element);
  }

  /**
   * @param {View} view @param {number[]} follow Cards that move one after another, by id.
   * @returns {{moved: number, lasts: number}} How many cards changed place, and for how many ms.
   */
  draw(view, follow = []) {
    this.view = view;
    if (!this.geometry) this.#measure(); // later the observer does, so a move forces no layout
    const { across, down } = this.#size;
    const frame = this.#frame(view, across, down);
    const geometry = arrange(view, frame, across, down);
    if (frame !== this.geometry?.frame) this.#sizeCards(geometry);
    this.geometry = geometry;
    if (isOutdated(byId("tray"), [geometry.tray, geometry.button])) {
      place(byId("tray"), geometry.tray);
      place(byId("reshuffle"), geometry.button);
    }
    refill(byId("bands"), geometry.bands, () =>
      geometry.bands.map((box) => place(make("div"), box)),
    );
    this.#drawSlots(view, geometry);
    const moved = this.#drawCards(view, geometry);
    if (moved.length && prefersStillness()) this.#markArrivals(moved);
    return this.#fly(moved, follow);
  }

  /** What lies at a point of the table, going by the model rather than by cards in flight. */
  hit(/** @type {number} */ x, /** @type {number} */ y) {
    const { view, geometry } = this;
    if (!view || !geometry) return null;
    const { width, height } = geometry.frame;
    for (const [number, { box, spots }] of geometry.piles.entries()) {
      const covers = (/** @type {{x: number, y: number}} */ spot) =>
        within(x - box.x - spot.x, width) && within(y - box.y - spot.y, height);
      const index = (spots.length ? spots : [{ x: 0, y: 0 }]).findLastIndex(covers);
      if (index >= 0) return { pile: view.piles[number], index };
    }
    return null;
  }

  /** Where a pile is; with an index, where one of its cards rests. */
  boxOf(/** @type {string} */ id, /** @type {number} */ index = -1) {
    const placed = this.geometry?.piles[this.view?.piles.findIndex((p) => p.id === id) ?? -1];
    if (!placed || !this.geometry) throw new Error(`no pile ${id}`);
    const { box, spots } = placed;
    if (index < 0) return box;
    const { width, height } = this.geometry.frame;
    return { x: box.x + spots[index].x, y: box.y + spots[index].y, width, height };
  }

  /** Pick up a card with all that lies on it, and make its legal places glow. @param {Hit} hit */
  lift({ pile, index }) {
    for (const card of pile.cards.slice(index)) {
      const element = this.#cardFor(card.id);
      this.#held.set(element, element.style.transform);
      element.classList.add("held");
      element.style.zIndex = `${3 * IN_FLIGHT + this.#held.size}`;
    }
    this.view?.piles.forEach(({ id, cards }, number) => {
      if (!pile.cards[index].to?.includes(id)) return;
      const front = cards.at(-1);
      (front ? this.#cardFor(front.id) : this.slots[number]).classList.add("welcomes");
    });
  }

  /** @param {number} dx @param {number} dy */
  carry(dx, dy) {
    for (const [element, rest] of this.#held) {
      element.style.transform = `${rest} translate(${dx}px, ${dy}px)`;
    }
  }

  /** Let go. The cards glide back, unless a move sends them elsewhere first. */
  release() {
    for (const element of this.element.querySelectorAll(".held, .welcomes")) {
      element.classList.remove("held", "welcomes");
    }
    const held = [...this.#held.keys()];
    for (const [element, rest] of this.#held) element.style.transform = rest;
    this.#held.clear();
    this.#refit();
    this.#fly(held, []);
  }

  /** @param {number[]} ids */
  wiggle(ids) {
    if (prefersStillness()) return;
    const frames = [0, -7, 6, -4, 2, 0].map((percent) => ({ translate: `${percent}% 0` }));
    for (const id of ids) this.#cardFor(id).animate(frames, 320);
  }

  /** A panel that takes some room shrinks the cards; it rearranges them only for a clear gain. */
  #frame(/** @type {View} */ view, /** @type {number} */ across, /** @type {number} */ down) {
    const room = JSON.stringify([across, down, view.rows, view.piles.length]);
    if (this.geometry && room === this.#room) return this.geometry.frame;
    this.#room = room;
    const { clientWidth, clientHeight } = byId("stage");
    const { rows, sideColumns } = chooseFrame(view, clientWidth, clientHeight);
    const [same, best] = [
      measure(view, rows, sideColumns, across, down),
      chooseFrame(view, across, down),
    ];
    return best.width > 1.25 * same.width ? best : same;
  }

  #measure() {
    this.#size = { across: this.element.clientWidth, down: this.element.clientHeight };
  }

  #refit() {
    if (this.#held.size) return; // the table holds still under a drag
    this.#measure();
    if (this.view) this.draw(this.view);
  }

  /** @param {Geometry} geometry */
  #sizeCards({ frame }) {
    this.element.style.setProperty("--width", `${frame.width}px`);
    this.element.style.setProperty("--height", `${frame.height}px`);
    this.element.style.setProperty("--step", `${frame.step}px`);
    this.element.classList.toggle("small", frame.width < 80);
    this.element.classList.toggle("side-on-top", !frame.sideColumns);
  }

  /** @param {View} view @param {Geometry} geometry */
  #drawSlots(view, geometry) {
    const ids = view.piles.map((pile) => pile.id);
    refill(byId("piles"), ids, () => (this.slots = view.piles.map(slotFor)));
    view.piles.forEach((pile, number) => {
      const slot = this.slots[number];
      const { box } = geometry.piles[number];
      if (!isOutdated(slot, [box, pile.label, pile.aimed, pile.hint])) return;
      place(slot, box);
      setAttribute(slot, "aria-label", pile.label);
      slot.classList.toggle("empty", !pile.cards.length);
      slot.classList.toggle("aimed", !!pile.aimed && !pile.cards.length);
      slot.toggleAttribute("data-hint", !!pile.hint);
    });
  }

  /** @param {View} view @param {Geometry} geometry @returns {HTMLElement[]} Those that moved. */
  #drawCards(view, geometry) {
    const absent = new Set(this.#cards.keys());
    const fresh = view.piles.flatMap((pile) => pile.cards).filter((card) => !absent.has(card.id));
    if (fresh.length) {
      // New cards are dealt from the middle; they must be laid out there before they can glide.
      const { across, down } = this.#size;
      const middle = `translate(${(across - geometry.frame.width) / 2}px, ${down / 3}px)`;
      for (const card of fresh) this.#cardFor(card.id).style.transform = middle;
      if (!this.element.classList.contains("still")) this.element.getBoundingClientRect();
    }

    /** @type {HTMLElement[]} */
    const moved = [];
    view.piles.forEach((pile, number) => {
      const { box, spots } = geometry.piles[number];
      pile.cards.forEach((card, index) => {
        absent.delete(card.id);
        const element = this.#cardFor(card.id);
        const { x, y, strip, shows } = spots[index];
        const rest = `translate(${Math.round(box.x + x)}px, ${box.y + y}px)`;
        const marks = [card.text, card.hint, card.lit, card.why, card.order, pile.aimed];
        if (!isOutdated(element, [pile.id, index, rest, strip, shows, marks])) return;
        paint(element, card);
        const { pile: wasIn, index: wasAt } = element.dataset;
        if (wasIn !== pile.id || wasAt !== `${index}`) moved.push(element);
        setAttribute(element, "data-card", card.text);
        setAttribute(element, "data-pile", pile.id);
        setAttribute(element, "data-index", `${index}`);
        setAttribute(element, "data-shows", shows);
        element.toggleAttribute("data-hint", !!card.hint);
        element.toggleAttribute("data-why", !!card.why);
        setAttribute(element, "data-order", card.order?.join(" "));
        element.classList.toggle("lit", !!card.lit);
        element.classList.toggle("aimed", !!pile.aimed && shows === "front");
        element.style.setProperty("--strip", `${strip}px`);
        if (this.#held.has(element)) this.#held.set(element, rest);
        else element.style.transform = rest;
      });
    });
    for (const id of absent) {
      this.#cardFor(id).remove();
      this.#cards.delete(id);
    }
    return moved;
  }

  /** Where cards do not glide, a mark shows which have just moved. A deal gets none. */
  #markArrivals(/** @type {HTMLElement[]} */ moved) {
    for (const element of this.#cards.values()) {
      element.classList.toggle("arrived", moved.length <= FEW && moved.includes(element));
    }
  }

  /** Raise moving cards above the rest until they land. */
  #fly(/** @type {HTMLElement[]} */ moved, /** @type {number[]} */ follow) {
    const isStill = prefersStillness() || this.element.classList.contains("still");
    const later = follow.map((id) => this.#cards.get(id));
    const isDeal = moved.length - later.length > FEW;
    let longest = 0;
    moved.forEach((element, order) => {
      const turn = later.indexOf(element) + 1;
      // Dealt cards all set off at once, so that none is seen at rest where it no longer is.
      const glide = GLIDE + (isDeal ? (DEALING * order) / moved.length : 0);
      const delay = turn * Math.min(110, 1600 / (later.length || 1));
      longest = Math.max(longest, delay + glide);
      element.style.transitionDelay = `${delay}ms`;
      element.style.transitionDuration = `${glide}ms, 0s`;
      element.style.zIndex = `${IN_FLIGHT + Number(element.dataset.index)}`;
    });
    if (moved.length) {
      this.#landsAt = Math.max(this.#landsAt, performance.now() + longest);
      clearTimeout(this.#landing);
      if (isStill) this.#land();
      else this.#landing = window.setTimeout(() => this.#land(), this.#landsAt - performance.now());
    }
    return { moved: moved.length, lasts: isStill ? 0 : longest };
  }

  #land() {
    for (const element of this.#cards.values()) {
      element.style.transitionDelay = element.style.transitionDuration = "";
      if (!this.#held.has(element)) element.style.zIndex = `${1 + Number(element.dataset.index)}`;
    }
  }

  /** @param {number} id */
  #cardFor(id) {
    const element = this.#cards.get(id) ?? byId("cards").appendChild(blankCard());
    this.#cards.set(id, element);
    return element;
  }
}

/** A pile's own element: what shows while it is empty, and its control for keys and readers. */
function slotFor(/** @type {Pile} */ { id, kind, awaits }, /** @type {number} */ number) {
  const slot = make("button", {
    type: "button",
    className: `slot ${kind}`,
    tabIndex: number ? -1 : 0,
  });
  slot.dataset.slot = id;
  slot.dataset.awaits = awaits?.index ?? "";
  slot.append(
    symbol(awaits ? `suit-${awaits.suit}` : kind === "stock" ? "icon-rotate-cw" : "fleur", "mark"),
  );
  return slot;
}

/** @param {number} offset @param {number} length */
const within = (offset, length) => offset >= -1 && offset <= length + 1;
