// Puts every pile and card of a view at its pixels.

import { BUTTON, SPACER, holds, sideSpan } from "./frame.js";
import { LEGIBLE, fan, fanLength, perLine, sideways, stack } from "./spread.js";

/** @import {Box} from "../dom.js" */
/** @import {Card, View} from "../protocol.js" */
/** @import {Frame} from "./frame.js" */
/** @import {Spot} from "./spread.js" */

/**
 * @typedef {{box: Box, spots: Spot[]}} Placed
 * @typedef {{piles: Placed[], tray: Box, button: Box, bands: Box[], frame: Frame}} Geometry
 */

const COMFORTABLE = 0.75; // of the usual step
const WASTE_SHARE = 0.4; // of the table's height, at most

/** @param {View} view @param {Frame} frame @param {number} across @param {number} down */
export function arrange(view, frame, across, down) {
  /** @type {Geometry["piles"]} */
  const piles = [];
  /** @param {number} pile @param {number} x @param {number} y @param {Spot[]} spots */
  const put = (pile, x, y, spots = stack(view.piles[pile].cards, frame)) => {
    const width = frame.width + Math.max(0, ...spots.map((spot) => spot.x));
    const height = frame.height + Math.max(0, ...spots.map((spot) => spot.y));
    piles[pile] = { box: { x: Math.round(x), y: Math.round(y), width, height }, spots };
  };

  const { area, tray, button, places } = (frame.sideColumns ? sideBySide : sideOnTop)(
    view,
    frame,
    across,
    down,
  );
  frame.side.forEach((pile, index) => put(pile, places[index].x, places[index].y));

  const { left, pitch } = columnsIn(area, frame);
  const roomAfter = (/** @type {number} */ column) => (frame.columns - 1 - column) * pitch;
  const fixed = frame.rows.map((row) => {
    if (holds(view, row, "fan")) return null;
    if (!holds(view, row, "waste")) return row.length ? frame.height : SPACER;
    const column = row.length - 1;
    const { cards } = view.piles[row[column] ?? 0];
    const lines = Math.min(
      Math.ceil(cards.length / perLine(roomAfter(column))),
      Math.floor((WASTE_SHARE * area.height) / frame.height),
    );
    return Math.max(1, lines) * frame.height;
  });
  const heights = rowHeights(view, frame, fixed, area.height - (fixed.length - 1) * frame.gap);

  const spare = area.height - sum(heights) - (heights.length - 1) * frame.gap;
  const leading = Math.min(spare / heights.length, frame.height / 4);
  let y = area.y + (spare - leading * (heights.length - 1)) / 2;
  frame.rows.forEach((row, line) => {
    row.forEach((pile, column) => {
      if (pile === null) return;
      const { kind, cards } = view.piles[pile];
      const x = left + column * pitch;
      if (kind === "fan") put(pile, x, y, fan(cards, heights[line] - frame.height, frame));
      else if (kind !== "waste") put(pile, x, y + heights[line] - frame.height);
      else put(pile, x, y, sideways(cards, roomAfter(column), heights[line] / frame.height, frame));
    });
    y += heights[line] + frame.gap + leading;
  });
  return { piles, tray, button, frame, bands: bands(view, frame, piles) };
}

/**
 * Where rows had to be cut in two, a band behind each shows that its halves belong together.
 * @param {View} view @param {Frame} frame @param {Placed[]} piles @returns {Box[]}
 */
function bands(view, frame, piles) {
  if (frame.rows.every((row) => row.length)) return [];
  return view.rows.wide.map((row) => {
    const boxes = row.flatMap((pile) => (pile === null ? [] : [piles[pile].box]));
    const [first, last] = [boxes[0], boxes[boxes.length - 1]];
    const [x, y] = [first.x - 3, first.y - 3];
    return { x, y, width: last.x + last.width + 3 - x, height: last.y + last.height + 3 - y };
  });
}

/**
 * Rows of fans share the height alike, until one needs more and borrows it from the others.
 * @param {View} view @param {Frame} frame @param {(number | null)[]} fixed @param {number} room
 */
function rowHeights(view, frame, fixed, room) {
  const fans = frame.rows.map((row) =>
    row.map((pile) => (pile === null ? [] : view.piles[pile].cards)),
  );
  const needs = (/** @type {(cards: Card[]) => number} */ length) =>
    fixed.map((height, line) => height ?? frame.height + Math.max(...fans[line].map(length)));

  const least = Math.min(LEGIBLE, frame.step);
  const sparing = (/** @type {Card[]} */ cards, /** @type {boolean} */ folded) =>
    Math.max(fanLength(cards, least, folded), fanLength(cards.slice(-3), frame.step));
  // From the most room that the rows would like, down to none for any covered card.
  const stages = [
    needs((cards) => fanLength(cards, Math.max(least, COMFORTABLE * frame.step))),
    needs((cards) => sparing(cards, false)),
    needs((cards) => sparing(cards, true)),
    needs((cards) => fanLength(cards, least, true)),
    needs(() => 0),
  ];
  const stage = stages.findIndex((heights) => sum(heights) <= room);
  if (stage < 0) return stages[stages.length - 1];
  const heights = stages[stage];
  if (stage > 0) {
    const more = stages[stage - 1];
    const share = (room - sum(heights)) / (sum(more) - sum(heights));
    return heights.map((height, line) => height + share * (more[line] - height));
  }

  const lines = [...fixed.keys()].filter((line) => fixed[line] === null);
  lines.sort((a, b) => heights[b] - heights[a]);
  let left = room - sum(fixed.map((height) => height ?? 0));
  lines.forEach((line, done) => {
    heights[line] = Math.max(heights[line], left / (lines.length - done));
    left -= heights[line];
  });
  return heights;
}

/** @param {View} view @param {Frame} frame @param {number} across @param {number} down */
function sideBySide(view, frame, across, down) {
  const { side, sideColumns, width, height, gap } = frame;
  const span = sideSpan(view, side, sideColumns, width, gap);
  const outer = Math.max(0, (across - widestTable(frame) - span - 2 * gap) / 2);
  const pad = 0.6 * gap;
  const isLeft = view.settings.left_handed;
  const x = isLeft ? outer + gap : across - outer - gap - span;
  const inset = (span - sideColumns * (width + gap) + gap) / 2;
  const places = side.map((_, index) => ({
    x: x + inset + (index % sideColumns) * (width + gap),
    y: 2 * pad + Math.floor(index / sideColumns) * (height + pad),
  }));
  const below = 2 * pad + Math.ceil(side.length / sideColumns) * (height + pad);
  const tall = Math.max(BUTTON.height, Math.min(0.62 * span, down - below - 2 * pad));
  const rest = across - 2 * outer - span - 2 * gap;
  return {
    places,
    button: { x, y: below, width: span, height: tall },
    tray: {
      x: x - pad,
      y: pad,
      width: span + 2 * pad,
      height: view.reshuffle ? below + tall : below - pad,
    },
    area: {
      x: isLeft ? x + span + gap : outer,
      y: 2 * pad,
      width: rest,
      height: down - 2 * pad - gap,
    },
  };
}

/** @param {View} view @param {Frame} frame @param {number} across @param {number} down */
function sideOnTop(view, frame, across, down) {
  const { side, columns, width, gap } = frame;
  const whole = { x: 0, y: 0, width: across, height: down };
  const { left, pitch } = columnsIn(whole, frame);
  const isLeft = view.settings.left_handed;
  const height = side.length ? frame.height : BUTTON.height - gap;
  const free = columns - side.length;
  const span = Math.max(BUTTON.width, pitch + width, side.length ? 0 : 2 * pitch + width);
  const end = left + (columns - 1) * pitch + width;
  return {
    places: side.map((_, index) => ({ x: left + (index + (isLeft ? free : 0)) * pitch, y: gap })),
    button: { x: isLeft ? left : end - span, y: gap, width: span, height },
    tray: { ...whole, height: height + 1.6 * gap },
    area: { ...whole, y: height + 2.6 * gap, height: down - height - 3.2 * gap },
  };
}

/** Columns are spread evenly over an area, but never far apart. */
function columnsIn(/** @type {Box} */ area, /** @type {Frame} */ frame) {
  const used = Math.min(area.width, widestTable(frame));
  const gap = (used - frame.columns * frame.width) / (frame.columns + 1);
  return { left: area.x + (area.width - used) / 2 + gap, pitch: frame.width + gap };
}

/** @param {Frame} frame */
const widestTable = ({ columns, width }) => columns * width + (columns + 1) * 0.4 * width;

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
