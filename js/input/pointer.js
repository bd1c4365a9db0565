// Taps and drags: one path for mouse, touch and pen.

import { dropTarget } from "./drop.js";
import { followsPointer, isEcho, isRepeatedTap } from "./echo.js";
import { WOBBLE, isPinch, isZoomed, mayBePinch } from "./fingers.js";
import { showWholePile } from "../table/more.js";
import { contains } from "../table/turned.js";

/** @import {Send} from "../start/engine.js" */
/** @import {Hit, Table} from "../table/table.js" */

const AWAY = { least: 40, share: 0.6 }; // px, and of a card's width: beyond that it was carried off
const OWN_BUTTONS = "button:not(.slot)"; // on the table, but pressed like any other

/**
 * @typedef {object} Press
 * @property {number} id
 * @property {number} x
 * @property {number} y
 * @property {Hit} hit
 * @property {(event: PointerEvent) => boolean} isOnCard
 * @property {number} reach How far it may go off the card, and still come back as a tap.
 * @property {boolean} [strayed] Farther than a wobble, so the card follows it.
 * @property {boolean} [wentAway]
 */

/** @param {EventTarget | null} target @param {string} selector */
const closest = (target, selector) => (target instanceof Element ? target.closest(selector) : null);

/**
 * @param {Table} table @param {Send} send
 * @param {(event: Event) => boolean} isTaken Whether input is taken, and was when it was given.
 */
export function listenToPointer(table, send, isTaken) {
  /** @type {Press | null} */
  let press = null;

  const isLiftable = (/** @type {Hit} */ { pile, index }) =>
    index < pile.cards.length && pile.cards.length - index <= pile.lifts;

  const position = () => table.view?.position ?? "";

  function cancel() {
    const wasDragging = press?.strayed;
    press = null;
    if (wasDragging) table.release();
  }

  addEventListener("pointerdown", (event) => {
    const { target, clientX: x, clientY: y } = event;
    // A press ends a deal, and neither it nor its repeat plays a card that was on its way.
    if (press?.strayed || isEcho()) return;
    if (table.motion.endDeal()) return void isRepeatedTap(x, y, event.timeStamp, true);
    const isOnTable = closest(target, "#table") && !closest(target, OWN_BUTTONS);
    if (event.button !== 0 || !isOnTable || !isTaken(event)) return;
    const origin = table.element.getBoundingClientRect();
    const hit = table.hit(x - origin.x, y - origin.y);
    // An emptied fan looks like felt, where a palm may come to rest.
    if (!hit || (press && !hit.pile.cards.length)) return;
    const box = table.boxOf(hit.pile.id, hit.index);
    /** @type {Press["isOnCard"]} */
    const isOnCard = ({ clientX, clientY }) =>
      contains(box, clientX - origin.x, clientY - origin.y);
    const reach = Math.max(AWAY.least, AWAY.share * box.width);
    press = { id: event.pointerId, x, y, hit, isOnCard, reach };
  });

  addEventListener("pointermove", (event) => {
    if (!press) return;
    if (!press.strayed && isPinch(press.id)) return cancel();
    if (press.id !== event.pointerId) return;
    if (event.pointerType === "mouse" && event.buttons !== 1) return cancel();
    const [dx, dy] = [event.clientX - press.x, event.clientY - press.y];
    // The other finger of a pinch is heard of a moment later.
    const least = mayBePinch(press.id) ? 2 * WOBBLE : WOBBLE;
    if (!press.strayed && Math.hypot(dx, dy) > least) {
      press.strayed = true;
      if (isLiftable(press.hit)) table.lift(press.hit);
    }
    press.wentAway ||= Math.hypot(dx, dy) > press.reach && !press.isOnCard(event);
    table.carry(dx, dy);
  });

  addEventListener("pointerup", (event) => {
    if (press?.id !== event.pointerId) return;
    const { hit, x, y, strayed, wentAway, isOnCard } = press;
    const aim = { at: position(), pile: hit.pile.id, index: hit.index };
    const isTap = !strayed || (isOnCard(event) && !wentAway);
    const to = !isTap && dropTarget(table, hit, event.clientX - x, event.clientY - y);
    cancel();
    if (to) return send({ do: "drop", ...aim, to });
    // A card with nowhere to go says why, however it was handled.
    if (!isTap && hit.pile.cards[hit.index]?.to) return;
    if (isRepeatedTap(x, y, event.timeStamp, !!hit.pile.repeats)) return;
    // A folded card is too thin to aim at, so a draw from its pile is chosen from a list.
    const card = document.querySelector(`[data-pile="${aim.pile}"][data-index="${aim.index}"]`);
    const isThin = card?.matches("[data-shows=folded], [data-shows=buried]");
    send({ do: isThin && table.view?.reshuffle?.is_pressed ? "pile" : "tap", ...aim });
  });

  addEventListener("pointercancel", ({ pointerId }) => press?.id === pointerId && cancel());
  for (const type of ["resize", "blur"]) addEventListener(type, cancel);
  const escape = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Escape" || !press) return;
    cancel();
    event.stopImmediatePropagation(); // or it would end a review too
  };
  addEventListener("keydown", escape);
  table.element.addEventListener("contextmenu", (event) => event.preventDefault());

  // The browser must take a drag neither for a fling nor, beside a resting thumb, for a pinch.
  // On a zoomed table, a card that cannot move is as good as felt to pan by.
  const keepStill = (/** @type {Event} */ event) => {
    if (!press || !event.cancelable || (!press.strayed && mayBePinch(press.id))) return;
    if (!isZoomed() || press.hit.pile.cards[press.hit.index]?.to) event.preventDefault();
  };
  table.element.addEventListener("touchmove", keepStill, { passive: false });

  // A tap can open a dialog or end the game; its click must not press what has appeared there.
  table.element.addEventListener("touchend", (event) => {
    if (!closest(event.target, OWN_BUTTONS) && event.cancelable) event.preventDefault();
  });

  // Keys and screen readers click a pile's control. A pointer's click was a tap, handled above.
  table.element.addEventListener("click", (event) => {
    const pile = closest(event.target, ".slot")?.getAttribute("data-slot");
    if (pile && !followsPointer(event) && isTaken(event))
      send({ do: "pile", at: position(), pile });
  });

  table.element.addEventListener("click", (event) => {
    const id = closest(event.target, ".more")?.getAttribute("data-more");
    const pile = table.view?.piles.find((each) => each.id === id);
    if (!pile || !isTaken(event)) return;
    const at = position();
    showWholePile(pile, (index) => send({ do: "tap", at, pile: pile.id, index }));
  });

  return cancel;
}
