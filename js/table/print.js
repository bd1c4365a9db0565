// How a table's cards are printed. All have the same face, which does not change as they move, so
// the size of its index decides how closely they may lie.

/** @import {View} from "../protocol.js" */
/** @import {Frame} from "./frame.js" */

/**
 * @typedef {object} Print
 * @property {"classic" | "pips" | "pip" | "stubby" | "slim"} layout Classic; or large print with
 *   all the pips, with one, with none, or with the rank over the suit.
 * @property {"french" | "english"} courts
 * @property {number} index Its font size, in px.
 */

/** What must show of a card to name it, in sizes of its index. */
export const STRIP = { top: 0.82, left: 0.9 };
const CLASSIC = { chosenAt: 92, fitsAt: 76, index: 0.28 }; // px across a card, and a share of that
const ROOM_FOR_STRIP = 40; // px across a slim card, for a rank beside its suit

/** @param {string} deck @param {boolean} isLarge @param {number} width @returns {Print} */
export function printOf(deck, isLarge, width) {
  const courts = deck === "classic" ? "english" : "french";
  if (deck === "large" || (deck === "auto" && !isLarge)) {
    const index = Math.min(0.5 * width, Math.max(23, 0.47 * width), Math.max(31, 0.4 * width));
    return { layout: "pip", courts, index };
  }
  return { layout: "classic", courts, index: CLASSIC.index * width };
}

/**
 * Until the player chooses a deck, it goes by the cards' size, and lasts through a game.
 * @param {View} view @param {Frame} frame @param {number} usualWidth
 * @param {number} most The index that the table has room for. @returns {Print}
 */
export function printFor({ looks: { deck } }, { width, height }, usualWidth, most) {
  const print = printOf(deck, usualWidth >= CLASSIC.chosenAt, width);
  if (width < ROOM_FOR_STRIP && height > 2 * width)
    return { ...print, layout: "slim", index: width };
  const large = Math.min(printOf("large", true, width).index, most);
  if (height < width) return { ...print, layout: "stubby", index: large };
  if (print.layout === "classic" && width >= CLASSIC.fitsAt) {
    return { ...print, index: Math.min(print.index, large) };
  }
  return {
    ...print,
    layout: print.layout === "classic" && deck !== "auto" ? "pips" : "pip",
    index: large,
  };
}
