// The fingers on the screen. One that only rests there must stop nothing, and two that move are a
// pinch, which is the browser's.

import { isEcho } from "./echo.js";

const CREEP = { landing: 6, resting: 30 }; // px that a finger may move, and still be no part of a pinch
const TOGETHER = 300; // ms within which the fingers of a pinch land
export const WOBBLE = 12; // px that any tap may stray

/** @typedef {{x: number, y: number}} Point */
/** @type {Map<number, {start: Point, at: Point, time: number, target: Element}>} By pointer id. */
const fingers = new Map();

/** @param {Point} one @param {Point} other */
const apart = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

/** @param {number} id */
const othersThan = (id) =>
  [...fingers].filter(([other]) => other !== id).map(([, finger]) => finger);

/** Whether another finger landed with this one, or after it. @param {number} id */
export const mayBePinch = (id) =>
  othersThan(id).some(({ time }) => time > (fingers.get(id)?.time ?? 0) - TOGETHER);

/** Whether another finger has moved since the last one landed. @param {number} id */
export const isPinch = (id) =>
  othersThan(id).some(
    ({ start, at }) => apart(start, at) > (mayBePinch(id) ? CREEP.landing : CREEP.resting),
  );

export const isZoomed = () => (visualViewport?.scale ?? 1) > 1.01;

export function listenToFingers() {
  /** @type {(type: "pointerdown" | "pointermove" | "pointerup" | "pointercancel", act: (event: PointerEvent) => void) => void} */
  const first = (type, act) => addEventListener(type, act, { capture: true });
  first(
    "pointerdown",
    ({ pointerType, pointerId, isPrimary, clientX: x, clientY: y, timeStamp: time, target }) => {
      if (pointerType !== "touch" || !(target instanceof Element)) return;
      if (isPrimary) fingers.clear();
      for (const finger of fingers.values()) finger.start = finger.at;
      fingers.set(pointerId, { start: { x, y }, at: { x, y }, time, target });
    },
  );
  first("pointermove", ({ pointerId, clientX: x, clientY: y }) => {
    const finger = fingers.get(pointerId);
    if (finger) finger.at = { x, y };
  });
  first("pointercancel", ({ pointerId }) => fingers.delete(pointerId));

  // A browser makes no click of a tap while another finger is down.
  /** @type {HTMLElement | null} */
  let tapped = null;
  first("pointerup", ({ pointerId }) => {
    const finger = fingers.get(pointerId);
    const isBeside =
      finger && fingers.size > 1 && othersThan(pointerId).every(({ time }) => time < finger.time);
    const isTap = isBeside && apart(finger.start, finger.at) <= WOBBLE && !isEcho();
    tapped = isTap ? finger.target.closest("button:not(.slot), label, summary, a") : null;
    fingers.delete(pointerId);
  });
  const press = (/** @type {TouchEvent} */ event) => {
    if (tapped && event.cancelable) event.preventDefault();
    tapped?.click();
    tapped = null;
  };
  addEventListener("touchend", press, { passive: false });

  // A resting thumb creeps. Alone or beside a tap, that must not begin a pan.
  const hold = (/** @type {TouchEvent} */ event) => {
    const [first, ...later] = fingers.values();
    if (!first || !event.cancelable || event.timeStamp - first.time < TOGETHER) return;
    const isIdle = later.length
      ? apart(first.start, first.at) <= CREEP.resting &&
        later.every(({ start, at }) => apart(start, at) <= WOBBLE)
      : getComputedStyle(first.target).touchAction === "pinch-zoom";
    if (isIdle) event.preventDefault();
  };
  addEventListener("touchmove", hold, { passive: false });

  visualViewport?.addEventListener("resize", () =>
    document.documentElement.classList.toggle("zoomed", isZoomed()),
  );
}
