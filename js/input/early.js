// What the player does on the last view is marked, and is played once the engine is ready.

/** @import {Command} from "../protocol.js" */

/** @type {{giver: Element, command: Command}[]} In the order given. */
const kept = [];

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
  if (!giver) return false;
  // A second Undo goes further back, but a second tap on a card is only impatience.
  if (command.do === "undo" || !giver.classList.contains("kept")) kept.push({ giver, command });
  giver.classList.add("kept");
  return true;
}

export function dropEarly() {
  for (const { giver } of kept.splice(0)) giver.classList.remove("kept");
}

/**
 * The next command whose card still lies where it was tapped.
 * @param {string} position The table's, by now. @returns {Command | null}
 */
export function nextEarly(position) {
  const next = kept.shift();
  if (!next) return null;
  const { giver, command } = next;
  giver.classList.remove("kept");
  if (giverOf(command) !== giver) return nextEarly(position);
  return "at" in command ? { ...command, at: position } : command;
}
