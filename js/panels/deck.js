// A deck of cards to tap, from which a layout is put together.

import { make } from "../dom.js";
import { blankCard, paint } from "../table/card.js";

/** @import {DeckBlock} from "../protocol.js" */
/** @import {Send} from "../start/engine.js" */

/** @param {DeckBlock} block @param {Send} send */
export function drawDeck(block, send) {
  const tools = block.tools.map(() => make("button", { type: "button", className: "button" }));
  const suits = block.suits.map((cards) => {
    const buttons = cards.map(({ card, label }) => {
      const button = make("button", { type: "button" }, paint(blankCard(), card));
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
  fill(deck, block, send);
  return deck;
}

/**
 * Change a deck that is showing, so that nothing moves under the finger. False if none is.
 * @param {Element} dialog @param {DeckBlock} block @param {Send} send
 */
export function renewDeck(dialog, block, send) {
  const deck = dialog.querySelector(".deck");
  if (deck) fill(deck, block, send);
  return !!deck;
}

/** @param {Element} deck @param {DeckBlock} block @param {Send} send */
function fill(deck, { status, fan, tools, suits }, send) {
  deck.querySelector("[role=status]")?.replaceChildren(status);
  deck.querySelector(".so-far")?.replaceChildren(...fan.map((card) => paint(blankCard(), card)));
  const buttons = [...deck.querySelectorAll("button")];
  const cards = suits.flat();
  [...tools, ...cards].forEach(({ command }, at) => (buttons[at].onclick = () => send(command)));
  tools.forEach(({ label }, at) => (buttons[at].textContent = label));
  buttons.slice(tools.length).forEach((button, at) => {
    button.setAttribute("aria-pressed", `${cards[at].used}`);
    button.classList.toggle("chosen", cards[at].chosen);
  });
}
