// What several panels are made of.

import { dateText, dated } from "../dates.js";
import { make, setAttribute, symbol } from "../dom.js";
import { picture } from "../table/card.js";

/** @import {Button, Item, Rung, Stat} from "../protocol.js" */
/** @import {Send} from "../start/engine.js" */

/** @param {Button} button @param {Send} send */
export function commandButton({ label, command, action }, send) {
  const onclick = () => send(command);
  const button = make("button", { type: "button", className: "button", onclick }, label);
  setAttribute(button, "data-action", action);
  return button;
}

/** The number alone, under its hook, before any words that go with it. @param {Stat} figure */
export function statText({ name, value, after, shown, hook }) {
  const number = make("span", { hidden: !!shown, translate: false }, `${value}`);
  number.dataset.stat = hook ?? name;
  return [number, ...(shown ? [make("span", {}, shown)] : []), ...(after ? [after] : [])];
}

/** @param {Stat} figure @param {Send} send */
export function stat(figure, send) {
  const { name, label, command } = figure;
  const parts = [make("b", {}, ...statText(figure)), " ", make("small", {}, label)];
  const className = `stat ${name}`;
  if (!command) return make("p", { className }, ...parts);
  return make("button", { className, type: "button", onclick: () => send(command) }, ...parts);
}

/** @param {string} label @param {string} [note] */
export const noted = (label, note) =>
  make("span", {}, label, ...(note ? [" ", make("small", {}, note)] : []));

/**
 * The first cell of each row is its heading.
 * @param {string[]} head @param {(Node | string)[][][]} rows
 */
export function wideTable(head, rows) {
  const header = make("tr", {}, ...head.map((text) => make("th", { scope: "col" }, text)));
  const lines = rows.map(([name, ...cells]) =>
    make(
      "tr",
      {},
      make("th", { scope: "row" }, ...name),
      ...cells.map((c) => make("td", {}, ...c)),
    ),
  );
  const table = make("table", {}, make("thead", {}, header), make("tbody", {}, ...lines));
  return make("div", { className: "wide-table" }, table);
}

/**
 * A day or a rung: its number, over the stars won on it.
 * @param {string} text @param {Pick<Rung, "label" | "stars" | "command">} square @param {Send} send
 */
export function starredButton(text, { label, stars, command }, send) {
  const marks = Array.from({ length: stars }, () => symbol("icon-star", "icon"));
  const onclick = () => send(command);
  const button = make("button", { type: "button", onclick }, text, make("span", {}, ...marks));
  button.setAttribute("aria-label", dated(label));
  return button;
}

/** @param {Item} item @param {Send} send */
export function menuItem(item, send) {
  const { label, note, picture: parts, current, command, action, date, beside, removal } = item;
  const notes = date ? [dateText(date, "full"), note].join(" · ") : note;
  const button = make(
    "button",
    { type: "button", onclick: () => send(command) },
    noted(label, notes),
  );
  setAttribute(button, "data-action", action);
  button.classList.toggle("within", !!item.is_within);
  if (parts) button.prepend(picture(parts));
  if (current) button.setAttribute("aria-current", "true");
  const others = [beside, removal].flatMap((each) => (each ? commandButton(each, send) : []));
  if (!others.length) return button;
  for (const other of others) other.setAttribute("aria-description", dated(`${label}, ${note}`));
  if (removal) {
    const bin = others[others.length - 1];
    bin.replaceChildren(symbol("icon-trash-2", "icon"));
    bin.setAttribute("aria-label", (bin.title = removal.label));
  }
  return make("div", { className: "pair" }, button, make("div", {}, ...others));
}
