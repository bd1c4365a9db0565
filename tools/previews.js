// The picture that a shared link shows: a game's cards on the felt. It serves every language.

import { Resvg } from "@resvg/resvg-wasm";
import { sprite } from "./art.js";
import { readBytes } from "./files.js";
import { PREVIEW_SIZE } from "./front.js";
import { escaped } from "./markup.js";

/** @import {Card, Picture} from "../js/protocol.js" */

const FONT = "node_modules/@fontsource/literata/files/literata-latin-700-normal.woff2";
const CARD = { width: 190, height: 256, step: 78, gap: 26 };
const GOLD = "#e2c483";

/**
 * A PNG.
 * @param {Picture} picture @param {string} name The site's.
 */
export function preview(picture, name) {
  const { width, height } = PREVIEW_SIZE;
  const fans = picture.filter((part) => typeof part !== "string");
  const pitch = CARD.width + CARD.gap;
  const left = 790 - (fans.length * pitch - CARD.gap) / 2;
  const longest = Math.max(...fans.map((fan) => fan.length));
  const top = (height - CARD.height - (longest - 1) * CARD.step) / 2;
  const cards = fans.flatMap((fan, column) =>
    fan.map((face, row) => card(face, left + column * pitch, top + row * CARD.step)),
  );
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" font-family="Literata" font-weight="700">
    ${sprite()}<rect width="100%" height="100%" fill="#17423f"/>
    <rect x="24" y="24" width="${width - 48}" height="${height - 48}" rx="16" fill="#1f5750" stroke="${GOLD}" stroke-width="3"/>
    <use href="#fleur" x="170" y="170" width="170" height="170" color="${GOLD}"/>
    <text x="255" y="450" font-size="104" text-anchor="middle" fill="${GOLD}">${escaped(name)}</text>
    ${cards.join("")}</svg>`;
  return new Resvg(svg, { font: { fontBuffers: [readBytes(FONT)] } }).render().asPng();
}

/** @param {Card} face @param {number} x @param {number} y */
function card({ index = "", suit = "" }, x, y) {
  const ink = "DH".includes(suit) ? "#b3172b" : "#1b1f2a";
  return `<g transform="translate(${x} ${y})" color="${ink}">
    <rect width="${CARD.width}" height="${CARD.height}" rx="15" fill="#fffcf3" stroke="#1b1f2a88" stroke-width="2"/>
    <text x="14" y="64" font-size="72" fill="${ink}">${escaped(index)}</text>
    <use href="#suit-${suit}" x="122" y="12" width="54" height="54"/>
    <use href="#suit-${suit}" x="35" y="104" width="120" height="120"/></g>`;
}
