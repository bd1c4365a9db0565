// Settles the frame for a view. What stands apart is placed once for the whole game, and each
// round's fans are fitted into the room that it leaves.

import { NARROWEST, arcFrame, indexInArcs } from "./arcs.js";
import { bestPlan, indexWithin, measure, possibleRows } from "./frame.js";
import { printFor } from "./print.js";
import { placeSide, sideGroups } from "./side.js";

/** @import {View} from "../protocol.js" */
/** @import {Frame, Room} from "./frame.js" */
/** @import {Side} from "./side.js" */

/**
 * @typedef {object} Setting
 * @property {Frame} frame Of the rows.
 * @property {Side} side
 * @property {import("./print.js").Print} print
 * @property {boolean} offersArcs Whether real fans would be legible here.
 * @property {boolean} hasArcs
 */

const CLEAR_GAIN = 1.25;

export class Framer {
  #round = "";
  #room = "";
  /** @type {Record<string, Frame | undefined>} */ #plans = {};
  /** @type {Setting | null} */ #setting = null;

  /**
   * The same object for as long as nothing changes.
   * @param {View} view @param {Room} room @param {number[]} screen The window's size.
   * @param {() => Room} stage The room with no panel in it, which is slow to ask for.
   */
  settle(view, room, screen, stage) {
    const round = JSON.stringify([view.rows, view.piles.length, !view.reshuffle, screen]);
    const now = [
      room.across,
      room.down,
      view.settings.left_handed,
      view.looks.spread,
      view.looks.deck,
    ].join();
    if (this.#setting && round === this.#round && now === this.#room) return this.#setting;
    if (round !== this.#round) {
      this.#plans = {};
      this.#fit(view, stage());
    }
    [this.#round, this.#room] = [round, now];
    return (this.#setting = this.#fit(view, room));
  }

  /** @param {View} view @param {Room} room @returns {Setting} */
  #fit(view, room) {
    const game = { ...view, rows: { ...view.rows, ...view.rows.whole } };
    const whole = this.#steady("game", game, sideGroups(game), room);
    const side = placeSide(game, whole, room);
    const round = { ...view, reshuffle: null };
    const left = { across: side.area.width, down: side.area.height };
    const arcs = view.rows.curves ? this.#arcs(round, left) : null;
    const hasArcs = !!arcs && view.looks.spread === "fans";
    let frame = hasArcs ? arcs : whole;
    if (!hasArcs && view.piles.some((pile) => pile.unused)) {
      // A frame allows for margins, which the side has already left.
      frame = this.#steady("round", round, [], { ...left, down: left.down + 2 * whole.gap });
    }
    const most = hasArcs ? indexInArcs(frame) : indexWithin(view, frame, left);
    const print = printFor(view, frame, (this.#plans.game ?? whole).width, most);
    return { frame, side, print, offersArcs: !!arcs, hasArcs };
  }

  /**
   * A plan is kept until the window changes. A panel or a long message that takes some room
   * shrinks the cards, and rearranges them only for a clear gain.
   * @param {string} name @param {View} view @param {number[][]} side @param {Room} room
   */
  #steady(name, view, side, room) {
    const best = bestPlan(view, side, room);
    const same = measure(view, (this.#plans[name] ??= best), room);
    return best.width > CLEAR_GAIN * same.width ? best : same;
  }

  /**
   * Null if an index would be smaller than on a phone. Once offered, real fans are as steady as
   * rows: a long message does not take them away.
   * @param {View} view @param {Room} room
   */
  #arcs(view, room) {
    const best = possibleRows(view.rows)
      .map((rows) => arcFrame(view, rows, room))
      .reduce((one, other) => (other.width > 1.04 * one.width ? other : one));
    if (best.width >= NARROWEST.offered) this.#plans.arcs ??= best;
    if (!this.#plans.arcs) return null;
    const same = arcFrame(view, this.#plans.arcs.rows, room);
    const frame = best.width > CLEAR_GAIN * same.width ? best : same;
    return frame.width >= NARROWEST.kept ? frame : null;
  }
}
