// The end of a win: the cards leap from home one by one, and bounce off the table.

import { byId, make } from "../dom.js";
import { pace } from "./looks.js";

const HOME = "[data-pile^=foundation], .settled";
const LEAVING = 2000; // ms from the first card's leap to the last one's
const BOUNCING = 1700; // ms for each
const GRAVITY = 22; // in heights of the table, for each such time squared
const BOUNCE = 0.72; // of its speed that a card keeps
const FADING = 350; // ms for the cards and the result to appear
const STEPS = 36;
const SECOND_TAP = 400; // ms within which a tap still belongs to the winning move

/** @type {AbortController | null} */
let running = null;

/** The result waits until the cards have gone, or the player skips them. @param {number} delay */
export function celebrate(delay) {
  stopCelebrating();
  // A puzzle that leaves cards on the table is a smaller matter.
  if (!pace() || byId("cards").querySelector(`.card:not(${HOME})`)) return;
  const { signal } = (running = new AbortController());
  byId("stage").classList.add("celebrating");
  const timer = setTimeout(() => cascade(signal), delay + 150);
  signal.addEventListener("abort", () => clearTimeout(timer));
  listenForSkip(signal);
}

export function stopCelebrating() {
  running?.abort();
  running = null;
  byId("stage").classList.remove("celebrating");
}

/** @param {AbortSignal} signal */
function cascade(signal) {
  const table = byId("table").getBoundingClientRect();
  const home = byId("cards").querySelectorAll(HOME);
  const cards = [...home].map((card) => ({
    card,
    box: card.getBoundingClientRect(),
    index: Number(card.getAttribute("data-index")),
  }));
  // From the top of each pile and the foot of the table, so that none passes under another.
  cards.sort((a, b) => b.index - a.index || b.box.y - a.box.y || b.box.x - a.box.x);
  const slowness = Math.sqrt(pace());
  const leaps = cards.map(({ card, box }, order) =>
    card.animate(path(box, table), {
      delay: (slowness * LEAVING * order) / cards.length,
      duration: slowness * BOUNCING,
      fill: "forwards",
    }),
  );
  signal.addEventListener("abort", () => leaps.forEach((leap) => leap.cancel()));
  // A leap that is cancelled rejects, and then all is over already.
  Promise.all(leaps.map((leap) => leap.finished)).then(reveal, () => {});
}

function reveal() {
  stopCelebrating();
  for (const id of ["cards", "ending"]) byId(id).animate({ opacity: [0, 1] }, FADING * pace());
}

/** A throw towards the farther side, as a rule. @param {DOMRect} card @param {DOMRect} table */
function path(card, table) {
  const goesLeft = Math.random() < (card.x + card.width / 2 - table.x) / table.width;
  const exit = goesLeft ? table.left - card.right : table.right - card.left;
  const across = Math.sign(exit) * (Math.abs(exit) + (0.03 + 0.3 * Math.random()) * table.width);
  const floor = table.bottom - card.bottom;
  let [y, speed] = [0, -2.5 * Math.random() * table.height];
  return Array.from({ length: STEPS + 1 }, (_, step) => {
    const frame = { translate: `${(across * step) / STEPS}px ${y}px` };
    speed += (GRAVITY * table.height) / STEPS;
    y += speed / STEPS;
    if (y > floor) [y, speed] = [floor, -BOUNCE * speed];
    return frame;
  });
}

/** Any tap or key skips, and does nothing else. @param {AbortSignal} signal */
function listenForSkip(signal) {
  const began = performance.now();
  const skip = () => {
    stopCelebrating();
    for (const glide of byId("cards").getAnimations({ subtree: true })) glide.finish();
  };
  // A press and its click both go to the veil, which stays for them if the cascade ends meanwhile.
  const veil = byId("app").appendChild(make("div", { id: "veil" }));
  /** @type {number | null} */
  let pressedAt = null;
  const lift = () => signal.aborted && pressedAt === null && veil.remove();
  signal.addEventListener("abort", lift);
  veil.onpointerdown = (event) => {
    event.preventDefault(); // the focus stays on the result
    pressedAt = event.timeStamp;
  };
  veil.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
  veil.onpointerup = veil.onpointercancel = () => {
    if (pressedAt !== null && pressedAt - began > SECOND_TAP && !signal.aborted) skip();
    pressedAt = null;
    setTimeout(lift);
  };

  const onKey = (/** @type {KeyboardEvent} */ event) => {
    if (document.querySelector("dialog[open]")) return;
    event.stopImmediatePropagation();
    if (["Enter", " "].includes(event.key)) event.preventDefault();
    if (!event.repeat) skip();
  };
  addEventListener("keydown", onKey, { capture: true, signal });
}
