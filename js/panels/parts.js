// What several panels are made of.

import { make, setAttribute } from "../dom.js";

/** @import {Button, Stat} from "../protocol.js" */
/** @import {Send} from "../start/engine.js" */

/** @param {Button} button @param {Send} send */
export function commandButton({ label, command, action }, send) {
  const onclick = () => send(command);
  const button = make("button", { type: "button", className: "button", onclick }, label);
  setAttribute(button, "data-action", action);
  return button;
}

/** The number alone, under its hook, between the words that go with it. @param {Stat} figure */
export function statText({ name, value, before, after }) {
  const number = make("span", {}, `${value}`);
  number.dataset.stat = name;
  return [before, number, after];
}

/** @param {Stat} figure */
export const stat = (figure) =>
  make(
    "p",
    { className: `stat ${figure.name}` },
    make("b", {}, ...statText(figure)),
    " ",
    make("small", {}, figure.label),
  );

/** @param {string | number} date A day as 2026-12-25, a month as 2026-12, or ms since 1970. */
export function dateText(date) {
  const isMonth = typeof date === "string" && date.length === "2026-12".length;
  const moment = new Date(typeof date === "string" ? `${date}${isMonth ? "-01" : ""}T12:00` : date);
  if (Number.isNaN(moment.getTime())) return "";
  const day = isMonth ? undefined : "numeric";
  return moment.toLocaleDateString(undefined, { day, month: "short", year: "numeric" });
}
