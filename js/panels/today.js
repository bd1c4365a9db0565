// A day's deals beside a month's calendar. It changes in place, so that focus and fingers stay put.

import { dateAfter, dateText, placeInWeek } from "../dates.js";
import { make, refill, setAttribute, symbol } from "../dom.js";
import { menuItem, starredButton } from "./parts.js";

/** @import {Day, TodayBlock} from "../protocol.js" */
/** @import {Send} from "../start/engine.js" */

/** @type {Record<string, number | undefined>} */
const DAYS_BY_KEY = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };

/** @type {{element: Element, block: TodayBlock, fill: (block: TodayBlock) => void} | null} */
let showing = null;

/** @param {TodayBlock} first @param {Send} send @param {Send} closeAndSend */
export function drawToday(first, send, closeAndSend) {
  const [heading, streak, month] = [make("h3"), make("p"), make("h3", { id: "month" })];
  const [deals, puzzle, rescue] = ["menu row", "menu puzzles", "menu"].map((className) =>
    make("div", { className }),
  );
  const [earlier, later] = ["icon-chevron-left", "icon-chevron-right"].map((icon) =>
    make("button", { type: "button" }, symbol(icon, "icon")),
  );
  const [week, days] = ["week", "days"].map((className) => make("div", { className }));
  for (const told of [heading, month]) told.setAttribute("aria-live", "polite");
  week.setAttribute("aria-hidden", "true");
  days.setAttribute("role", "group");
  days.setAttribute("aria-labelledby", month.id);
  const element = make(
    "div",
    { className: "today" },
    make("div", { className: "offer" }, heading, deals, puzzle, streak, rescue),
    make("div", {}, make("div", { className: "month" }, earlier, month, later), week, days),
  );

  /** @param {TodayBlock} block */
  function fill(block) {
    showing = { element, block, fill };
    const start = block.days[0].date;
    refill(heading, block.heading, () => [block.heading]);
    refill(deals, block.deals, () => block.deals.map((item) => menuItem(item, closeAndSend)));
    refill(puzzle, block.puzzles, () => block.puzzles.map((item) => menuItem(item, closeAndSend)));
    refill(streak, block.streak, () => [block.streak]);
    refill(rescue, block.rescue, () => block.rescue.map((item) => menuItem(item, closeAndSend)));
    refill(month, start, () => [dateText(start, "month")]);
    refill(week, null, () =>
      Array.from({ length: 7 }, (_, place) =>
        make("span", {}, dateText(dateAfter(start, place - placeInWeek(start)), "initial")),
      ),
    );
    for (const [button, { label, command }] of /** @type {const} */ ([
      [earlier, block.earlier],
      [later, block.later],
    ])) {
      button.setAttribute("aria-label", label);
      button.onclick = () => send(command);
    }
    setAttribute(later, "aria-disabled", block.has_later ? undefined : "true");
    fillDays(days, block, send);
  }

  days.onkeydown = (event) => {
    const from = event.target instanceof HTMLElement && event.target.dataset.date;
    const turn = { PageUp: earlier, PageDown: later }[event.key];
    const step = DAYS_BY_KEY[event.key];
    if (turn || step) event.preventDefault();
    if (from && step) send({ do: "today", day: dateAfter(from, step) });
    turn?.click();
  };
  fill(first);
  return element;
}

/** False if no calendar is showing. @param {TodayBlock} block */
export function renewToday(block) {
  if (showing?.element.isConnected) showing.fill(block);
  return !!showing?.element.isConnected;
}

/** After midnight a calendar that showed today shows the new day. @param {Send} send */
export function refreshToday(send) {
  if (!showing?.element.closest("dialog[open]")) return;
  const { chosen, today } = showing.block;
  send(chosen === today ? { do: "today" } : { do: "today", day: chosen });
}

/** The month is one tab stop. @param {HTMLElement} grid @param {TodayBlock} block @param {Send} send */
function fillDays(grid, { days, chosen, today }, send) {
  const hadFocus = grid.contains(document.activeElement);
  refill(grid, days, () => days.map((day) => dayButton(day, send)));
  const buttons = [...grid.querySelectorAll("button")];
  const stop = buttons.find(({ dataset }) => dataset.date === chosen) ?? buttons[0];
  buttons[0].style.gridColumnStart = `${1 + placeInWeek(days[0].date)}`;
  for (const button of buttons) {
    button.tabIndex = button === stop ? 0 : -1;
    setAttribute(button, "aria-pressed", `${button.dataset.date === chosen}`);
    setAttribute(button, "aria-current", button.dataset.date === today ? "date" : undefined);
  }
  if (hadFocus) stop.focus();
}

/** @param {Day} day @param {Send} send */
function dayButton(day, send) {
  const button = starredButton(`${Number(day.date.slice(-2))}`, day, send);
  button.disabled = !day.can_play;
  button.dataset.date = day.date;
  return button;
}
