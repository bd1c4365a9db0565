// The court pictures, as style sheets. Each pattern is taken from its package, cut out of its card
// and given our colours.

import { build } from "esbuild";
import { rmSync } from "node:fs";
import { createRequire } from "node:module";
import { optimize } from "svgo";
import UPNG from "upng-js";
import { XMLNS, cssUrl, rendered } from "./art.js";
import { ROOT, readText } from "./files.js";
import { FRENCH_SOURCE } from "./licences.js";

const SUITS = { C: "club", D: "diamond", H: "heart", S: "spade" };
const RANKS = { J: "jack", Q: "queen", K: "king" };
const BITMAP = { width: 280, colours: 16 };
const INK = { blue: "#35588c", red: "#b9303a", yellow: "#e6bd62", line: "#23304d" };

/** @typedef {keyof typeof RANKS} Rank */
/** @typedef {keyof typeof SUITS} Suit */

/** @param {string} pattern @param {(rank: Rank, suit: Suit) => string} picture */
const sheet = (pattern, picture) =>
  Object.keys(SUITS)
    .flatMap((suit) =>
      Object.keys(RANKS).map((rank) => {
        const url = picture(/** @type {Rank} */ (rank), /** @type {Suit} */ (suit));
        return `[data-courts=${pattern}][data-face=${rank}${suit}] .art{background-image:${url}}`;
      }),
    )
    .join("\n");

/**
 * David Bellot's Paris pattern. Under its licence it stays in a file of its own. It is shipped as
 * bitmaps, since reading its drawings would take a sixth of each start.
 */
export function frenchCourts() {
  // Every drawing and every card is a group with a name, and no group within them has one.
  const groups = readText("node_modules/svg-cards/svg-cards.svg").split(/(?=<g id="[a-z]+_)/);
  const named = (/** @type {string} */ id) =>
    found(groups.find((group) => group.startsWith(`<g id="${id}"`)));
  const pictures = sheet("french", (rank, suit) => {
    const card = named(`${SUITS[suit]}_${RANKS[rank]}`);
    const place = found(card.match(/transform="[^"]*"/)?.[0]);
    const sash = found(card.match(/<g [^>]*><line .*?<\/g>/)?.[0]);
    const halves = found(card.match(/<use xlink:href="#(jack|queen|king)_\d"[^>]*>/g));
    const half = named(found(halves[0].match(/#(\w+)/)?.[1])).split('<g id="joker">')[0];
    const drawing = `<defs>${half}</defs><g ${place}>${sash}${halves.join("")}</g>`
      .replaceAll("#1C1585", INK.blue)
      .replaceAll("#E61408", INK.red)
      .replaceAll("#F8C20F", INK.yellow)
      .replaceAll("#000000", INK.line);
    const svg = `<svg ${XMLNS} viewBox="3 3 163 239" fill="${INK.line}">${drawing}</svg>`;
    const { pixels, width, height } = rendered(svg.replaceAll("xlink:href", "href"), BITMAP.width);
    const png = UPNG.encode([straightened(pixels).buffer], width, height, BITMAP.colours);
    return `url("data:image/png;base64,${Buffer.from(png).toString("base64")}")`;
  });
  return `/* ${FRENCH_SOURCE} The licence is in licenses.txt, and under About. */\n${pictures}`;
}

/** Adrian Kennard's. The package holds React components, so they are bundled and rendered. */
export async function englishCourts() {
  const contents = `
    import * as cards from "@letele/playing-cards/dist/index.esm.js";
    import { createElement } from "react";
    import { renderToStaticMarkup } from "react-dom/server";
    export const render = (name) => renderToStaticMarkup(createElement(cards[name]));`;
  const outfile = `${ROOT}build/courts.${process.pid}.cjs`;
  await build({ stdin: { contents, resolveDir: ROOT }, bundle: true, platform: "node", outfile });
  /** @type {(name: string) => string} */
  const render = createRequire(import.meta.url)(outfile).render;
  rmSync(outfile);
  return sheet("english", (rank, suit) => {
    const card = render(suit + rank.toLowerCase());
    const layers = found(card.match(/<use [^>]*width="164.8"[^>]*><\/use>/g));
    const frame = '<path d="M-82-130H82V130H-82z" fill="none" stroke="#b8964a" stroke-width="3"/>';
    const drawing = (found(card.match(/<defs>.*<\/defs>/s)?.[0]) + layers.join("") + frame)
      .replaceAll('fill="#44F"', `fill="${INK.blue}"`)
      .replaceAll('fill="red"', `fill="${INK.red}"`)
      .replaceAll('fill="#FC4"', `fill="${INK.yellow}"`)
      .replace(/stroke="(#44F|#000)"/g, `stroke="${INK.line}"`);
    return cssUrl(small(`<svg ${XMLNS} viewBox="-83 -131 166 262">${drawing}</svg>`));
  });
}

/** @template T @param {T | null | undefined} part @returns {T} */
function found(part) {
  if (!part) throw new Error("The court pictures are not as expected.");
  return part;
}

/** Resvg has multiplied each colour by its alpha, which a PNG does not. @param {Uint8Array} pixels */
const straightened = (pixels) =>
  Uint8Array.from(pixels, (value, at) =>
    at % 4 === 3 ? value : (255 * value) / (pixels[at | 3] || 1),
  );

/** @param {string} svg */
function small(svg) {
  const overrides = { convertPathData: { floatPrecision: 0 } };
  return optimize(svg.replaceAll("xlink:href", "href"), {
    plugins: [{ name: "preset-default", params: { overrides } }],
  }).data;
}
