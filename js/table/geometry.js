// Puts every pile and card of a view at its pixels.

import { shareColumn } from "./column.js";
import { SPACER, clamp, holds } from "./frame.js";
import { around, columnsIn, placeSide } from "./side.js";
import { LEGIBLE, LINE, fan, fanLength, linesFor, sideways, stack, sum } from "./spread.js";

/** @import {Box} from "../dom.js" */
/** @import {View} from "../protocol.js" */
/** @import {Frame, Room} from "./frame.js" */
/** @import {Spread} from "./spread.js" */

/**
 * @typedef {Spread & {box: Box, scale: number}} Placed
 *
 * @typedef {object} Geometry
 * @property {Placed[]} piles
 * @property {Box[]} trays
 * @property {Box[]} bands
 * @property {Box} button
 * @property {Box} area Of the rows.
 * @property {Frame} frame
 */

const WASTE_SHARE = 0.45; // of the rows' height, at most
const FINGER = 52; // px of a covered card that are plenty to hit

/** @param {View} view @param {Frame} frame @param {Room} room @returns {Geometry} */
export function arrange(view, frame, room) {
  const nowhere = { x: 0, y: 0, width: 0, height: 0 };
  /** @type {Placed[]} */
  const piles = view.piles.map(() => ({ box: nowhere, spots: [], height: 0, scale: 0 }));
  /** @param {number} pile @param {number} x @param {number} y @param {Spread} spread */
  const put = (pile, x, y, spread, scale = 1) => {
    const width = scale * frame.width + Math.max(0, ...spread.spots.map((spot) => spot.x));
    const height = scale * spread.height + (spread.spots.at(-1)?.y ?? 0);
    piles[pile] = { ...spread, scale, box: { x: Math.round(x), y: Math.round(y), width, height } };
  };

  const { area, trays, button, places } = placeSide(view, frame, room);
  frame.side.flat().forEach((pile, index) => {
    const { x, y } = places[index];
    put(pile, x, y, stack(view.piles[pile].cards, frame), frame.sideScale);
  });

  const { left, pitch } = columnsIn(area, frame);
  const { tops, step } = placeRows(view, frame, area);
  /** @type {{pile: number, cards: View["piles"][number]["cards"], y: number}[][]} */
  const columns = Array.from({ length: frame.columns }, () => []);
  let [ceiling, floor] = [area.y, area.y + area.height];
  frame.rows.forEach((row, line) => {
    const isBelowFans = columns.some((fans) => fans.length);
    let rowTop = tops[line];
    row.forEach((pile, column) => {
      if (pile === null) return;
      const { kind, cards } = view.piles[pile];
      const [x, y] = [left + column * pitch, tops[line]];
      if (kind === "fan") columns[column].push({ pile, cards, y });
      else if (kind !== "waste") put(pile, x, y, stack(cards, frame));
      else {
        const across = (frame.columns - 1 - column) * pitch;
        const most = isBelowFans ? wasteLines(view, frame, area) : 1;
        const lines = clamp(linesFor(cards, across), 1, most);
        rowTop = y - (lines - 1) * LINE;
        put(pile, x, rowTop, sideways(cards, across, lines, frame));
      }
    });
    if (holds(view, row, "fan")) return;
    if (isBelowFans) floor = Math.min(floor, rowTop - Math.max(frame.gap, 6));
    else ceiling = tops[line] + frame.height + frame.gap;
  });
  columns.forEach((fans, column) => {
    shareColumn(fans, ceiling, floor, frame).forEach(({ y, room: height }, index) => {
      const { pile, cards } = fans[index];
      put(pile, left + column * pitch, y, fan(cards, height, step, frame));
    });
  });
  return { piles, trays, button, area, frame, bands: bands(view, frame, piles) };
}

/**
 * Where each row starts, and how far apart a fan's cards lie. Fans open out into the height that
 * there is, and what they leave goes mostly above them, since thumbs come from below.
 * @param {View} view @param {Frame} frame @param {Box} area
 */
function placeRows(view, { rows, height, head, gap }, area) {
  const fixed = rows.map((row) => (holds(view, row, "fan") ? 0 : row.length ? height : SPACER));
  const fanRows = fixed.filter((taken) => !taken).length;
  const free = area.height - sum(fixed) - (rows.length - 1) * gap;
  const share = free / (fanRows || 1);
  const { depth } = view.rows;
  const widest = Math.min(0.75 * height, Math.max(FINGER, 1.3 * head));
  const step = clamp((share - height) / depth, head, widest);

  const hasWaste = rows.some((row) => holds(view, row, "waste"));
  const fanHeight = hasWaste ? share : Math.min(share, height + depth * step);
  const spare = free - fanRows * fanHeight;
  const leading = Math.min(spare / rows.length, height / (fanRows ? 8 : 3));
  const above = fanRows && area.height > area.width ? 0.85 : 0.55;
  let next = area.y + above * (spare - leading * (rows.length - 1));
  const tops = fixed.map((taken) => {
    const top = next;
    next += (taken || fanHeight) + gap + leading;
    return top;
  });
  return { tops, step };
}

/** The most lines that a waste may take from the fans. @param {View} view @param {Frame} frame @param {Box} area */
function wasteLines(view, { rows, height, gap }, area) {
  const fans = view.piles.filter(({ kind }) => kind === "fan");
  const longest = Math.max(...fans.map(({ cards }) => fanLength(cards, LEGIBLE)));
  const spare = area.height - rows.length * (height + gap) - longest;
  return 1 + Math.max(0, Math.floor(Math.min(spare, WASTE_SHARE * area.height - height) / LINE));
}

/**
 * Where rows had to be cut in two, a band behind each shows that its halves belong together.
 * @param {View} view @param {Frame} frame @param {Placed[]} piles @returns {Box[]}
 */
function bands(view, frame, piles) {
  if (frame.rows.every((row) => row.length)) return [];
  const boxes = view.rows.wide.map((row) => row.flatMap((p) => (p === null ? [] : piles[p].box)));
  return boxes.map((row) => around(row, 3));
}

/** Where one of a pile's cards rests, or would. @param {Placed} placed @param {number} index @param {Frame} frame */
export function cardBox({ box, spots, height, scale }, index, { width }) {
  const { x, y } = spots[index] ?? { x: 0, y: 0 };
  return { x: box.x + x, y: box.y + y, width: scale * width, height: scale * height };
}
