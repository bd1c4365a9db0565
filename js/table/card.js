// One card's element.

import { make, setAttribute, symbol } from "../dom.js";

/** @import {Card, Picture} from "../protocol.js" */
/** @import {Spot} from "./spread.js" */

/** Print a card's face on its element, or its back. */
export function paint(/** @type {HTMLElement} */ element, /** @type {Card} */ card) {
  const printed = element.querySelector(".index")?.textContent ?? undefined;
  if (element.dataset.face === card.text && printed === card.index) return element;
  setAttribute(element, "data-face", card.text);
  setAttribute(element, "data-suit", card.suit);
  element.replaceChildren();
  if (card.index) {
    const suit = `suit-${card.suit}`;
    const index = make("span", { className: "index" }, card.index);
    index.dataset.text = card.index;
    const art = make(
      "span",
      { className: "art" },
      symbol(`pips-${card.text}`, "pips"),
      symbol(suit, "pip"),
    );
    element.append(index, symbol(suit, "suit"), art);
  }
  return element;
}

/** @type {WeakMap<HTMLElement, string>} */
const dressedAs = new WeakMap();

/**
 * Give a card on the table its face, its marks and the size of its index.
 * @param {HTMLElement} element @param {Card} card @param {Spot} spot
 * @param {number} height 0 for the usual. @param {boolean} isAimedAt
 */
export function dress(element, card, { strip, shows }, height, isAimedAt) {
  const { text, index, hint, lit, why, order, settled } = card;
  const key = [text, index, hint, lit, why, order, settled, strip, shows, height, isAimedAt].join(
    "|",
  );
  if (dressedAs.get(element) === key) return;
  dressedAs.set(element, key);
  paint(element, card);
  setAttribute(element, "data-card", text);
  setAttribute(element, "data-shows", shows);
  setAttribute(element, "data-order", order?.join(" "));
  element.toggleAttribute("data-hint", !!hint);
  element.toggleAttribute("data-why", !!why);
  element.classList.toggle("lit", !!lit);
  element.classList.toggle("settled", !!settled);
  element.classList.toggle("aimed", isAimedAt);
  element.style.height = height ? `${height}px` : "";
  element.style.setProperty("--strip", `${strip}px`);
}

export const blankCard = () => make("span", { className: "card" });

/** Small fans of cards for a dialog. The text beside them says the same. */
export function picture(/** @type {Picture} */ parts) {
  const fan = (/** @type {Card[]} */ cards) => cards.map((card) => paint(blankCard(), card));
  const drawn = make(
    "span",
    { className: "picture" },
    ...parts.map((part) => make("span", {}, ...(typeof part === "string" ? [part] : fan(part)))),
  );
  drawn.setAttribute("aria-hidden", "true");
  return drawn;
}
