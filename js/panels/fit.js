// One rule fits both bars to any width, language and size of type: their parts yield in a fixed
// order until the rest fit, and what has yielded is in the menu.

import { byId, isOutdated, make } from "../dom.js";

const ORDER = {
  bar: [
    ".moves",
    ".deal, .date",
    "#timer",
    ".grade",
    ".lesson, .puzzle, .rung",
    ".pass",
    "#level",
    "#title",
    ".par",
    ".stock",
    ".reshuffles",
    ".goal",
  ],
  controls: [
    "#today",
    ...["redo", "review-best", "new", "review-slip", "review-return", "leave", "review-close"].map(
      (name) => `[data-action=${name}]`,
    ),
    "span",
  ],
};

/** A part is too wide, a rail too long, or the title over two lines. @param {HTMLElement} bar */
function overflows(bar) {
  const title = bar.querySelector("#title:not(.yielded)");
  const foot = (/** @type {Element} */ part) => part.getBoundingClientRect().bottom;
  const isTooLong = title
    ? title.scrollHeight > 1.2 * title.clientHeight
    : bar.contains(byId("open-menu")) && foot(byId("open-menu")) > foot(bar) + 1;
  return isTooLong || bar.scrollWidth > bar.clientWidth;
}

function fitBars() {
  // Longer words are first set a little smaller.
  const labels = byId("controls").querySelectorAll("button:not([hidden]) span");
  const letters = Array.from(labels, ({ textContent }) => Math.max(6, textContent?.length ?? 0));
  byId("controls").style.setProperty("--letters", `${letters.reduce((sum, n) => sum + n)}`);
  for (const part of document.querySelectorAll(".yielded")) part.classList.remove("yielded");
  for (const id of /** @type {const} */ (["controls", "bar"])) {
    const bar = byId(id);
    for (const parts of ORDER[id]) {
      if (!overflows(bar)) break;
      for (const part of bar.querySelectorAll(parts)) part.classList.add("yielded");
    }
  }
}

/** A figure's number has room to grow, so a move changes nothing here. @param {unknown} parts */
export function fitBarsTo(parts) {
  if (isOutdated(byId("bar"), parts)) fitBars();
}

export function keepBarsFitted() {
  addEventListener("resize", fitBars);
  // The first layout, a font that has loaded, a larger type, or a browser's translation.
  const watcher = new ResizeObserver(() => requestAnimationFrame(fitBars));
  for (const part of document.querySelectorAll("#figures, #title, #level, #controls span"))
    watcher.observe(part);
}

/** Its words again, without its hooks. @param {Element} part */
const wordsOf = (part) =>
  [...part.querySelectorAll("b, small, :scope > span")].flatMap((words) => {
    const shown = words.querySelector("[hidden] + span") ?? words;
    return [make(words.matches("small") ? "small" : "b", {}, shown.textContent?.trim() ?? ""), " "];
  });

/** The menu's heading names the game and the deal already. @param {(button: HTMLElement) => void} press */
export function fillMenu(press) {
  const parts = [...document.querySelectorAll(".yielded:not([hidden], span, .deal, .date)")];
  const figures = parts.filter((part) => part.matches("p"));
  const buttons = parts.flatMap((part) => {
    if (!(part instanceof HTMLButtonElement)) return [];
    const [{ disabled }, onclick] = [part, () => press(part)];
    return make(
      "button",
      { type: "button", disabled, onclick },
      make("span", {}, ...wordsOf(part)),
    );
  });
  byId("menu-figures").replaceChildren(
    ...figures.map((part) => make("p", { className: "stat" }, ...wordsOf(part))),
  );
  byId("menu-yielded").replaceChildren(...buttons);
}
