// Where on the table the cards' ranks and suits show, and where a card may be pointed at.
// css/cards.css prints them there.

import { cardBox } from "./geometry.js";
import { STRIP } from "./print.js";
import { pointOf } from "./turned.js";

/** @import {View} from "../protocol.js" */
/** @import {Geometry} from "./geometry.js" */
/** @import {Turned} from "./turned.js" */

const STACKED = 1.5; // from a card's top to the foot of the suit under its rank, in sizes of the index

/** @param {View} view @param {Geometry} geometry @returns {Turned[]} */
export function indexBoxes(view, { piles, frame, print: { layout, index: size } }) {
  return view.piles.flatMap(({ cards }, number) =>
    cards.flatMap(({ text }, index) => {
      const { spots, scale } = piles[number];
      const [{ shows, strip }, card] = [spots[index], cardBox(piles[number], index, frame)];
      if (!text || shows === "buried" || shows === "folded") return [];
      /** @type {(x: number, y: number, width: number, height: number) => Turned} */
      const part = (x, y, width, height) => {
        const middle = pointOf(card, scale * (x + width / 2), scale * (y + height / 2));
        const [across, down] = [scale * width, scale * height];
        return {
          x: middle.x - across / 2,
          y: middle.y - down / 2,
          width: across,
          height: down,
          turn: card.turn,
        };
      };
      if (layout === "slim")
        return part(0, 0.1 * frame.height, frame.width, 0.44 * frame.height + STRIP.top * size);
      const top = layout === "stubby" ? (frame.height - size) / 2 : 0;
      const isStacked = shows === "sideways" || layout === "classic";
      const depth = Math.min(
        shows === "covered" ? strip : Infinity,
        (isStacked ? STACKED : 0.84) * size,
      );
      const rank = part(0, top, STRIP.left * size, depth);
      return isStacked
        ? rank
        : [rank, part(frame.width - STRIP.top * size, top, STRIP.top * size, depth)];
    }),
  );
}

/** A point that shows of a card, clear of its index. @param {View} view @param {Geometry} geometry @param {string} id @param {number} index */
export function aimAt(view, { piles, frame, print: { layout, index: size } }, id, index) {
  const placed = piles[view.piles.findIndex((pile) => pile.id === id)];
  const box = cardBox(placed, index, frame);
  const { shows, strip } = placed.spots[index] ?? { shows: "front", strip: 0 };
  if (shows === "sideways")
    return pointOf(box, strip / 2, Math.max(0.55 * box.height, STACKED * size + 8));
  if (shows === "covered") return pointOf(box, 0.52 * box.width, Math.max(strip / 2, strip - 8));
  return pointOf(
    box,
    0.55 * box.width,
    (layout === "slim" || layout === "stubby" ? 0.93 : 0.66) * box.height,
  );
}
