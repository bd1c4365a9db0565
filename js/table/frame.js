// Chooses an arrangement and a card size for a screen. Neither depends on where the cards are,
// so they hold still through a game.

/** @import {Rows, View} from "../protocol.js" */

/**
 * @typedef {object} Frame
 * @property {Rows} rows
 * @property {number[]} side The piles that stand apart from the rows.
 * @property {number} sideColumns 0 puts them in a row at the top.
 * @property {number} columns
 * @property {number} width Of a card, like the next two.
 * @property {number} height
 * @property {number} step
 * @property {number} gap
 */

const LARGEST = 200; // px across a card
const SMALL = 70; // under this, size matters more than room to spare
const TOUCHABLE = 44;
const SQUAT = 1.15; // a card's height over its width: the least, the usual and the most
const ROOMY = 1.35;
const TALL = 1.4;
export const SPACER = 7; // the height of an empty row
export const BUTTON = { width: 88, height: 52 };

/** @param {number} width */
const stepFor = (width) => Math.max(Math.min(0.48 * width, 31), 0.4 * width);
/** @param {number} width */
const gapFor = (width) => Math.max(3, Math.min(0.17 * width, 0.3 * width - 11));

/** @param {View} view @param {number} across @param {number} down @returns {Frame} */
export function chooseFrame(view, across, down) {
  const { wide, narrow } = view.rows;
  const isUpright = down > across;
  const cutsRows = narrow.some((row) => !row.length);
  const options = [wide, narrow].flatMap((rows) =>
    (isUpright ? [0] : [1, 2, 0]).map((columns) => measure(view, rows, columns, across, down)),
  );
  // The classic table, wide with one side column, is worth somewhat smaller cards.
  const worth = (/** @type {Frame} */ { rows, sideColumns, width }) => {
    const keepsRows = rows === wide && cutsRows && width >= TOUCHABLE;
    const isClassic = sideColumns === 1 && width > SMALL;
    const shape = keepsRows ? 3 : rows === wide && !isUpright ? 1.25 : 1;
    return width * shape * (isClassic ? 1.35 : sideColumns ? 1.1 : 1);
  };
  return options.reduce((best, frame) => (worth(frame) > worth(best) ? frame : best));
}

/**
 * @param {View} view @param {Rows} rows @param {number} sideColumns
 * @param {number} across @param {number} down
 * @returns {Frame}
 */
export function measure(view, rows, sideColumns, across, down) {
  const side = [...view.piles.keys()].filter((pile) => !rows.some((row) => row.includes(pile)));
  const columns = Math.max(...rows.map((row) => row.length));
  const fanRows = rows.filter((row) => holds(view, row, "fan")).length;
  const cardRows = rows.filter((row) => row.length).length + (!sideColumns && side.length ? 1 : 0);
  const spacers = SPACER * rows.filter((row) => !row.length).length;
  const sideRows = sideColumns ? Math.ceil(side.length / sideColumns) : 0;
  const button = view.reshuffle ? BUTTON.height : 0;

  /** The tallest card of this width that leaves room for fans of this depth. */
  const tallest = (/** @type {number} */ width, /** @type {number} */ depth) => {
    const gap = gapFor(width);
    const sideWidth = sideColumns && sideSpan(view, side, sideColumns, width, gap) + 2 * gap;
    if (columns * (width + gap) + gap + sideWidth > across) return 0;
    const fixed = (rows.length + 2) * gap + spacers + (sideColumns || side.length ? 0 : button);
    const inRows = (down - fixed - fanRows * (depth - 1) * stepFor(width)) / cardRows;
    const atSide = (down - button - (sideRows + 3) * gap * 0.6) / sideRows;
    return Math.min(inRows, sideRows ? atSide : Infinity);
  };

  const { depth } = view.rows;
  const depthFor = (/** @type {number} */ width) => (width > SMALL ? depth * 1.25 : depth);
  const fits = (/** @type {number} */ width) =>
    tallest(width, depthFor(width)) >= width * (width > SMALL && !sideColumns ? ROOMY : SQUAT);
  let width = LARGEST;
  while (width > 12 && !fits(width)) width--;
  const height = Math.floor(
    Math.max(width, Math.min(TALL * width, tallest(width, depthFor(width)))),
  );
  return {
    rows,
    side,
    sideColumns,
    columns,
    width,
    height,
    step: stepFor(width),
    gap: gapFor(width),
  };
}

/**
 * The width of what stands at the side.
 * @param {View} view @param {number[]} side @param {number} columns
 * @param {number} width @param {number} gap
 */
export function sideSpan(view, side, columns, width, gap) {
  const piles = Math.min(columns, side.length) * (width + gap) - gap;
  return Math.max(piles, view.reshuffle ? BUTTON.width : 0);
}

/** @param {View} view @param {Rows[number]} row @param {string} kind */
export const holds = (view, row, kind) =>
  row.some((pile) => pile !== null && view.piles[pile].kind === kind);
