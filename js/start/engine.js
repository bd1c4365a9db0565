// Sends commands to Python, and keeps it thinking, a slice at a time, while it is busy.

import { painted } from "../dom.js";

/** @import {Command, Context, Reply} from "../protocol.js" */
/** @typedef {(command: Command) => void} Send */

/**
 * @param {(command: string) => string} call
 * @param {() => number} takeElapsed
 * @param {(reply: Reply) => void} onReply
 * @param {(fault: unknown) => void} onFault
 * @returns {Send}
 */
export function connect(call, takeElapsed, onReply, onFault) {
  const soon = new MessageChannel(); // unlike a timer, never held back
  let isDue = false;
  let hasFailed = false;

  /** @param {Command} command */
  function exchange(command) {
    if (hasFailed) return;
    try {
      /** @type {Reply} */
      const reply = JSON.parse(call(JSON.stringify(command)));
      onReply(reply);
      if (!reply.busy || isDue) return;
      isDue = true;
      const think = () => soon.port2.postMessage(null);
      if (reply.view) painted().then(think);
      else think();
    } catch (fault) {
      hasFailed = true;
      onFault(fault);
    }
  }

  soon.port1.onmessage = () => {
    isDue = false;
    exchange({ do: "think" });
  };

  return (command) => {
    const [luck] = crypto.getRandomValues(new Uint32Array(1));
    /** @type {Context} */
    const context = { now: Date.now(), today: today(), luck, elapsed: takeElapsed() };
    exchange({ ...command, ...context });
  };
}

/** The player's own date, as 2026-12-25. */
function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
