// One card's element.

import { make, setAttribute, symbol } from "../dom.js";

/** @import {Card, Picture} from "../protocol.js" */
/** @import {Print} from "./print.js" */

/** @type {Pick<Print, "layout" | "courts">} */
const PLAIN = { layout: "pip", courts: "french" };

/**
 * Print a card's face on its element, or leave it with its back alone.
 * @param {HTMLElement} element @param {Card} card
 */
export function paint(element, card, { layout, courts } = PLAIN) {
  setAttribute(element, "data-courts", courts);
  const { face, print } = element.dataset;
  const printed = element.firstChild?.textContent ?? undefined;
  if (face === card.text && printed === card.index && print === layout) return element;
  setAttribute(element, "data-face", card.text);
  setAttribute(element, "data-suit", card.suit);
  element.dataset.print = layout;
  element.replaceChildren();
  if (!card.index) return element;
  const suit = `suit-${card.suit}`;
  const corner = () => {
    const index = make("span", { className: "index" }, card.index ?? "");
    index.dataset.text = card.index;
    return index;
  };
  element.append(corner());
  if (layout !== "classic") element.append(symbol(suit, "suit beside"));
  if (layout === "slim" || layout === "stubby") return element;
  const pips = symbol(layout === "pip" ? suit : `pips-${card.text}`, "pips");
  element.append(symbol(suit, "suit under"), make("span", { className: "art" }, pips));
  if (layout === "classic") {
    element.append(make("span", { className: "corner" }, corner(), symbol(suit, "suit under")));
  }
  return element;
}

/** @type {WeakMap<HTMLElement, string>} */
const dressedAs = new WeakMap();

/**
 * Give a card on the table its face and its marks.
 * @param {HTMLElement} element @param {Card} card @param {Print} print
 * @param {import("./spread.js").Spot["shows"]} shows @param {boolean} isAimedAt
 */
export function dress(element, card, print, shows, isAimedAt) {
  const { text, index, hint, lit, why, order, settled, chosen } = card;
  const key = `${[text, index, print.layout, print.courts, hint, lit, why, settled, chosen, shows, isAimedAt]}|${order}`;
  if (dressedAs.get(element) === key) return;
  dressedAs.set(element, key);
  paint(element, card, print);
  setAttribute(element, "data-card", text);
  setAttribute(element, "data-shows", shows);
  // A strip has room for one number, and the next shows once that move is made.
  setAttribute(
    element,
    "data-order",
    (shows === "covered" ? order?.slice(0, 1) : order)?.join(" "),
  );
  element.toggleAttribute("data-hint", !!hint);
  element.toggleAttribute("data-why", !!why);
  element.classList.toggle("lit", !!lit);
  element.classList.toggle("chosen", !!chosen);
  element.classList.toggle("settled", !!settled);
  element.classList.toggle("aimed", isAimedAt);
}

/** A browser's translator would take an Ace's index for a word. */
export const blankCard = () => make("span", { className: "card", translate: false });

/** Small fans of cards for a dialog. The text beside them says the same. */
export function picture(/** @type {Picture} */ parts, print = PLAIN) {
  const fan = (/** @type {Card[]} */ cards) => cards.map((card) => paint(blankCard(), card, print));
  const drawn = make(
    "span",
    { className: "picture" },
    ...parts.map((part) => make("span", {}, ...(typeof part === "string" ? [part] : fan(part)))),
  );
  drawn.setAttribute("aria-hidden", "true");
  return drawn;
}
