// Everything around the cards: the bar, the buttons, the message line and the end of a game.

import { showClock } from "./clock.js";
import { byId, isOutdated, make, refill, setAttribute } from "../dom.js";

/** @import {Send} from "../start/engine.js" */
/** @import {Button, View} from "../protocol.js" */

/** @param {View} view @param {Send} send */
export function drawPanels(view, send) {
  for (const [name, isOn] of Object.entries(view.settings)) {
    document.documentElement.classList.toggle(name.replace("_", "-"), isOn);
  }
  refill(byId("title"), view.title, () => [(document.title = view.title)]);
  refill(byId("stats"), view.stats, () => view.stats.map(stat));
  refill(byId("level-name"), view.level, () => [view.level]);
  refill(byId("menu-deal"), view.heading, () => [view.heading]);
  byId("level").toggleAttribute("hidden", !view.level);
  showClock(view.clock, view.settings.timer);
  // The style sheet decides by these what a short bar has room for.
  const figures = view.stats.map(({ name }) => (name === "par" ? "harvest" : name));
  const shown = [...figures, view.level && "level", view.settings.timer && "timer"];
  setAttribute(byId("bar"), "data-shows", shown.filter(Boolean).join(" "));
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
  byId("message").classList.toggle("silent", !text);
  if (again || line.textContent !== text) line.replaceChildren(make("span", {}, text));
}

/** Tell a screen reader. A new node is spoken even if the words are the same as before. */
export function announce(/** @type {string[]} */ ...sentences) {
  const announcer = byId("announcer");
  announcer.append(make("p", {}, sentences.join(" ")));
  if (announcer.childElementCount > 2) announcer.firstElementChild?.remove();
}

/** @param {View["stats"][number]} figure */
function stat({ name, label, value, before, after }) {
  const number = make("span", {}, `${value}`);
  number.dataset.stat = name;
  return make(
    "p",
    { className: `stat ${name}` },
    make("b", {}, before, number, after),
    " ",
    make("small", {}, label),
  );
}

/** @param {View} view */
function drawActions({ actions, reshuffle }) {
  if (!isOutdated(byId("controls"), [actions, reshuffle])) return;
  for (const button of document.querySelectorAll("button")) {
    const name = button.dataset.action ?? "";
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
      line.buttons.length
        ? make("li", { className: "slip" }, make("p", {}, line.text), buttons(line.buttons))
        : make("li", {}, line.text),
    );
    const body = make("div", { className: "body", tabIndex: 0 }, make("p", {}, ending.text));
    if (review.length) body.append(make("ul", {}, ...review));
    return [make("h2", { id: "ending-title" }, ending.title), body, buttons(ending.buttons)];
  });
}

/** @param {Button} button @param {Send} send */
function commandButton({ label, command, action }, send) {
  const onclick = () => send(command);
  const button = make("button", { type: "button", className: "button", onclick }, label);
  setAttribute(button, "data-action", action);
  return button;
}
