// Everything around the cards: the bar, the buttons, the message line and the end of a game.

import { showClock } from "./clock.js";
import { byId, isOutdated, make, refill } from "./dom.js";

/** @import {Button, Send, View} from "./types.js" */

/** @param {View} view @param {Send} send */
export function drawPanels(view, send) {
  for (const [name, isOn] of Object.entries(view.settings)) {
    document.documentElement.classList.toggle(name.replace("_", "-"), isOn);
  }
  refill(byId("title"), view.title, () => [(document.title = view.title)]);
  refill(byId("stats"), view.stats, () => view.stats.map(stat));
  refill(byId("level-name"), view.level, () => [view.level]);
  refill(byId("menu-deal"), view.share, () => [`${view.title}: ${view.name}`]);
  byId("level").toggleAttribute("hidden", !view.level);
  showClock(view.clock, view.settings.timer);
  drawActions(view);

  const { text, buttons, warns } = view.message;
  byId("message").classList.toggle("warns", warns);
  showMessage(text);
  refill(byId("message-buttons"), buttons, () => buttons.map((b) => commandButton(b, send)));
  drawEnding(view, send);
}

/** With `again`, the same words are read out once more. */
export function showMessage(/** @type {string} */ text, again = false) {
  const line = byId("message-text");
  if (again || line.textContent !== text) line.replaceChildren(make("span", {}, text));
}

/** A fault that stays until it is put away. */
export function showNotice(/** @type {string} */ text) {
  byId("notice").hidden = !text;
  byId("notice-text").textContent = text;
}

/** Tell a screen reader. A new node is spoken even if the words are the same as before. */
export function announce(/** @type {string} */ text) {
  const announcer = byId("announcer");
  announcer.append(make("p", {}, text));
  if (announcer.childElementCount > 2) announcer.firstElementChild?.remove();
}

/** @param {View["stats"][number]} figure */
function stat({ name, label, value, before }) {
  const number = make("span", {}, `${value}`);
  number.dataset.stat = name;
  return make(
    "p",
    { className: `stat ${name}` },
    make("b", {}, before, number),
    " ",
    make("small", {}, label),
  );
}

/** @param {View} view */
function drawActions({ actions, reshuffle }) {
  if (!isOutdated(byId("controls"), [actions, reshuffle])) return;
  for (const button of document.querySelectorAll("button")) {
    const name = button.dataset.action ?? "";
    if (name === "redo") button.hidden = !actions[name];
    if (name in actions) button.disabled = !actions[name];
  }
  const button = byId("reshuffle");
  button.hidden = !reshuffle;
  button.classList.toggle("due", !!reshuffle?.lit);
  button.toggleAttribute("data-hint", !!reshuffle?.hint);
  refill(byId("reshuffles-left"), reshuffle?.left ?? "", () => [reshuffle?.left ?? ""]);
}

/** @param {View} view @param {Send} send */
function drawEnding({ ending, state }, send) {
  const panel = byId("ending");
  refill(panel, ending, () => {
    panel.hidden = !ending;
    panel.className = state;
    if (!ending) return [];
    const buttons = (/** @type {Button[]} */ list) =>
      make("div", { className: "buttons" }, ...list.map((b) => commandButton(b, send)));
    const review = ending.review.map((line) =>
      line.buttons
        ? make("li", { className: "slip" }, make("p", {}, line.text), buttons(line.buttons))
        : make("li", {}, line.text),
    );
    const body = make("div", { className: "body", tabIndex: 0 }, make("p", {}, ending.text));
    if (review.length) body.append(make("ul", {}, ...review));
    return [make("h2", { id: "ending-title" }, ending.title), body, buttons(ending.buttons)];
  });
}

/** @param {Button} button @param {Send} send */
const commandButton = ({ label, command }, send) =>
  make("button", { type: "button", className: "button", onclick: () => send(command) }, label);
