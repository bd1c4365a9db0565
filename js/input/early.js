// What the player does on the last view is marked, and is played once the engine is ready.

/** @import {Command} from "../protocol.js" */

/** @type {Map<Element, Command>} In the order given. An impatient second press adds nothing. */
const kept = new Map();

/** @param {Command} command @returns {Element | null} The card or the button that gives it. */
function giverOf(command) {
  const find = (/** @type {string} */ selector) => document.querySelector(selector);
  if (command.do === "undo" || command.do === "hint") return find(`[data-action=${command.do}]`);
  if (!("pile" in command)) return null;
  const index = "index" in command ? command.index : "";
  const { pile } = command;
  return find(`[data-pile="${pile}"][data-index="${index}"]`) ?? find(`[data-slot="${pile}"]`);
}

/** Returns whether it is of a kind that is kept. @param {Command} command */
export function keepEarly(command) {
  const giver = giverOf(command);
  giver?.classList.add("kept");
  return !!(giver && kept.set(giver, command));
}

export function dropEarly() {
  for (const giver of kept.keys()) giver.classList.remove("kept");
  kept.clear();
}

/**
 * The next command whose card still lies where it was tapped.
 * @param {string} position The table's, by now. @returns {Command | null}
 */
export function nextEarly(position) {
  for (const [giver, command] of kept) {
    kept.delete(giver);
    giver.classList.remove("kept");
    if (giverOf(command) !== giver) continue;
    return "at" in command ? { ...command, at: position } : command;
  }
  return null;
}
