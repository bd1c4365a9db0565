// Sends commands to Python, and keeps it thinking, a slice at a time, while it is busy.

import { painted } from "../dom.js";

/** @import {About, Command, Context, Reply} from "../protocol.js" */
/** @typedef {(command: Command | About) => void} Send */

const LONGEST_PRESS = 300; // ms for which a press holds analysis back; a longer one is a drag

/**
 * @param {(command: string) => string} call
 * @param {() => Pick<Context, "elapsed" | "room_for_fans">} surroundings
 * @param {(reply: Reply) => void} onReply
 * @param {(fault: unknown) => void} onFault
 * @returns {Send}
 */
export function connect(call, surroundings, onReply, onFault) {
  const soon = new MessageChannel(); // unlike a timer, never held back
  let isDue = false;
  let hasFailed = false;
  let isWorking = false; // on a command, rather than an analysis
  const released = watchPresses();

  /** @param {Command | About} command */
  function exchange(command) {
    if (hasFailed) return;
    try {
      /** @type {Reply} */
      const reply = JSON.parse(call(JSON.stringify(command)));
      onReply(reply);
      isWorking = !!reply.working;
      if (!reply.busy || isDue) return;
      isDue = true;
      const think = () => soon.port2.postMessage(null);
      if (reply.view) painted().then(think);
      else think();
    } catch (fault) {
      hasFailed = true;
      console.error(fault);
      onFault(fault);
    }
  }

  soon.port1.onmessage = async () => {
    // A slice that began now could be in the way when the finger lifts.
    if (!isWorking) await released();
    isDue = false;
    exchange({ do: "think" });
  };

  return (command) => {
    const [luck] = crypto.getRandomValues(new Uint32Array(1));
    /** @type {Context} */
    const context = { now: Date.now(), today: today(), luck, ...surroundings() };
    exchange({ ...command, ...context });
  };
}

/** The function resolves at once, or else when a press has ended and what it did is painted. */
function watchPresses() {
  /** @type {Promise<unknown> | undefined} */
  let press;
  let end = () => {};
  const first = { capture: true };
  const begin = () => {
    press = new Promise((resolve) => {
      end = () => void painted().then(resolve);
      setTimeout(resolve, LONGEST_PRESS);
    });
  };
  addEventListener("pointerdown", begin, first);
  for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => end(), first);
  return () => press;
}

/** The player's own date, as 2026-12-25. */
function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
