// Makes the pictures: the sprite, the felt and the icons.

import { Resvg, initWasm } from "@resvg/resvg-wasm";
import { filesIn, readBytes, readText } from "./files.js";
import { fontFaces } from "./fonts.js";

export const XMLNS = 'xmlns="http://www.w3.org/2000/svg"';

// Each in a box of 100 by 100.
const SUITS = {
  C: "M50 1a22 22 0 0 0-17.5 35.300A22.5 22.5 0 1 0 46 67c-.5 14-5 24-15 31h38c-10-7-14.5-17-15-31a22.5 22.5 0 1 0 13.5-30.700A22 22 0 0 0 50 1z",
  D: "M50 0Q67 28 90 50 67 72 50 100 33 72 10 50 33 28 50 0z",
  H: "M50 98C40 77 3 56 3 29 3 13 14 4 27 4c11 0 20 7 23 19C53 11 62 4 73 4c13 0 24 9 24 25 0 27-37 48-47 69z",
  S: "M50 0C39 21 5 37 5 60c0 13 9 21 21 21 9 0 16-5 20-12-1 13-5 23-14 29h36c-9-6-13-16-14-29 4 7 11 12 20 12 12 0 21-8 21-21C95 37 61 21 50 0z",
};
const HALF_FLEUR =
  "M50 0c-8 11-14 19-14 29 0 11 8 19 10 30h4zM42 59c-2-14-10-26-22-26C9 33 3 41 3 49c0 9 7 15 15 14-4-3-5-7-3-11 5-8 17-3 19 7zM30 62h20v7H30zM42 72c-1 10-8 17-17 15-4-1-6-4-6-8 6 3 14 1 16-7zM46 72c0 6-4 10-4 15s4 9 8 13V72z";
const FLEUR = `<path d="${HALF_FLEUR}"/><path d="${HALF_FLEUR}" transform="matrix(-1 0 0 1 99.7 0)"/>`;

// For 2 to 10, in hundredths of the way from the top row to the bottom one: the pips down each
// side, and those down the middle.
/** @type {Record<string, [number[], number[]]>} */
const PIPS = {
  2: [[], [0, 100]],
  3: [[], [0, 50, 100]],
  4: [[0, 100], []],
  5: [[0, 100], [50]],
  6: [[0, 50, 100], []],
  7: [[0, 50, 100], [25]],
  8: [
    [0, 50, 100],
    [25, 75],
  ],
  9: [[0, 31, 69, 100], [50]],
  T: [
    [0, 36, 64, 100],
    [18, 82],
  ],
};

const LINE_ART =
  'viewBox="0 0 24 24" class="line-art" stroke="currentColor" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"';

/**
 * The middle of a classic card. Its places are shares of a box of any shape, and the pips of the
 * lower half stand on their heads. Each card has a pip in its top row, so that a strip names it.
 * @param {string} rank @param {string} suit
 */
function pips(rank, suit) {
  const pip = (/** @type {number} */ x, /** @type {number} */ y, size = 35) =>
    `<use href="#${y > 50 ? "turned" : "suit"}-${suit}" x="${x - size / 2}%" y="${y - 50}%" width="${size}%" height="100%"/>`;
  const [sides, middle] = PIPS[rank] ?? [[], []];
  const drawn = [
    ...sides.flatMap((y) => [pip(20, y), pip(80, y)]),
    ...middle.map((y) => pip(50, y)),
    ...(rank in PIPS ? [] : [pip(103, 0), pip(-3, 100)]),
    rank === "A" ? pip(50, 50, 92) : "",
  ];
  return `<symbol id="pips-${rank}${suit}" overflow="visible">${drawn.join("")}</symbol>`;
}

/** The names of the Lucide icons that the page mentions. */
function iconsInUse() {
  const paths = ["index.html", ...filesIn("js", ".js").map((path) => `js/${path}`)];
  const mentions = paths.flatMap((path) => [...readText(path).matchAll(/["#]icon-([\w-]+)"/g)]);
  return new Set(mentions.map(([, name]) => name));
}

/** The symbols that the page draws with `<use>`. */
export function sprite() {
  const symbol = (/** @type {string} */ id, /** @type {string} */ content) =>
    `<symbol id="${id}" viewBox="0 0 100 100" fill="currentColor">${content}</symbol>`;
  const symbols = [symbol("fleur", FLEUR)];
  for (const [suit, path] of Object.entries(SUITS)) {
    symbols.push(symbol(`suit-${suit}`, `<path d="${path}"/>`));
    symbols.push(symbol(`turned-${suit}`, `<path d="${path}" transform="rotate(180 50 50)"/>`));
    symbols.push(...Array.from("A23456789TJQK", (rank) => pips(rank, suit)));
  }
  for (const name of iconsInUse()) {
    const drawing = readText(`node_modules/lucide-static/icons/${name}.svg`).match(
      /<svg[^>]*>(.*)<\/svg>/s,
    );
    symbols.push(`<symbol id="icon-${name}" ${LINE_ART}>${drawing?.[1]}</symbol>`);
  }
  return `<svg id="sprite" aria-hidden="true">${symbols.join("").replace(/\s+/g, " ")}</svg>`;
}

/** The type, the felt and the backs, as a style sheet. */
export function artSheet() {
  const rules = fontFaces();
  const weave = `<svg ${XMLNS} viewBox="0 0 56 72" opacity=".035"><path d="M28 0C28 16 0 20 0 36s28 20 28 36c0-16 28-20 28-36S28 16 28 0" fill="none" stroke="#fff"/><g fill="#fff" transform="translate(20 28) scale(.16)">${FLEUR}</g></svg>`;
  const lily = (/** @type {number} */ x, /** @type {number} */ y) =>
    `<g transform="translate(${x} ${y}) scale(.14)">${FLEUR}</g>`;
  const lilies = `<svg ${XMLNS} viewBox="0 0 32 40" fill="#e2c483">${lily(1, 3)}${lily(17, 23)}</svg>`;
  const shell = (/** @type {number[]} */ [x, y]) =>
    [12, 8.5, 5].map((r) => `<circle cx="${x}" cy="${y}" r="${r}"/>`).join("");
  const scales = [
    [12, 0],
    [0, 8],
    [24, 8],
    [12, 16],
    [0, 24],
    [24, 24],
  ].map(shell);
  const shells = `<svg ${XMLNS} viewBox="0 0 24 16" fill="#3b2a4d" stroke="#d9bb7a" stroke-width=".8">${scales.join("")}</svg>`;
  rules.push(
    `:root{--weave:${cssUrl(weave)};--lilies:${cssUrl(lilies)};--shells:${cssUrl(shells)}}`,
  );
  return rules.join("\n");
}

/** The game's emblem. It keeps to the middle, which a home screen's mask spares. */
export const emblem = (/** @type {number} */ scale) =>
  `<svg ${XMLNS} viewBox="0 0 100 100"><path d="M0 0h100v100H0z" fill="#17423f"/><g fill="#e2c483" transform="translate(${50 - 50 * scale} ${50 - 50 * scale}) scale(${scale})">${FLEUR}</g></svg>`;

await initWasm(readBytes("node_modules/@resvg/resvg-wasm/index_bg.wasm"));

/** @param {string} svg @param {number} value Its width. */
export const rendered = (svg, value) =>
  new Resvg(svg, { fitTo: { mode: "width", value } }).render();

/** @param {number[]} sizes */
export const icons = (sizes) => sizes.map((size) => rendered(emblem(0.62), size).asPng());

/** @param {string} svg */
export const dataUrl = (svg) =>
  `data:image/svg+xml,${svg.replaceAll('"', "'").replace(/[%#<>\n]/g, encodeURIComponent)}`;

export const cssUrl = (/** @type {string} */ svg) => `url("${dataUrl(svg)}")`;
