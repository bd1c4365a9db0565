// One card's element.

import { make, setAttribute, symbol } from "../dom.js";

/** @import {Card, Picture} from "../protocol.js" */

/** Print a card's face on its element, or its back. */
export function paint(/** @type {HTMLElement} */ element, /** @type {Card} */ card) {
  if (element.dataset.face === card.text) return element;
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
