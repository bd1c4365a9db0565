// The engine's records in localStorage. Other sites may share the origin, hence the prefix.

import { firstLink, gameOf, pageGame } from "./site.js";

/** @import {View} from "../protocol.js" */

const PREFIX = "lucie:";
const PREVIEW = `${PREFIX}preview`;
const NEWCOMER = `${PREFIX}newcomer`;
const SPARE = "preview"; // only a cache, so its key may serve to try for room
const ROOM_TO_PLAY = 20_000; // characters

/** Writes that storage has refused so far, in order. @type {Map<string, string | null>} */
const unsaved = new Map();

/** The texts as this tab last read or wrote them. @type {Map<string, string | null>} */
const known = new Map();
let catchUp = () => {};

/** All records, as they would be had every write succeeded. */
export function readAll() {
  const records = new Map();
  try {
    for (const key of Object.keys(localStorage).filter(isRecord)) {
      records.set(key.slice(PREFIX.length), localStorage.getItem(key));
    }
  } catch {
    // Storage is denied; the first write will say so.
  }
  for (const key of [...known.keys(), ...records.keys()]) {
    if (!unsaved.has(key)) known.set(key, records.get(key) ?? null);
  }
  return Object.fromEntries([...new Map([...records, ...unsaved])].filter(([, t]) => t !== null));
}

/**
 * Store all of these and any left from before, or none. Returns whether it worked.
 * A tab that has slept never writes over what it has not seen: the engine joins the two instead.
 * @param {Record<string, string | null>} writes
 */
export function write(writes) {
  for (const [key, text] of Object.entries(writes)) unsaved.set(key, text);
  for (const key of [...unsaved.keys()].filter(hasChanged)) {
    unsaved.delete(key);
    queueMicrotask(catchUp);
  }
  if (!putAll(unsaved)) return false;
  unsaved.clear();
  return true;
}

/**
 * Store all of these if that leaves room to play, or else forget them. Returns whether it did.
 * @param {Record<string, string | null>} writes
 */
export function add(writes) {
  const all = new Map([...Object.entries(writes), [SPARE, " ".repeat(ROOM_TO_PLAY)]]);
  return write({}) && putAll(all) && putAll(new Map([[SPARE, null]]));
}

/** Call back when another tab has changed a record. @param {() => void} action */
export function onChange(action) {
  catchUp = action;
  addEventListener("storage", ({ key }) => (key === null || isRecord(key)) && action());
  addEventListener("pageshow", ({ persisted }) => persisted && action());
}

/** Keep a view to draw at the next start. It is only a picture, so losing it is harmless. */
export function keepPreview(/** @type {View} */ view) {
  try {
    if (unsaved.size) localStorage.removeItem(PREVIEW);
    else
      localStorage.setItem(PREVIEW, JSON.stringify({ build: BUILD.id, at: location.hash, view }));
  } catch {
    // See above.
  }
}

/**
 * The last view, unless the address asks for another game.
 * @param {string | undefined} game The one that this entry of the history last showed.
 * @returns {View | null}
 */
export function preview(game) {
  try {
    const { build, at, view } = JSON.parse(localStorage.getItem(PREVIEW) ?? "");
    const isAsked =
      firstLink() === location.hash.slice(1)
        ? ["", at, `#${view.link}`].includes(location.hash)
        : gameOf(view.link) === pageGame;
    const isWanted = game ? game === view.game : isAsked;
    return build === BUILD.id && isWanted ? view : null;
  } catch {
    return null;
  }
}

/** Whether a move has ever been made in this browser. */
export function hasPlayed() {
  try {
    return !(NEWCOMER in localStorage) && Object.keys(localStorage).some(isRecord);
  } catch {
    return false;
  }
}

/** A deal is stored before its first move, so the lack of one must be noted. @param {boolean} is */
export function noteNewcomer(is) {
  try {
    if (is) localStorage.setItem(NEWCOMER, "");
    else localStorage.removeItem(NEWCOMER);
  } catch {
    // Then nothing else is stored either.
  }
}

/** Ask the browser not to evict our data, except in Firefox, where that shows a prompt. */
export function askToPersist() {
  if (!navigator.userAgent.includes("Firefox")) navigator.storage?.persist?.().catch(() => {});
}

/** @param {string} key */
const isRecord = (key) => key.startsWith(PREFIX) && key !== PREVIEW && key !== NEWCOMER;

/** @param {string} key */
function hasChanged(key) {
  try {
    return localStorage.getItem(PREFIX + key) !== (known.get(key) ?? null);
  } catch {
    return false;
  }
}

/** All or none. @param {Map<string, string | null>} writes @returns {boolean} */
function putAll(writes) {
  /** @type {[string, string | null][]} */
  const undo = [];
  try {
    // Removals first: they may make the room that the rest needs.
    for (const [key, text] of [...writes].sort((a, b) => +(a[1] !== null) - +(b[1] !== null))) {
      const before = localStorage.getItem(PREFIX + key);
      put(key, text);
      undo.unshift([key, before]);
    }
    return true;
  } catch {
    try {
      for (const [key, text] of undo) put(key, text);
      if (!(PREVIEW in localStorage)) return false;
      localStorage.removeItem(PREVIEW); // its room may be enough
      return putAll(writes);
    } catch {
      return false; // storage has gone altogether
    }
  }
}

/** @param {string} key @param {string | null} text */
function put(key, text) {
  if (text === null) localStorage.removeItem(PREFIX + key);
  else localStorage.setItem(PREFIX + key, text);
  known.set(key, text);
}
