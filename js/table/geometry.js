// Puts every pile and card of a view at its pixels.

import { placeArcs } from "./arcs.js";
import { clamp, holds } from "./frame.js";
import { shareLine } from "./line.js";
import { around, columnsIn } from "./side.js";
import { downwards, fan, sideways, stack } from "./spread.js";

/** @import {Box} from "../dom.js" */
/** @import {View} from "../protocol.js" */
/** @import {Frame} from "./frame.js" */
/** @import {Setting} from "./framer.js" */
/** @import {Turned} from "./turned.js" */
/** @import {Spread} from "./spread.js" */

/**
 * @typedef {Spread & {box: Box, scale: number}} Placed
 *
 * @typedef {Setting & {piles: Placed[], bands: Box[]}} Geometry
 * @typedef {(pile: number, x: number, y: number, spread: Spread, scale?: number) => Box} Put
 */

const PARTING = 0.3; // of a card's width
const FINGER = 52; // px of a covered card that are plenty to hit

/** @param {View} view @param {Setting} setting @returns {Geometry} */
export function arrange(view, setting) {
  const { frame, side } = setting;
  const nowhere = { x: 0, y: 0, width: 0, height: 0 };
  /** @type {Placed[]} */
  const piles = view.piles.map(() => ({ box: nowhere, spots: [], height: 0, scale: 0 }));
  /** @type {Put} */
  const put = (pile, x, y, spread, scale = 1) => {
    const width = scale * frame.width + Math.max(0, ...spread.spots.map((spot) => spot.x));
    const height = scale * spread.height + (spread.spots.at(-1)?.y ?? 0);
    piles[pile] = { ...spread, scale, box: { x: Math.round(x), y: Math.round(y), width, height } };
    return piles[pile].box;
  };

  side.piles.forEach((pile, index) => {
    const { x, y, width, height } = side.places[index];
    const scale = width / frame.width;
    put(pile, x, y, stack(view.piles[pile].cards, Math.round(height / scale)), scale);
  });
  if (!setting.hasArcs) return { ...setting, piles, bands: putRows(view, setting, put) };
  for (const { pile, x, y, spread } of placeArcs(view, setting)) put(pile, x, y, spread);
  return { ...setting, piles, bands: [] };
}

/**
 * @param {View} view @param {Setting} setting @param {Put} put
 * @returns {Box[]} A band behind each row that holds no fans, so that it reads as one thing.
 */
function putRows(view, { frame, print, side: { area } }, put) {
  const { left, pitch } = columnsIn(area, frame);
  const { tops, step } = placeRows(view, frame, area);
  /** @type {{pile: number, cards: View["piles"][number]["cards"], at: number}[][]} */
  const columns = Array.from({ length: frame.columns }, () => []);
  let floor = area.y + area.height;
  const bands = frame.rows.flatMap((row, line) => {
    const boxes = row.flatMap((pile, column) => {
      const { kind, cards } = view.piles[pile];
      const [x, y] = [left + column * pitch, tops[line]];
      if (kind === "fan") {
        columns[column].push({ pile, cards, at: y });
        return [];
      }
      if (kind !== "waste") return put(pile, x, y, stack(cards, frame.height));
      const across = (frame.columns - 1 - column) * pitch;
      floor = y - Math.max(frame.gap, 8);
      const box = put(pile, x, y, sideways(cards, across, frame, print.index));
      return { ...box, width: across + frame.width };
    });
    const margin = Math.max(3, 0.5 * frame.gap, (tops[1] - tops[0] - frame.height) / 6 || 0);
    return boxes.length ? around(boxes, Math.min(margin, 0.1 * frame.height)) : [];
  });

  const isDrawing = !!view.reshuffle?.is_pressed;
  const gauge = downwards(frame, print.index, step, isDrawing);
  columns.forEach((fans, column) => {
    // A long fan keeps clear of its neighbours, or two would read as one.
    const isLong = (/** @type {number} */ at) => fans[at]?.cards.length > view.rows.depth;
    const partings = fans.map((_, at) =>
      isDrawing || isLong(at) || isLong(at + 1) ? PARTING * frame.width : Math.max(frame.gap, 6),
    );
    shareLine(fans, area.y, floor, partings, gauge).forEach(({ at, room }, index) => {
      const { pile, cards } = fans[index];
      put(pile, left + column * pitch, at, fan(cards, room, gauge));
    });
  });
  return bands;
}

/**
 * Where each row starts, and how far apart a fan's cards lie. Fans open out into the height that
 * there is. A row of long columns hangs from the top; what other fans leave goes mostly above
 * them, since thumbs come from below.
 * @param {View} view @param {Frame} frame @param {Box} area
 */
function placeRows(view, { rows, height, head, gap }, area) {
  const fanRows = rows.filter((row) => holds(view, row, "fan")).length;
  const free = area.height - (rows.length - fanRows) * height - (rows.length - 1) * gap;
  const share = free / (fanRows || 1);
  const { depth } = view.rows;
  const widest = Math.min(0.75 * height, Math.max(FINGER, (fanRows > 1 ? 1.3 : 1.7) * head));
  const step = clamp((share - height) / depth, head, widest);

  const fanHeight = Math.min(share, height + depth * step);
  const spare = free - fanRows * fanHeight;
  const leading = fanRows
    ? Math.min(spare / rows.length, height / 8)
    : Math.min(spare / (rows.length + 1), 0.7 * height);
  const hangs = fanRows === 1 && !view.rows.flows;
  const above = hangs ? 0 : fanRows && area.height > area.width ? 0.85 : 0.55;
  let next = area.y + above * (spare - leading * (rows.length - 1));
  const tops = rows.map((row) => {
    const top = next;
    next += (holds(view, row, "fan") ? fanHeight : height) + gap + leading;
    return top;
  });
  return { tops, step };
}

/**
 * Where one of a pile's cards rests, or would.
 * @param {Placed} placed @param {number} index @param {Frame} frame @returns {Turned}
 */
export function cardBox({ box, spots, height, scale }, index, { width }) {
  const { x, y, turn } = spots[index] ?? { x: 0, y: 0 };
  return { x: box.x + x, y: box.y + y, width: scale * width, height: scale * height, turn };
}
