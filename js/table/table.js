// Draws a view's piles and cards. Each card is one lasting element, and CSS glides it to
// wherever the latest view puts it, so the screen always settles on the model.

import { drawArrows } from "./arrows.js";
import { blankCard, dress } from "./card.js";
import { byId, isOutdated, make, place, refill, setAttribute } from "../dom.js";
import { IN_FLIGHT } from "./flight.js";
import { Framer } from "./framer.js";
import { arrange, cardBox } from "./geometry.js";
import { fitLabel } from "./label.js";
import { applyLooks, pace } from "./looks.js";
import { drawCounts } from "./more.js";
import { Motion } from "./motion.js";
import { drawSlots } from "./slots.js";
import { contains, transformTo } from "./turned.js";

/** @import {Box} from "../dom.js" */
/** @import {Pile, Reply, View} from "../protocol.js" */
/** @import {Setting} from "./framer.js" */
/** @import {Geometry} from "./geometry.js" */
/** @import {Lies} from "./motion.js" */
/** @typedef {{pile: Pile, index: number}} Hit An empty pile is hit at index 0. */

const NUMBER = 16; // px that a hint's number needs below an index
const LIFT = "translate(-2.5%, -5%) scale(1.05)"; // of a card in the hand

export class Table {
  element = byId("table");
  /** @type {View | null} */ view = null;
  /** @type {Geometry | null} */ geometry = null;
  /** @type {HTMLButtonElement[]} One for each of the view's piles. */ slots = [];
  /** @type {Map<number, HTMLElement>} */ #cards = new Map();
  /** @type {WeakMap<HTMLElement, string>} Each card's place, as a transform. */
  #rests = new WeakMap();
  /** @type {Set<HTMLElement>} The cards in the player's hand. */ #held = new Set();
  /** @type {Lies} */ #lies = new Map();
  motion = new Motion(byId("cards"));
  #room = { across: 0, down: 0 };
  #window = [0, 0];
  #framer = new Framer();
  /** @type {Setting | null} */ #setting = null;

  constructor() {
    new ResizeObserver(() => this.#refit()).observe(this.element);
  }

  /** @param {View} view @param {Reply} reply What led to it. @returns {number} The ms until the cards rest. */
  draw(view, reply = {}) {
    const before = view.game === this.view?.game ? this.#lies : new Map();
    this.view = view;
    applyLooks(view);
    if (!this.geometry) this.#measure(); // later the observer does, so a move forces no layout
    const setting = this.#framer.settle(view, this.#room, this.#window, stageRoom);
    const geometry = arrange(view, setting);
    if (setting !== this.#setting) this.#sizeCards(setting);
    this.#setting = setting;
    this.geometry = geometry;
    this.#drawFurniture(view, geometry);
    this.slots = drawSlots(view, geometry);
    drawCounts(view, geometry);
    this.#drawCards(view, geometry);
    drawArrows(view, geometry, this.#room);
    const after = (this.#lies = this.#liesIn(view, geometry));
    const paused = reply.halt && withPiles(view, reply.halt);
    const halt = paused ? this.#liesIn(paused, arrange(paused, setting)) : after;
    const [{ area }, { width, height }] = [setting.side, setting.frame];
    const [x, y] = [area.x + (area.width - width) / 2, area.y + (area.height - height) / 2];
    return this.motion.show({ before, halt, after, pack: { x, y, width, height } }, reply);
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

  /** @param {string} id */
  #find(id) {
    const placed = this.geometry?.piles[this.view?.piles.findIndex((p) => p.id === id) ?? -1];
    if (!placed || !this.geometry) throw new Error(`no pile ${id}`);
    return { placed, frame: this.geometry.frame };
  }

  /** Pick up a card with all that lies on it, and make its legal places glow. @param {Hit} hit */
  lift({ pile, index }) {
    this.motion.flight.divert(pile.cards.slice(index).map(({ id }) => this.#cardFor(id)));
    for (const card of pile.cards.slice(index)) {
      const element = this.#cardFor(card.id);
      this.#held.add(element);
      element.classList.add("held");
      element.style.zIndex = `${3 * IN_FLIGHT + this.#held.size}`;
      element.style.setProperty("--behind", `${this.#held.size - 1}`);
    }
    this.view?.piles.forEach(({ id, cards }, number) => {
      if (!pile.cards[index].to?.includes(id)) return;
      const front = cards.at(-1);
      (front ? this.#cardFor(front.id) : this.slots[number]).classList.add("welcomes");
    });
  }

  /** @param {number} dx @param {number} dy */
  carry(dx, dy) {
    for (const element of this.#held) {
      element.style.transform = `translate(${dx}px, ${dy}px) ${this.#rests.get(element)} ${LIFT}`;
    }
  }

  /** Let go. The cards glide back, unless a move sends them elsewhere first. */
  release() {
    for (const element of this.element.querySelectorAll(".held, .welcomes")) {
      element.classList.remove("held", "welcomes");
    }
    const held = [...this.#held];
    for (const element of held) element.style.transform = this.#rests.get(element) ?? "";
    this.#held.clear();
    this.#refit();
    this.motion.flight.glide(held, pace());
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
  #sizeCards({ frame, side, print, hasArcs }) {
    this.element.style.setProperty("--width", `${frame.width}px`);
    this.element.style.setProperty("--height", `${frame.height}px`);
    this.element.style.setProperty("--index", `${print.index}px`);
    this.element.classList.toggle("arcs", hasArcs);
    this.element.classList.toggle("stubby", print.layout === "stubby");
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

  /** @param {View} view @param {Geometry} geometry */
  #drawCards(view, geometry) {
    const absent = new Set(this.#cards.keys());
    view.piles.forEach((pile, number) => {
      const { spots, height } = geometry.piles[number];
      // What stands apart has a shape of its own. A crowded fan's cards are only cut short.
      const ownHeight = height === geometry.frame.height ? "" : `${height}px`;
      const [shape, cut] = pile.kind === "fan" ? ["", ownHeight] : [ownHeight, ""];
      pile.cards.forEach((card, index) => {
        absent.delete(card.id);
        const [element, { shows, strip }] = [this.#cardFor(card.id), spots[index]];
        const rest = restOf(geometry, number, index);
        setAttribute(element, "data-pile", pile.id);
        setAttribute(element, "data-index", `${index}`);
        dress(element, card, geometry.print, shows, !!pile.aimed && shows === "front");
        element.style.setProperty("--height", shape);
        element.style.height = cut;
        element.classList.toggle("cut", !!cut);
        element.classList.toggle("roomy", !!card.order && strip >= geometry.print.index + NUMBER);
        if (this.#rests.get(element) === rest) return;
        this.#rests.set(element, rest);
        if (!this.#held.has(element)) element.style.transform = rest;
      });
    });
    for (const id of absent) {
      this.#cardFor(id).remove();
      this.#cards.delete(id);
    }
  }

  /** @param {View} view @param {Geometry} geometry @returns {Lies} */
  #liesIn(view, { piles, frame }) {
    const lies = view.piles.flatMap(({ id: pile, kind, cards }, number) =>
      cards.map(({ id, text, settled }, index) => {
        const [card, box] = [this.#cardFor(id), cardBox(piles[number], index, frame)];
        const isHome = kind === "foundation" || !!settled;
        return /** @type {const} */ ([id, { card, box, pile, index, isHome, isUp: !!text }]);
      }),
    );
    return new Map(lies);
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

/** The same table with its cards elsewhere. @param {View} view @param {number[][]} ids @returns {View} */
function withPiles(view, ids) {
  const cards = new Map(view.piles.flatMap((pile) => pile.cards.map((card) => [card.id, card])));
  const piles = view.piles.map((pile, number) => ({
    ...pile,
    cards: ids[number].map((id) => cards.get(id) ?? { id }),
  }));
  return { ...view, piles };
}

function stageRoom() {
  const { clientWidth: across, clientHeight: down } = byId("stage");
  return { across, down };
}
