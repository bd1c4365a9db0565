// Real fans: each a small arc, spread to the right, with every index upright in its corner.

import { gapFor, headFor } from "./frame.js";
import { shareLine } from "./line.js";
import { STRIP } from "./print.js";
import { TOUCHABLE, fan } from "./spread.js";

/** @import {Rows, View} from "../protocol.js" */
/** @import {Frame, Room} from "./frame.js" */
/** @import {Gauge, Spread} from "./spread.js" */

const SHOWN = { least: 22, share: 0.28 }; // px of a covered card, and its share of a card's width
export const NARROWEST = { offered: 54, kept: 48 }; // px across a card whose index is as large as on a phone
const INDEX_DEPTH = 2; // strips from a card's top to the foot of its suit
const TURN = 0.2; // radians from one card to the next
const LEAN = 0.26; // of the outermost card, at most
const SAG = 0.3; // of a card's height: a fan's length times its lean, at most
const [ABOVE, BELOW] = [0.06, 0.17]; // of a card's height: what turned corners need

/** @param {number} width */
const stripFor = (width) => Math.max(SHOWN.least, SHOWN.share * width);
/** @param {Frame} frame */
export const indexInArcs = ({ width }) => stripFor(width) / STRIP.left;
/** A turned card is wider than an upright one. @param {number} width */
const turnedWidth = (width) => width + 2 * INDEX_DEPTH * stripFor(width) * LEAN;

/** The largest cards for these rows of arcs. @param {View} view @param {Rows} rows @param {Room} room @returns {Frame} */
export function arcFrame({ rows: { depth } }, rows, { across, down }) {
  const columns = rows[0]?.length ?? 1;
  const tallest = down / rows.length / (1 + ABOVE + BELOW);
  const span = (/** @type {number} */ width) =>
    turnedWidth(width) + (Math.floor(depth) - 1) * stripFor(width) + 0.07 * width;
  let width = Math.floor(Math.min(180, tallest / 1.3));
  while (width > 0 && columns * span(width) > across) width--;
  const height = Math.floor(Math.min(tallest, 1.4 * width));
  const [head, gap] = [headFor(width), gapFor(width)];
  return { rows, columns, width, height, head, gap, side: [], sideColumns: 0, sideScale: 1 };
}

/**
 * The fans of a row share its width, as those of a column share its height.
 * @param {View} view @param {import("./framer.js").Setting} setting
 * @returns {{pile: number, x: number, y: number, spread: Spread}[]}
 */
export function placeArcs(view, { frame, print, side: { area } }) {
  const [strip, length] = [stripFor(frame.width), turnedWidth(frame.width)];
  const step = view.reshuffle?.is_pressed ? Math.max(TOUCHABLE, strip) : strip;
  const least = { step: STRIP.left * print.index, length };
  /** @type {Gauge} */
  const gauge = { length, step, wanted: step, spared: least.step, least, breadth: frame.width };
  const pitch = {
    across: Math.min(area.width / frame.columns, 2.6 * frame.width),
    down: Math.min(area.height / frame.rows.length, 1.75 * frame.height),
  };
  const top = area.y + (area.height - frame.rows.length * pitch.down) / 2;
  const headroom = (pitch.down - (1 - ABOVE + BELOW) * frame.height) / 2;
  return frame.rows.flatMap((row, line) => {
    const left = area.x + (area.width - row.length * pitch.across) / 2;
    const fans = row.map((pile, column) => {
      const { cards } = view.piles[pile];
      const span = length + Math.max(0, cards.length - 1) * step;
      return { cards, at: left + (column + 0.5) * pitch.across - span / 2 };
    });
    const partings = fans.map(() => 2);
    return shareLine(fans, area.x, area.x + area.width, partings, gauge).map(({ at, need }, n) => {
      const straight = fan(fans[n].cards, need, gauge);
      const x = at + (length - frame.width) / 2;
      return {
        pile: row[n],
        x,
        y: top + line * pitch.down + headroom,
        spread: bent(straight, frame),
      };
    });
  });
}

/**
 * Turn a straight fan about a point below it. Its strips keep their width at the foot of the index.
 * @param {Spread} straight @param {Frame} frame @returns {Spread}
 */
function bent({ spots, more }, { width, height }) {
  const [strip, length] = [stripFor(width), spots.at(-1)?.y ?? 0];
  const lean = Math.min((TURN * length) / strip / 2, LEAN, (SAG * height) / (length || 1));
  const radius = length ? length / 2 / lean : 0;
  const toMiddle = radius + INDEX_DEPTH * strip - height / 2;
  return {
    height,
    spots: spots.map(({ y: along, strip: room, shows }) => {
      const turn = length ? (along - length / 2) / radius : 0;
      return {
        x: length / 2 + toMiddle * Math.sin(turn),
        y: toMiddle * (1 - Math.cos(turn)),
        turn,
        strip: room,
        shows: shows === "covered" ? "sideways" : shows,
      };
    }),
    more: more && { x: more.y, y: 0.1 * height, width: more.height, height: 0.8 * height },
  };
}
