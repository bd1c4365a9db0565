// A deck of cards to tap, from which a layout is put together.

import { make, setAttribute } from "../dom.js";
import { blankCard, paint } from "../table/card.js";

/** @import {DeckBlock} from "../protocol.js" */
/** @import {Send} from "../start/engine.js" */

/** @param {DeckBlock} block @param {Send} send */
export function drawDeck(block, send) {
  const tools = block.tools.map(({ command }) =>
    make("button", { type: "button", className: "button", onclick: () => send(command) }),
  );
  const suits = block.suits.map((cards) => {
    const buttons = cards.map(({ card, label, command }) => {
      const onclick = () => send(command);
      const button = make("button", { type: "button", onclick }, paint(blankCard(), card));
      button.setAttribute("aria-label", label);
      return button;
    });
    return make("div", { className: "suit-row" }, ...buttons);
  });
  const status = make("p");
  status.setAttribute("role", "status");
  const fan = make("span", { className: "so-far" });
  fan.setAttribute("aria-hidden", "true");
  const head = make("div", { className: "head" }, status, fan, ...tools);
  const deck = make(
    "div",
    { className: "deck" },
    head,
    make("div", { className: "suits" }, ...suits),
  );
  fill(deck, block);
  return deck;
}

/**
 * Change a deck that is showing, so that nothing moves under the finger. False if none is.
 * @param {Element} dialog @param {DeckBlock} block
 */
export function renewDeck(dialog, block) {
  const deck = dialog.querySelector(".deck");
  if (deck) fill(deck, block);
  return !!deck;
}

/** @param {Element} deck @param {DeckBlock} block */
function fill(deck, { status, fan, tools, suits }) {
  deck.querySelector("[role=status]")?.replaceChildren(status);
  deck.querySelector(".so-far")?.replaceChildren(...fan.map((card) => paint(blankCard(), card)));
  deck.querySelectorAll(".head button").forEach((tool, at) => (tool.textContent = tools[at].label));
  const cards = suits.flat();
  deck.querySelectorAll(".suits button").forEach((button, at) => {
    setAttribute(button, "aria-disabled", cards[at].used ? "true" : undefined);
  });
}
