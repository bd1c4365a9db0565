// The scorecard at the end of a game, which can be put aside and brought back.

import { byId, make, refill, setAttribute, symbol } from "../dom.js";
import { commandButton, statText, wideTable } from "./parts.js";
import { markScrolling } from "./scrolling.js";
import { say } from "../words.js";

/** @import {Contest, RoundScore, Score, Stat, View} from "../protocol.js" */
/** @import {Send} from "../start/engine.js" */

const panel = byId("ending");
const bringBack = make(
  "button",
  { type: "button", id: "bring-back", className: "button", hidden: true },
  say("bring-back"),
);
bringBack.dataset.say = "bring-back";
bringBack.onclick = () => {
  setAside(false);
  panel.focus({ preventScroll: true });
};
byId("message").append(bringBack);
markScrolling();

let shownAt = "";

/** @param {View} view @param {Send} send */
export function drawEnding({ ending, state, position }, send) {
  if (!ending) panel.hidden = bringBack.hidden = true;
  else if (position !== shownAt) setAside(false);
  shownAt = ending ? position : "";
  setAttribute(panel, "class", state);
  coverTable();
  refill(panel, ending, () => {
    if (!ending) return [];
    const lines = ending.summary.map(({ text, warns }) =>
      make("li", { className: warns ? "decider" : "" }, text),
    );
    const told = make(
      "div",
      { className: "told" },
      make("p", {}, ending.text),
      make("ul", {}, ...lines),
    );
    const rounds = make("div", { className: "rounds" }, ...ending.rounds.map(round));
    const scores = make("dl", { className: "scores" }, ...ending.scores.map(score));
    const body = make("div", { className: "body", tabIndex: 0 }, told, rounds, scores);
    if (ending.stars) told.after(stars(ending.stars));
    if (ending.contest) body.prepend(contest(ending.contest));
    const buttons = ending.buttons.map((button) => commandButton(button, send));
    buttons[0].classList.add("main");
    return [
      make("h2", { id: "ending-title" }, ending.title),
      body,
      make("div", { className: "buttons" }, ...buttons),
      putAside(),
    ];
  });
}

function putAside() {
  const title = say("put-aside");
  const icon = symbol("icon-chevron-down", "icon");
  const button = make("button", { type: "button", id: "put-aside", title }, icon);
  button.setAttribute("aria-label", title);
  button.onclick = () => {
    setAside(true);
    bringBack.focus({ preventScroll: true });
  };
  return button;
}

/** @param {boolean} isAside */
function setAside(isAside) {
  panel.hidden = isAside;
  bringBack.hidden = !isAside;
  coverTable();
}

/** The panel of a win lies over the piles, so the focus must not go to them. */
function coverTable() {
  const isCovered = !panel.hidden && panel.classList.contains("won");
  if (byId("piles").inert !== isCovered) byId("piles").inert = isCovered;
}

/** @param {Contest} contest */
function contest({ head, rows, better }) {
  const lines = rows.map((cells, row) =>
    cells.map((text, at) => [at && better[row] === at ? make("strong", {}, text) : text]),
  );
  const whole = wideTable(head, lines);
  whole.dataset.friend = "";
  return whole;
}

/** @param {RoundScore} round */
function round({ label, home, possible, text, mark }) {
  const bar = make("span", { className: "bar" }, make("i"));
  bar.style.setProperty("--share", `${possible ? home / possible : 1}`);
  const tick = make("span", { className: "tick", title: mark });
  if (mark)
    tick.append(symbol("icon-circle-check", "icon"), make("span", { className: "unseen" }, mark));
  const row = make("p", {}, make("span", {}, label), bar, make("b", {}, text), tick);
  Object.assign(row.dataset, { round: "", home, possible });
  return row;
}

/** @param {Score} score */
function score({ name, label, text, note }) {
  const figure = make("div", {}, make("dt", {}, label), make("dd", {}, text));
  if (note) figure.append(make("dd", { className: "note" }, note));
  figure.dataset.score = name;
  return figure;
}

/** @param {Stat} figure */
function stars(figure) {
  const icons = [1, 2, 3].map((star) =>
    symbol("icon-star", star > figure.value ? "icon" : "icon earned"),
  );
  const row = make("span", {}, ...icons);
  row.setAttribute("aria-hidden", "true");
  const count = make("p", { className: "unseen" }, ...statText(figure));
  return make("div", { className: "stars" }, row, count, make("p", {}, figure.label));
}
