// Chooses an arrangement and a card size for a screen. Neither depends on where the cards are,
// so they hold still through a round.

import { BUTTON, heightAtSide, scaleOnTop, sideRoom } from "./side.js";
import { STRIP } from "./print.js";
import { TOUCHABLE } from "./spread.js";

/** @import {Arrangement, Rows, View} from "../protocol.js" */

/**
 * @typedef {{across: number, down: number}} Room
 *
 * @typedef {object} Plan
 * @property {Rows} rows
 * @property {number[][]} side The piles that stand apart from the rows, by kind.
 * @property {number} sideColumns 0 puts the piles that stand apart in a row at the top.
 *
 * @typedef {object} Sizes
 * @property {number} columns
 * @property {number} width Of a card, like the next two.
 * @property {number} height
 * @property {number} head What should show of it when it is covered.
 * @property {number} gap
 * @property {number} sideScale Cards that stand apart shrink, so that the others may grow.
 *
 * @typedef {Plan & Sizes} Frame
 */

const LARGEST = 200; // px across a card
const LARGE = 120; // from here on, room to spare matters more than size
const SMALL = 70;
const NARROW = 56;
const FINGERS = 76; // px down a slim card, which make up for its width
const SMALLEST = 12;
const LEGIBLE = 18.5; // px of a covered card
const LONG = 1.6; // times a game's depth: a fan that must fit with every index whole
const LOW = 480; // px down a table that has no height to spare for a row of cells
const STUBBY = 0.8; // a card's height over its width, from the least to the most
const SQUAT = 1.15;
const ROOMY = 1.35;
const TALL = 1.4;
const SLENDER = 1.55;
const SLIM = 2.15; // where long rows leave an upright screen much height, and no width

/** @param {number} width */
export const headFor = (width) => Math.max(Math.min(0.48 * width, 31), 0.4 * width);
/** @param {number} width */
export const gapFor = (width) => Math.max(3, Math.min(0.17 * width, 0.3 * width - 11));

/** Square counts too: an upright phone's table is so under a long message. @param {Room} room */
const isTall = ({ across, down }) => down > 0.88 * across;

/** @param {View} view @param {Plan["side"]} side @param {Room} room @returns {Frame} */
export function bestPlan(view, side, room) {
  const { wide, narrow } = view.rows;
  const isUpright = isTall(room);
  // Cells and foundations stand over the columns, where their players know them.
  const isOnTop = isUpright || (side.length > 1 && room.down > LOW);
  const places = isOnTop || !(side.length || view.reshuffle) ? [0] : [1, 2, 0];
  const options = possibleRows(view.rows).flatMap((rows) =>
    places.map((sideColumns) => measure(view, { rows, side, sideColumns }, room)),
  );
  // The classic table, wide with one side column, is worth somewhat smaller cards. One row alone
  // leaves height to spare.
  const worth = (/** @type {Frame} */ { rows, sideColumns, sideScale, width }) => {
    const shape = rows.length <= wide.length && !isUpright ? 1.25 : 1;
    const isClassic = sideColumns === 1 && width > SMALL;
    const beside = wide.length === 1 ? 1.04 : isClassic ? 1.35 : 1.2;
    const aside = sideColumns && side.length ? beside * sideScale ** 0.5 : 1;
    const crowding = rows.length > narrow.length ? 0.86 : 1; // fans have less room to grow
    return width * shape * aside * crowding;
  };
  return options.reduce((best, frame) => (worth(frame) > worth(best) ? frame : best));
}

/** The fewest rows come first, and so win a tie. @param {Arrangement} arrangement */
export function possibleRows({ wide, narrow, flows }) {
  const piles = wide.flat();
  if (!flows || !piles.length) return [wide, narrow];
  const lengths = new Set(piles.map((_, cuts) => Math.ceil(piles.length / (cuts + 1))));
  return [...lengths].map((length) =>
    Array.from({ length: Math.ceil(piles.length / length) }, (_, row) =>
      piles.slice(row * length, (row + 1) * length),
    ),
  );
}

/** The largest cards that a plan has room for. @param {View} view @param {Plan} plan @param {Room} room */
export function measure(view, { rows, side, sideColumns }, room) {
  const columns = Math.max(1, ...rows.map((row) => row.length));
  const cardRows = rows.length;
  const covered = rows.filter((row) => holds(view, row, "fan")).length * (view.rows.depth - 1);

  /** The tallest card that leaves this much of each covered card in view. */
  const tallest = (/** @type {Frame} */ { gap, sideScale }, /** @type {number} */ strip) => {
    const left = room.down - (rows.length + 2) * gap - covered * strip;
    if (sideColumns) return left / cardRows;
    const belowButton = (left - (view.reshuffle ? BUTTON.height : 0)) / cardRows;
    return Math.min(belowButton, side.length ? left / (cardRows + sideScale) : Infinity);
  };

  const isSlim = !covered && isTall(room);
  const widest = Math.min(
    room.across / columns,
    (room.down + 1) / cardRows / (covered ? SQUAT : STUBBY),
  );
  for (let width = clamp(Math.floor(widest), SMALLEST, LARGEST); ; width--) {
    const [head, gap] = [headFor(width), isSlim ? Math.max(1.5, 0.06 * width) : gapFor(width)];
    /** @type {Frame} */
    const frame = { rows, sideColumns, side, columns, width, height: 0, head, gap, sideScale: 1 };
    if (!sideColumns && side.length) frame.sideScale = scaleOnTop(view, frame, room);
    // A small card that nothing covers gives up its picture before its index.
    const isStubby = !covered && width <= TOUCHABLE;
    const least = width * (isStubby ? STUBBY : between(width, [SMALL, SQUAT], [LARGE, ROOMY]));
    const most = isSlim
      ? Math.max(SLIM * width, FINGERS)
      : width * (width > NARROW ? TALL : SLENDER);
    const strip = stripToAllow(frame);
    frame.height = Math.floor(clamp(tallest(frame, Math.max(head, strip)), least, most));
    if (sideColumns && side.length) {
      const atSide = Math.floor(heightAtSide(view, frame, room));
      if (atSide >= least) frame.height = Math.min(frame.height, atSide);
      else frame.sideScale = Math.max(0.1, atSide / frame.height);
    }
    const beside = sideColumns && sideRoom(view, frame);
    const fits =
      columns * (width + gap) + gap + beside <= room.across &&
      tallest(frame, strip) >= least &&
      frame.sideScale * width >= Math.min(0.88 * width, Math.max(48, 0.55 * width));
    if (fits || width === SMALLEST) return frame;
  }
}

/** The largest index with which a long fan still fits, unless that is too small to read. @param {View} view @param {Frame} frame @param {Room} room */
export function indexWithin(view, { rows, height }, { down }) {
  const fanRows = rows.filter((row) => holds(view, row, "fan")).length;
  const share = (down - (rows.length - fanRows) * height) / fanRows;
  const most = fanRows ? (share - TOUCHABLE) / (LONG * view.rows.depth - 1) / STRIP.top : Infinity;
  return Math.max(most, between(down, [270, 20], [290, 22]));
}

/** Small cards need their size more than their fans need room to grow. @param {Frame} frame */
function stripToAllow({ width, head }) {
  if (width > SMALL) return head * between(width, [SMALL, 1], [LARGE, 1.3]);
  return between(width, [TOUCHABLE + 4, Math.min(head, LEGIBLE)], [SMALL, head]);
}

/**
 * A value on the line between two points, which is level beyond them.
 * @param {number} at @param {[number, number]} from @param {[number, number]} to
 */
const between = (at, [start, first], [end, last]) =>
  first + (last - first) * clamp((at - start) / (end - start), 0, 1);

/** @param {number} value @param {number} least @param {number} most */
export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

/** @param {View} view @param {Rows[number]} row @param {string} kind */
export const holds = (view, row, kind) => row.some((pile) => view.piles[pile].kind === kind);
