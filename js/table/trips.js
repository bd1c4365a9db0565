// Where each card goes, and when: in a deal, a reshuffle, and the moves that follow by themselves.
// Times are in ms at the usual pace.

import { IN_FLIGHT, endOf } from "./flight.js";
import { GLIDE } from "./looks.js";

/** @import {Trip} from "./flight.js" */
/** @import {Turned} from "./turned.js" */
/** @typedef {{card: HTMLElement, box: Turned, index: number}} Place A card, and where it lies. */

const GATHER = { spread: 130, move: 270 };
const TURN = 200;
const SHUFFLE = { cut: 130, spread: 170, drop: 90 };
const DEAL = { spread: 760, afterShuffle: 540, apart: 45, move: 240, turn: 140 };
const FOLLOW = { spread: 1600, apart: 110 };
const THICKNESS = 0.13; // px of a card in the pack

const GATHERED = GATHER.spread + GATHER.move;
export const TURNED = GATHERED + TURN;
export const SHUFFLED = TURNED + SHUFFLE.cut + SHUFFLE.spread + SHUFFLE.drop;

/** @param {Turned} pack @param {number} place From the top. */
const inPack = (pack, place) => ({ ...pack, y: pack.y + THICKNESS * place });

/**
 * Cards leave a pack face down, pile by pile, and turn over where they land.
 * @param {Place[]} places In the order of their piles. @param {Turned} pack @param {number} start
 * @returns {Trip[]}
 */
export function dealt(places, pack, start = 0) {
  // A stock is put down whole.
  let turn = -1;
  const turns = places.map(({ box }, at) => {
    const last = places[at - 1]?.box;
    return last?.x === box.x && last.y === box.y ? turn : ++turn;
  });
  const apart = Math.min(DEAL.apart, (start ? DEAL.afterShuffle : DEAL.spread) / (turn || 1));
  return places.map(({ card, box }, order) => {
    const [leaves, from] = [start + apart * turns[order], inPack(pack, places.length - 1 - order)];
    const lands = leaves + DEAL.move;
    /** @type {Trip["stops"]} */
    const stops = [
      { at: start, box: from },
      { at: leaves, box: from },
      { at: lands, box },
    ];
    /** @type {Trip["levels"]} */
    const levels = [[start && TURNED, IN_FLIGHT + order]];
    if (!card.dataset.face) return { card, stops, levels };
    stops.push({ at: lands + DEAL.turn / 2, box, isEdgeOn: true }, { at: lands + DEAL.turn, box });
    return { card, stops, levels, down: [0, lands + DEAL.turn / 2] };
  });
}

/**
 * The cards are gathered into a pack, which is turned over, cut, riffled and dealt.
 * @param {Place[]} old @param {Place[]} places @param {Turned} pack @returns {Trip[]}
 */
export function reshuffled(old, places, pack) {
  return dealt(places, pack, SHUFFLED).map(({ card, stops, levels, down }, order) => {
    const taken = old.findIndex((place) => place.card === card);
    const [{ box }, heap] = [old[taken], inPack(pack, old.length - 1 - taken)];
    const leaves = (GATHER.spread * taken) / old.length;
    const side = order % 2 ? 1 : -1;
    const cut = inPack(pack, (places.length - order) / 2);
    const half = { ...cut, x: pack.x + 0.56 * side * pack.width };
    const drops = TURNED + SHUFFLE.cut + (SHUFFLE.spread * order) / places.length;
    const before = [
      { at: 0, box },
      { at: leaves, box },
      { at: leaves + GATHER.move, box: heap },
      { at: GATHERED, box: heap },
      { at: GATHERED + TURN / 2, box: heap, isEdgeOn: true },
      { at: TURNED, box: heap },
      { at: TURNED + SHUFFLE.cut, box: half },
      { at: drops, box: half },
      { at: drops + SHUFFLE.drop, box: stops[0].box },
    ];
    return {
      card,
      stops: [...before, ...stops],
      levels: [[0, IN_FLIGHT + taken], ...levels],
      down: [GATHERED + TURN / 2, down?.[1] ?? Infinity],
    };
  });
}

/** A card that has been bared or drawn. @param {Place} place @returns {Trip} */
export function turnedUp({ card, box, index }, /** @type {boolean} */ hasMoved) {
  const edge = hasMoved ? 0.7 * GLIDE : GLIDE;
  const stops = [{ at: 0 }, { at: edge - TURN / 2, box }, { at: edge, box, isEdgeOn: true }];
  const levels = /** @type {Trip["levels"]} */ (hasMoved ? [[0, IN_FLIGHT + index]] : []);
  return { card, stops: [...stops, { at: edge + TURN / 2, box }], levels, down: [0, edge] };
}

/** To where a card waits for its turn. @param {Place} place @param {boolean} isPlayed @returns {Trip} */
export const halted = ({ card, box, index }, isPlayed) => ({
  card,
  stops: [{ at: 0 }, { at: GLIDE, box }],
  levels: [[0, index + (isPlayed ? IN_FLIGHT : 1)]],
});

/**
 * Once all have come to rest, some go on, one after another.
 * @param {Trip[]} trips With one for each of those. @param {Place[]} places In their order.
 */
export function followed(trips, places) {
  const start = Math.max(...trips.map(endOf));
  const apart = Math.min(FOLLOW.apart, FOLLOW.spread / places.length);
  return trips.map((trip) => {
    const turn = places.findIndex(({ card }) => card === trip.card);
    if (turn < 0) return trip;
    const [{ box }, leaves] = [places[turn], start + turn * apart];
    const waits = { ...trip.stops[trip.stops.length - 1], at: leaves };
    trip.levels.push([leaves, 2 * IN_FLIGHT + turn]);
    return { ...trip, stops: [...trip.stops, waits, { at: leaves + GLIDE, box }] };
  });
}
