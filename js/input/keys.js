// The keyboard: arrows between piles, shortcuts, and a focus that is never lost.

import { byId } from "../dom.js";

/** @import {Send} from "../start/engine.js" */
/** @import {Command} from "../protocol.js" */
/** @import {Table} from "../table/table.js" */

/** @type {Record<string, Command | undefined>} */
const PLAIN = {
  u: { do: "undo" },
  y: { do: "redo" },
  h: { do: "hint" },
  n: { do: "new" },
  l: { do: "light" },
  "?": { do: "show", dialog: "keys" },
};

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {Record<string, "back" | "next" | undefined>} */
const STEPS = { ArrowLeft: "back", ArrowRight: "next" };

/** @param {Table} table @param {Send} send @param {(event: Event) => boolean} isTaken */
export function listenToKeys(table, send, isTaken) {
  addEventListener("keydown", (event) => {
    if (!isTaken(event) || document.querySelector("dialog[open]")) return;
    const here = table.slots.findIndex((slot) => slot === document.activeElement);
    // A key ends a deal, and plays no card that was still on its way.
    const plays = here >= 0 && ["Enter", " "].includes(event.key);
    if (!event.repeat && table.motion.endDeal() && plays) return event.preventDefault();
    const takesArrows = document.activeElement?.closest("#ending, #timeline");
    const review = table.view?.review;
    const step = review && !review.is_practice && !takesArrows && STEPS[event.key];
    const leaves = event.key === "Escape" && !table.view?.reshuffle?.is_pressed;
    if (review && (step || leaves) && !(event.altKey || event.metaKey)) {
      event.preventDefault();
      return send({ do: "review", step: step || (review.is_practice ? "return" : "close") });
    }
    if (event.key in ARROWS && !takesArrows && !(event.altKey || event.metaKey)) {
      event.preventDefault();
      (here < 0
        ? currentSlot(table)
        : table.slots[neighbour(table, here, ARROWS[event.key])]
      )?.focus();
      return;
    }
    const command = commandFor(event, table.view?.position ?? "", table.slots[here]?.dataset.slot);
    if (!command || (command.do === "new" && review)) return;
    // Speech input, or a shaky hand, types letters by accident.
    const isLetter = event.key.length === 1 && !(event.ctrlKey || event.metaKey);
    if (isLetter && table.view?.settings.no_letter_keys) return;
    event.preventDefault();
    if (command.do === "undo" || command.do === "redo") send({ ...command, held: event.repeat });
    else if (!event.repeat) send(command);
  });

  // The table is one tab stop, at the pile that had the focus last.
  table.element.addEventListener("focusin", ({ target }) => {
    if (!table.slots.some((slot) => slot === target)) return;
    for (const slot of table.slots) slot.tabIndex = slot === target ? 0 : -1;
  });
}

/** Run a redraw; if it takes away the focused control, give the focus to the table. */
export function keepingFocus(/** @type {Table} */ table, /** @type {() => void} */ redraw) {
  const before = document.activeElement;
  redraw();
  if (!before || before === document.body || document.querySelector("dialog[open]")) return;
  if (![before, document.body].includes(document.activeElement ?? before)) return; // it was moved
  if (!before.isConnected || before.closest(":disabled, [hidden], [inert]")) focusTable(table);
}

/** @param {Table} table */
export function focusTable(table) {
  (byId("piles").inert ? byId("ending") : currentSlot(table))?.focus({ preventScroll: true });
}

/** @param {Table} table */
const currentSlot = (table) => table.slots.find((slot) => slot.tabIndex === 0);

/** A layout with another alphabet has the Latin letters printed on its keys too. */
function letterOf(/** @type {KeyboardEvent} */ { key, code }) {
  const isForeign = /^[^\p{ASCII}\p{Script=Latin}]$/u.test(key) && code.startsWith("Key");
  return (isForeign ? code.slice("Key".length) : key).toLowerCase();
}

/**
 * @param {KeyboardEvent} event @param {string} at @param {string | undefined} pile
 * @returns {Command | undefined}
 */
function commandFor(event, at, pile) {
  const key = letterOf(event);
  if (event.altKey) return undefined;
  if (event.ctrlKey || event.metaKey) {
    if (key === "z") return { do: event.shiftKey ? "redo" : "undo" };
    return key === "y" ? PLAIN.y : undefined;
  }
  const button = byId("reshuffle");
  if (key === "escape" && button.getAttribute("aria-pressed") === "true") return { do: "draw" };
  if (key === "r")
    return button.dataset.action === "draw" ? { do: "draw" } : { do: "reshuffle", at };
  return key === "m" && pile ? { do: "pile", at, pile, ask: true } : PLAIN[key];
}

/**
 * The nearest pile in a direction. Past the end of a row comes the next row, so that Left and
 * Right alone reach every pile.
 * @param {Table} table @param {number} here @param {[number, number]} direction
 */
function neighbour(table, here, [dx, dy]) {
  const boxes = table.geometry?.piles.map((placed) => placed.box) ?? [];
  const piles = [...boxes.keys()].filter((pile) => !table.slots[pile].hidden);
  if (dx) return piles[(piles.indexOf(here) + dx + piles.length) % piles.length];
  const distance = (/** @type {number} */ pile) => {
    const [upper, lower] = dy > 0 ? [boxes[here], boxes[pile]] : [boxes[pile], boxes[here]];
    // A fan that has made room for another is still in its row.
    if (lower.y < upper.y + upper.height - 1) return Infinity;
    return lower.y - upper.y + 4 * Math.abs(lower.x - upper.x);
  };
  return piles.reduce((best, pile) => (distance(pile) < distance(best) ? pile : best), here);
}
