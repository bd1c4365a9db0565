// Taps and drags: one path for mouse, touch and pen.

/** @import {Box, Send} from "./types.js" */
/** @import {Hit, Table} from "./table.js" */

const WOBBLE = 12; // px that a tap may stray: 8 along both axes at once
const REPEAT = { time: 300, distance: 10 }; // a second tap this close is half of a double click

/**
 * @param {Table} table @param {Send} send
 * @param {(event: Event) => boolean} isTaken Whether input is taken, and was when it was given.
 */
export function listenToPointer(table, send, isTaken) {
  /** @type {{id: number, x: number, y: number, hit: Hit, strayed: boolean} | null} */
  let press = null;
  let lastTap = { x: 0, y: 0, time: -Infinity };
  let lastRelease = -Infinity;

  const isLiftable = (/** @type {Hit} */ { pile, index }) =>
    index < pile.cards.length && pile.cards.length - index <= pile.lifts;

  function cancel() {
    const wasDragging = press?.strayed;
    press = null;
    if (wasDragging) table.release();
  }

  // On the window, so that a second finger cancels wherever it lands.
  addEventListener("pointerdown", (event) => {
    if (press || !event.isPrimary) return cancel();
    const { target, clientX: x, clientY: y } = event;
    const isOnTable =
      target instanceof Element && target.closest("#table") && !target.closest("#reshuffle");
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
    lastRelease = event.timeStamp;
    if (press?.id !== event.pointerId) return;
    const { hit, x, y, strayed } = press;
    const aim = { pile: hit.pile.id, index: hit.index };
    const to = strayed && dropTarget(table, hit, event.clientX - x, event.clientY - y);
    cancel();
    if (to) return send({ do: "drop", ...aim, to });
    // A card with nowhere to go says why, however it was handled.
    if (strayed && hit.pile.cards[hit.index]?.to) return;
    const isRepeat =
      event.timeStamp - lastTap.time <= REPEAT.time &&
      Math.hypot(x - lastTap.x, y - lastTap.y) <= REPEAT.distance;
    if (isRepeat) return;
    lastTap = { x, y, time: event.timeStamp };
    send({ do: "tap", ...aim });
  });

  for (const type of ["pointercancel", "resize", "blur"]) addEventListener(type, cancel);
  addEventListener("keydown", (event) => event.key === "Escape" && cancel());
  table.element.addEventListener("contextmenu", (event) => press && event.preventDefault());

  // Or Chromium takes a quick drag for a fling, and swallows the next tap on a button to stop it.
  const keepStill = (/** @type {Event} */ event) =>
    press && event.cancelable && event.preventDefault();
  table.element.addEventListener("touchmove", keepStill, { passive: false });

  // A tap can open a dialog or end the game; its click must not press what has appeared there.
  table.element.addEventListener("touchend", (event) => {
    const isButton = event.target instanceof Element && event.target.closest("#reshuffle");
    if (!isButton && event.cancelable) event.preventDefault();
  });

  // Keys and screen readers click a pile's control. A pointer's click was a tap, handled above.
  table.element.addEventListener("click", (event) => {
    const slot = event.target instanceof Element && event.target.closest(".slot");
    const isTap = event.detail > 0 && event.timeStamp - lastRelease < 500;
    if (slot && !isTap && isTaken(event))
      send({ do: "pile", pile: slot.getAttribute("data-slot") });
  });

  return cancel;
}

/**
 * The legal pile that the dragged card overlaps most. The foundations count as one place.
 * @param {Table} table @param {Hit} hit @param {number} dx @param {number} dy
 */
function dropTarget(table, { pile, index }, dx, dy) {
  const targets = pile.cards[index]?.to ?? [];
  if (!targets.length) return null;
  const rest = table.boxOf(pile.id, index);
  const card = { ...rest, x: rest.x + dx, y: rest.y + dy };
  const homes = table.view?.piles.filter((p) => p.kind === "foundation").map((p) => p.id) ?? [];
  const covered = (/** @type {string} */ id) => overlap(card, table.boxOf(id));
  const aimedAt = (/** @type {string} */ id) =>
    homes.includes(id) ? homes.reduce((sum, home) => sum + covered(home), 0) : covered(id);
  const [best] = [...targets].sort((a, b) => aimedAt(b) - aimedAt(a) || covered(b) - covered(a));
  return aimedAt(best) > 0 ? best : null;
}

/** @param {Box} a @param {Box} b */
function overlap(a, b) {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, across) * Math.max(0, down);
}
