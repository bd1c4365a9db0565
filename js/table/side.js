// What stands apart from the rows, above them or beside them: each kind of pile in a tray of its
// own, and the reshuffle button.

/** @import {Box} from "../dom.js" */
/** @import {View} from "../protocol.js" */
/** @import {Frame, Room} from "./frame.js" */

/**
 * @typedef {object} Side
 * @property {number[]} piles
 * @property {Box[]} places Of each of those.
 * @property {boolean} isOnTop
 * @property {Box[]} trays
 * @property {Box} button
 * @property {Box} area What is left for the rows.
 */

export const BUTTON = { width: 88, height: 48 };
const APART = 14; // px more between two kinds of pile

/** @param {View} view */
export function sideGroups({ piles, rows }) {
  const inRows = new Set(rows.wide.flat());
  const apart = [...piles.keys()].filter((pile) => !inRows.has(pile) && !piles[pile].unused);
  const kinds = new Set(apart.map((pile) => piles[pile].kind));
  return [...kinds].map((kind) => apart.filter((pile) => piles[pile].kind === kind));
}

/** @param {Frame} frame */
const pilesApart = ({ side }) => side.reduce((count, group) => count + group.length, 0);
/** @param {Frame} frame */
const partings = ({ side }) => APART * Math.max(0, side.length - 1);
/** @param {Frame} frame */
const padding = ({ gap }) => Math.max(2.5, 0.6 * gap);
/** Whether each kind has a column to itself. @param {Frame} frame */
const isByKind = ({ side, sideColumns }) => side.length > 1 && side.length === sideColumns;

/** @param {View} view @param {Frame} frame @param {Room} room */
export function scaleOnTop(view, frame, { across }) {
  const count = pilesApart(frame);
  const gap = Math.min(frame.gap, 5);
  const left = across - gap - partings(frame) - (view.reshuffle ? BUTTON.width + gap : 0);
  return Math.min(frame.width, left / count - gap, Math.max(56, across / 6)) / frame.width;
}

/** The tallest card that the side columns have room for. @param {View} view @param {Frame} frame @param {Room} room */
export function heightAtSide(view, frame, { down }) {
  const lines = isByKind(frame)
    ? Math.max(...frame.side.map((group) => group.length))
    : frame.side.reduce((sum, group) => sum + Math.ceil(group.length / frame.sideColumns), 0);
  const button = Math.max(BUTTON.height, 0.55 * Math.min(frame.width, 1.5 * BUTTON.width));
  const taken = (view.reshuffle ? button : 0) + (isByKind(frame) ? 0 : partings(frame));
  return (down - taken - (lines + 3) * padding(frame)) / lines;
}

/** The width that the side columns take from the rows. @param {View} view @param {Frame} frame */
export const sideRoom = (view, frame) => sideSpan(view, frame) + 2 * frame.gap + APART / 2;

/** @param {View} view @param {Frame} frame */
const sideSpan = (view, frame) => Math.max(pilesSpan(frame), view.reshuffle ? BUTTON.width : 0);

/** @param {Frame} frame */
function pilesSpan(frame) {
  const columns = Math.min(frame.sideColumns, pilesApart(frame));
  const pitch = frame.width * frame.sideScale + frame.gap;
  return columns * pitch - frame.gap + (isByKind(frame) ? partings(frame) : 0);
}

/** @param {View} view @param {Frame} frame @param {Room} room @returns {Side} */
export const placeSide = (view, frame, room) => ({
  piles: frame.side.flat(),
  isOnTop: !frame.sideColumns,
  ...(frame.sideColumns ? beside : onTop)(view, frame, room),
});

/** @param {View} view @param {Frame} frame @param {Room} room */
function beside(view, frame, { across, down }) {
  const { side, sideColumns, sideScale, gap } = frame;
  const [width, height, pad] = [frame.width * sideScale, frame.height * sideScale, padding(frame)];
  const [span, taken] = [sideSpan(view, frame), sideRoom(view, frame)];
  const outer = Math.max(0, (across - widestRows(frame) - taken) / 2);
  const isLeft = view.settings.left_handed;
  const x = isLeft ? outer + gap : across - outer - gap - span;
  const inset = (span - pilesSpan(frame)) / 2;

  const columns = isByKind(frame) ? 1 : sideColumns;
  const next = { x: x + inset, y: 2 * pad };
  const groups = side.map((group) => {
    const places = group.map((_, index) => ({
      x: next.x + (index % columns) * (width + gap),
      y: next.y + Math.floor(index / columns) * (height + pad),
    }));
    if (isByKind(frame)) next.x += width + gap + APART;
    else next.y += Math.ceil(group.length / columns) * (height + pad) + APART;
    return places.map((place) => ({ ...place, width, height }));
  });
  const places = groups.flat();
  const below = Math.max(2 * pad, ...places.map(({ y }) => y + height + pad));
  const tall = Math.max(BUTTON.height, Math.min(0.62 * span, down - below - 2 * pad));
  const button = { x, y: places.length ? below : (down - tall) / 2, width: span, height: tall };
  if (view.reshuffle) groups.at(-1)?.push(button);
  return {
    places,
    button,
    trays: groups.map((boxes) => around(boxes, pad)),
    area: {
      x: isLeft ? outer + taken : outer,
      y: 2 * pad,
      width: across - 2 * outer - taken,
      height: down - 2 * pad - gap,
    },
  };
}

/** @param {View} view @param {Frame} frame @param {Room} room */
function onTop(view, frame, { across, down }) {
  const { side, sideScale } = frame;
  const gap = Math.max(3, frame.gap);
  const [width, height] = [frame.width * sideScale, frame.height * sideScale];
  const count = pilesApart(frame);
  const tall = Math.max(count && height, view.reshuffle ? BUTTON.height - 3 : 0);
  const whole = { x: 0, y: 0, width: across, height: down };

  // The piles stand over the columns if they can, and else as close together as they must.
  const columns = columnsIn(whole, frame);
  const needed = count * width + partings(frame) + (view.reshuffle ? BUTTON.width : 0);
  const parts = count + (view.reshuffle ? 1 : 0);
  const space = Math.min(columns.pitch - frame.width, (across - needed) / (parts + 1));
  const used = needed + (parts - 1) * space;
  const margin = Math.min(view.reshuffle ? columns.left : Infinity, (across - used) / 2);
  const spare = across - 2 * margin - used;
  const span = BUTTON.width + Math.min(spare, Math.max(count ? 0 : 100, 2 * width - BUTTON.width));

  const isLeft = view.settings.left_handed;
  const start = margin + (isLeft && view.reshuffle ? spare + BUTTON.width + space : 0);
  let placed = 0;
  const groups = side.map((group, number) =>
    group.map(() => {
      const x = start + placed++ * (width + space) + number * APART;
      return { x, y: gap + (tall - height) / 2, width, height };
    }),
  );
  const shelf = { ...whole, height: tall + 1.6 * gap };
  return {
    places: groups.flat(),
    button: { x: isLeft ? margin : across - margin - span, y: gap, width: span, height: tall },
    trays: groups.length > 1 ? groups.map((boxes) => around(boxes, padding(frame))) : [shelf],
    area: { ...whole, y: tall + 2.6 * gap, height: down - tall - 3.2 * gap },
  };
}

/** Columns are spread evenly over an area, but never far apart. */
export function columnsIn(/** @type {Box} */ area, /** @type {Frame} */ frame) {
  const used = Math.min(area.width, widestRows(frame));
  const gap = (used - frame.columns * frame.width) / (frame.columns + 1);
  return { left: area.x + (area.width - used) / 2 + gap, pitch: frame.width + gap };
}

/** @param {Frame} frame */
const widestRows = ({ columns, width }) => columns * width + (columns + 1) * 0.4 * width;

/** @param {Box[]} boxes @param {number} margin @returns {Box} */
export function around(boxes, margin) {
  const x = Math.min(...boxes.map((box) => box.x)) - margin;
  const y = Math.min(...boxes.map((box) => box.y)) - margin;
  const right = Math.max(...boxes.map((box) => box.x + box.width)) + margin;
  const bottom = Math.max(...boxes.map((box) => box.y + box.height)) + margin;
  return { x, y, width: right - x, height: bottom - y };
}
