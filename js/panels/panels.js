// Everything around the cards: the bar, the buttons, the message line and the end of a game.

import { showClock } from "./clock.js";
import { drawControls } from "./controls.js";
import { drawEnding } from "./ending.js";
import { fitBarsTo } from "./fit.js";
import { commandButton, stat } from "./parts.js";
import { drawReview } from "./review.js";
import { byId, isOutdated, make, refill, setAttribute } from "../dom.js";
import { isFrontShowing } from "../start/front.js";

/** @import {Send} from "../start/engine.js" */
/** @import {View} from "../protocol.js" */

/** @param {View} view @param {Send} send */
export function drawPanels(view, send) {
  for (const [name, isOn] of Object.entries(view.settings)) {
    document.documentElement.classList.toggle(name.replace("_", "-"), isOn);
  }
  setAttribute(byId("title"), "data-say", undefined); // from now on, it is the game's
  refill(byId("title"), view.title, () => [view.title]);
  if (!isFrontShowing() && document.title !== view.title) document.title = view.title;
  drawStats(view.stats, send);
  refill(byId("level-name"), view.level, () => [view.level]);
  refill(byId("level-note"), view.level_note, () => [view.level_note]);
  byId("today").toggleAttribute("data-due", view.is_daily_due);
  byId("level").toggleAttribute("hidden", !view.level);
  showClock(view.clock, view.settings.timer);
  drawActions(view);

  const { text, buttons, warns } = view.message;
  byId("message").classList.toggle("warns", warns);
  byId("message").classList.toggle("greets", !!view.home_label);
  showMessage(text, false, view.friend);
  refill(byId("message-buttons"), buttons, () => buttons.map((b) => commandButton(b, send)));
  drawEnding(view, send);
  drawControls(view);
  drawReview(view.review, send);
  const {
    title,
    level,
    level_note: note,
    settings,
    language,
    review,
    is_training: isTraining,
  } = view;
  const figures = framesOf(view.stats);
  const mode = [review?.is_practice, review?.is_playing, isTraining, settings.timer];
  fitBarsTo([title, level, note, language, figures, mode, view.name]);
}

/** @param {View["stats"]} stats */
const framesOf = (stats) => stats.map((figure) => ({ ...figure, value: 0, shown: !!figure.shown }));

/** A move changes only numbers. @param {View["stats"]} stats @param {Send} send */
function drawStats(stats, send) {
  const row = byId("stats");
  refill(row, framesOf(stats), () => stats.map((figure) => stat(figure, send)));
  row.querySelectorAll("b").forEach(({ children: [number, inPlace] }, place) => {
    const { value, shown } = stats[place];
    refill(number, value, () => [`${value}`]);
    if (shown) refill(inPlace, shown, () => [shown]);
  });
}

/** With `again`, the same words are read out once more. */
export function showMessage(/** @type {string} */ text, again = false, friend = "") {
  const line = byId("message-text");
  byId("message").classList.toggle("silent", !text && !friend);
  if (!isOutdated(line, [text, friend]) && !again) return;
  line.replaceChildren(make("span", {}, text));
  if (!friend) return;
  const toBeat = make("b", {}, friend);
  toBeat.dataset.friend = "";
  line.prepend(toBeat, " ");
}

/** Tell a screen reader. A new node is spoken even if the words are the same as before. */
export function announce(/** @type {string} */ text) {
  const announcer = byId("announcer");
  announcer.append(make("p", {}, text));
  if (announcer.childElementCount > 2) announcer.firstElementChild?.remove();
}

/** @param {View} view */
function drawActions({ actions, reshuffle }) {
  if (!isOutdated(byId("controls"), [actions, reshuffle])) return;
  const button = byId("reshuffle");
  button.dataset.action = reshuffle?.action ?? "reshuffle";
  for (const button of document.querySelectorAll("button")) {
    const name = button.dataset.action ?? "";
    if (name in actions) button.disabled = !actions[name];
  }
  const isDraw = reshuffle?.action === "draw";
  setAttribute(button, "aria-pressed", isDraw ? `${reshuffle.is_pressed}` : undefined);
  button.querySelector("use")?.setAttribute("href", isDraw ? "#icon-hand" : "#icon-shuffle");
  byId("table").classList.toggle("drawing", !!reshuffle?.is_pressed);
  byId("reshuffle-label").textContent = reshuffle?.label ?? "";
  button.hidden = !reshuffle;
  button.classList.toggle("due", !!reshuffle?.lit);
  button.toggleAttribute("data-hint", !!reshuffle?.hint);
}
