// Taps and drags: one path for mouse, touch and pen.

import { dropTarget } from "./drop.js";
import { followsPointer, isEcho, isRepeatedTap } from "./echo.js";
import { showWholePile } from "../table/more.js";

/** @import {Send} from "../start/engine.js" */
/** @import {Hit, Table} from "../table/table.js" */

const WOBBLE = 12; // px that a tap may stray: 8 along both axes at once
const OWN_BUTTONS = "button:not(.slot)"; // on the table, but pressed like any other

/** @param {EventTarget | null} target @param {string} selector */
const closest = (target, selector) => (target instanceof Element ? target.closest(selector) : null);

/**
 * @param {Table} table @param {Send} send
 * @param {(event: Event) => boolean} isTaken Whether input is taken, and was when it was given.
 */
export function listenToPointer(table, send, isTaken) {
  /** @type {{id: number, x: number, y: number, hit: Hit, strayed: boolean} | null} */
  let press = null;

  const isLiftable = (/** @type {Hit} */ { pile, index }) =>
    index < pile.cards.length && pile.cards.length - index <= pile.lifts;

  const position = () => table.view?.position ?? "";

  function cancel() {
    const wasDragging = press?.strayed;
    press = null;
    if (wasDragging) table.release();
  }

  // On the window, so that a second finger cancels wherever it lands.
  addEventListener("pointerdown", (event) => {
    if (press || !event.isPrimary) return cancel();
    const { target, clientX: x, clientY: y } = event;
    const isOnTable = closest(target, "#table") && !closest(target, OWN_BUTTONS);
    // A press ends a deal, and plays no card that was still on its way.
    if (isEcho() || table.motion.endDeal()) return;
    if (event.button !== 0 || !isOnTable || !isTaken(event)) return;
    const origin = table.element.getBoundingClientRect();
    const hit = table.hit(x - origin.x, y - origin.y);
    if (hit) press = { id: event.pointerId, x, y, hit, strayed: false };
  });

  addEventListener("pointermove", (event) => {
    if (press?.id !== event.pointerId) return;
    if (event.pointerType === "mouse" && event.buttons !== 1) return cancel();
    const [dx, dy] = [event.clientX - press.x, event.clientY - press.y];
    if (!press.strayed && Math.hypot(dx, dy) > WOBBLE) {
      press.strayed = true;
      if (isLiftable(press.hit)) table.lift(press.hit);
    }
    table.carry(dx, dy);
  });

  addEventListener("pointerup", (event) => {
    if (press?.id !== event.pointerId) return;
    const { hit, x, y, strayed } = press;
    const aim = { at: position(), pile: hit.pile.id, index: hit.index };
    const to = strayed && dropTarget(table, hit, event.clientX - x, event.clientY - y);
    cancel();
    if (to) return send({ do: "drop", ...aim, to });
    // A card with nowhere to go says why, however it was handled.
    if (strayed && hit.pile.cards[hit.index]?.to) return;
    if (isRepeatedTap(x, y, event.timeStamp, !!hit.pile.repeats)) return;
    // A folded card is too thin to aim at, so a draw from its pile is chosen from a list.
    const card = document.querySelector(`[data-pile="${aim.pile}"][data-index="${aim.index}"]`);
    const isThin = card?.matches("[data-shows=folded], [data-shows=buried]");
    send({ do: isThin && table.view?.reshuffle?.is_pressed ? "pile" : "tap", ...aim });
  });

  for (const type of ["pointercancel", "resize", "blur"]) addEventListener(type, cancel);
  const escape = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Escape" || !press) return;
    cancel();
    event.stopImmediatePropagation(); // or it would end a review too
  };
  addEventListener("keydown", escape);
  table.element.addEventListener("contextmenu", (event) => press && event.preventDefault());

  // Or Chromium takes a quick drag for a fling, and swallows the next tap on a button to stop it.
  const keepStill = (/** @type {Event} */ event) =>
    press && event.cancelable && event.preventDefault();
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
