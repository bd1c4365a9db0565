// Draws a view's piles and cards. Each card is one lasting element, and CSS glides it to
// wherever the latest view puts it, so the screen always settles on the model.

import { drawArrows } from "./arrows.js";
import { blankCard, dress } from "./card.js";
import { byId, isOutdated, make, place, refill } from "../dom.js";
import { FEW, Flight, IN_FLIGHT } from "./flight.js";
import { Framer } from "./framer.js";
import { arrange, cardBox } from "./geometry.js";
import { fitLabel } from "./label.js";
import { applyLooks, pace, printFor } from "./looks.js";
import { drawCounts } from "./more.js";
import { drawSlots } from "./slots.js";
import { drawSpreadButton } from "./spreading.js";
import { contains, pointOf, transformTo } from "./turned.js";

/** @import {Box} from "../dom.js" */
/** @import {Pile, View} from "../protocol.js" */
/** @import {Setting} from "./framer.js" */
/** @import {Geometry} from "./geometry.js" */
/** @typedef {{pile: Pile, index: number}} Hit An empty pile is hit at index 0. */

export class Table {
  element = byId("table");
  /** @type {View | null} */ view = null;
  /** @type {Geometry | null} */ geometry = null;
  /** @type {HTMLButtonElement[]} One for each of the view's piles. */ slots = [];
  /** @type {Map<number, HTMLElement>} */ #cards = new Map();
  /** @type {WeakMap<HTMLElement, string>} Each card's place, as a transform. */
  #rests = new WeakMap();
  /** @type {Set<HTMLElement>} The cards in the player's hand. */ #held = new Set();
  #flight = new Flight();
  #room = { across: 0, down: 0 };
  #window = [0, 0];
  #framer = new Framer();
  /** @type {Setting | null} */ #setting = null;

  constructor() {
    new ResizeObserver(() => this.#refit()).observe(this.element);
  }

  /**
   * @param {View} view @param {number[]} follow Cards that move one after another, by id.
   * @returns {{moved: number, lasts: number}} How many cards changed place, and for how many ms.
   */
  draw(view, follow = []) {
    this.view = view;
    applyLooks(view);
    if (!this.geometry) this.#measure(); // later the observer does, so a move forces no layout
    const setting = this.#framer.settle(view, this.#room, this.#window, stageRoom);
    const geometry = arrange(view, setting);
    if (setting !== this.#setting) this.#sizeCards(setting);
    this.#setting = setting;
    drawSpreadButton(setting, view);
    this.geometry = geometry;
    this.#drawFurniture(view, geometry);
    this.slots = drawSlots(view, geometry);
    drawCounts(view, geometry);
    const moved = this.#drawCards(view, geometry);
    drawArrows(this, view);
    if (moved.length) this.#markArrivals(pace() || moved.length > FEW ? [] : moved);
    return { moved: moved.length, lasts: this.#fly(moved, follow) };
  }

  /** Set off only the cards that the player moved. `draw` must follow. @param {View} view @param {number[]} follow */
  lead(view, follow) {
    if (!this.#setting) return;
    const geometry = arrange(view, this.#setting);
    view.piles.forEach((pile, number) => {
      pile.cards.forEach(({ id }, index) => {
        const element = this.#cardFor(id);
        if (element.dataset.pile === pile.id || follow.includes(id)) return;
        element.style.transform = restOf(geometry, number, index);
        element.style.zIndex = `${IN_FLIGHT + index}`;
      });
    });
  }

  /** What lies at a point of the table, going by the model rather than by cards in flight. */
  hit(/** @type {number} */ x, /** @type {number} */ y) {
    const { view, geometry } = this;
    if (!view || !geometry) return null;
    for (const [number, pile] of view.piles.entries()) {
      if (pile.unused) continue;
      for (let index = Math.max(0, pile.cards.length - 1); index >= 0; index--) {
        const box = cardBox(geometry.piles[number], index, geometry.frame);
        if (contains(box, x, y)) return { pile, index };
      }
    }
    return null;
  }

  /** Where a pile is; with an index, where one of its cards rests. */
  boxOf(/** @type {string} */ id, /** @type {number} */ index = -1) {
    const { placed, frame } = this.#find(id);
    return index < 0 ? placed.box : cardBox(placed, index, frame);
  }

  /** A point that shows of a card, clear of its index. @param {string} id @param {number} index */
  pointOn(id, index) {
    const { placed, frame } = this.#find(id);
    const box = cardBox(placed, index, frame);
    const { shows, strip } = placed.spots[index] ?? { shows: "front", strip: 0 };
    const across = shows === "sideways" ? strip / 2 : box.width / 2;
    return pointOf(box, across, shows === "covered" ? strip / 2 : 0.66 * box.height);
  }

  /** @param {string} id */
  #find(id) {
    const placed = this.geometry?.piles[this.view?.piles.findIndex((p) => p.id === id) ?? -1];
    if (!placed || !this.geometry) throw new Error(`no pile ${id}`);
    return { placed, frame: this.geometry.frame };
  }

  /** Pick up a card with all that lies on it, and make its legal places glow. @param {Hit} hit */
  lift({ pile, index }) {
    for (const card of pile.cards.slice(index)) {
      const element = this.#cardFor(card.id);
      this.#held.add(element);
      element.classList.add("held");
      element.style.zIndex = `${3 * IN_FLIGHT + this.#held.size}`;
    }
    if (index) this.#cardFor(pile.cards[index - 1].id).classList.add("bared");
    this.view?.piles.forEach(({ id, cards }, number) => {
      if (!pile.cards[index].to?.includes(id)) return;
      const front = cards.at(-1);
      (front ? this.#cardFor(front.id) : this.slots[number]).classList.add("welcomes");
    });
  }

  /** @param {number} dx @param {number} dy */
  carry(dx, dy) {
    for (const element of this.#held) {
      element.style.transform = `translate(${dx}px, ${dy}px) ${this.#rests.get(element)}`;
    }
  }

  /** Let go. The cards glide back, unless a move sends them elsewhere first. */
  release() {
    for (const element of this.element.querySelectorAll(".held, .bared, .welcomes")) {
      element.classList.remove("held", "bared", "welcomes");
    }
    const held = [...this.#held];
    for (const element of held) element.style.transform = this.#rests.get(element) ?? "";
    this.#held.clear();
    this.#refit();
    this.#fly(held, []);
  }

  /** @param {number[]} ids */
  wiggle(ids) {
    if (!pace()) return;
    const frames = [0, -7, 6, -4, 2, 0].map((percent) => ({ translate: `${percent}% 0` }));
    for (const id of ids) this.#cardFor(id).animate(frames, 320);
  }

  #measure() {
    this.#room = { across: this.element.clientWidth, down: this.element.clientHeight };
    this.#window = [innerWidth, innerHeight];
  }

  #refit() {
    if (this.#held.size) return; // the table holds still under a drag
    this.#measure();
    if (this.view) this.draw(this.view);
  }

  /** @param {Setting} setting */
  #sizeCards({ frame, side, hasArcs }) {
    this.element.style.setProperty("--width", `${frame.width}px`);
    this.element.style.setProperty("--height", `${frame.height}px`);
    this.element.style.setProperty("--step", `${frame.head}px`);
    this.element.classList.toggle("arcs", hasArcs);
    this.element.classList.toggle("stubby", frame.height < frame.width);
    this.element.classList.toggle("side-on-top", side.isOnTop);
  }

  /** @param {View} view @param {Geometry} geometry */
  #drawFurniture(view, { side: { trays, button, area }, bands, frame }) {
    const drawn = (/** @type {Box[]} */ boxes) => boxes.map((box) => place(make("div"), box));
    refill(byId("tray"), trays, () => drawn(trays));
    refill(byId("bands"), bands, () => drawn(bands));
    const reshuffle = byId("reshuffle");
    if (isOutdated(reshuffle, [button, view.reshuffle?.label]))
      fitLabel(place(reshuffle, button), button);

    // A result may lie where the rows were, once they are empty.
    const isClear = frame.rows.flat().every((pile) => !view.piles[pile].cards.length);
    byId("stage").classList.toggle("cleared", isClear);
    if (!isOutdated(byId("stage"), isClear && [area, this.#room])) return;
    const { style } = byId("ending");
    const right = this.#room.across - area.x - area.width;
    style.inset = isClear ? `${area.y}px ${right}px 0 ${area.x}px` : "";
    style.maxWidth = isClear ? `${area.width - 16}px` : "";
    style.maxHeight = isClear ? `${area.height - 4}px` : "";
  }

  /** @param {View} view @param {Geometry} geometry @returns {HTMLElement[]} Those that moved. */
  #drawCards(view, geometry) {
    const absent = new Set(this.#cards.keys());
    const fresh = view.piles.flatMap((pile) => pile.cards).filter((card) => !absent.has(card.id));
    if (fresh.length) {
      // New cards are dealt from the middle; they must be laid out there before they can glide.
      const { across, down } = this.#room;
      const middle = `translate(${(across - geometry.frame.width) / 2}px, ${down / 3}px)`;
      for (const card of fresh) this.#cardFor(card.id).style.transform = middle;
      if (!this.element.classList.contains("still")) this.element.getBoundingClientRect();
    }

    /** @type {HTMLElement[]} */
    const moved = [];
    const print = printFor(view, geometry);
    view.piles.forEach((pile, number) => {
      const { spots, height } = geometry.piles[number];
      const ownHeight = height === geometry.frame.height ? 0 : height;
      pile.cards.forEach((card, index) => {
        absent.delete(card.id);
        const element = this.#cardFor(card.id);
        const spot = spots[index];
        const rest = restOf(geometry, number, index);
        if (element.dataset.pile !== pile.id || element.dataset.index !== `${index}`) {
          moved.push(element);
          Object.assign(element.dataset, { pile: pile.id, index });
        }
        dress(element, card, print, spot, ownHeight, !!pile.aimed && spot.shows === "front");
        if (this.#rests.get(element) === rest) return;
        this.#rests.set(element, rest);
        if (!this.#held.has(element)) element.style.transform = rest;
      });
    });
    for (const id of absent) {
      this.#cardFor(id).remove();
      this.#cards.delete(id);
    }
    return moved;
  }

  /** Where cards do not glide, a mark shows which have just moved. A deal gets none. */
  #markArrivals(/** @type {HTMLElement[]} */ arrived) {
    for (const element of this.element.querySelectorAll(".arrived")) {
      element.classList.remove("arrived");
    }
    for (const element of arrived) element.classList.add("arrived");
  }

  /** @param {HTMLElement[]} moved @param {number[]} follow */
  #fly(moved, follow) {
    const later = follow.map((id) => this.#cards.get(id));
    return this.#flight.launch(moved, later, this.element.classList.contains("still") ? 0 : pace());
  }

  /** @param {number} id */
  #cardFor(id) {
    const element = this.#cards.get(id) ?? byId("cards").appendChild(blankCard());
    this.#cards.set(id, element);
    return element;
  }
}

/** @param {Geometry} geometry @param {number} pile @param {number} index */
const restOf = ({ piles, frame }, pile, index) =>
  transformTo(cardBox(piles[pile], index, frame), piles[pile].scale);

function stageRoom() {
  const { clientWidth: across, clientHeight: down } = byId("stage");
  return { across, down };
}
