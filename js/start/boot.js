// Starts the engine, or finds the words for why it cannot.

import { StartError } from "./failure.js";
import { resumePython } from "./python.js";
import { fromOwnText, fromSite } from "./sources.js";
import { say } from "../words.js";

const PATIENCE = 30_000; // ms without progress

/**
 * @param {(share: number) => void} onProgress
 * @param {() => void} onStall The start goes on, and may yet succeed.
 */
export async function boot(onProgress, onStall) {
  if (typeof WebAssembly !== "object") throw new StartError(say("no-wasm"));
  // Lucie does not use this, but it came with just the oldest versions that can run the rest.
  if (typeof DecompressionStream !== "function") throw new StartError(say("old-or-cut"));

  let watchdog = setTimeout(onStall, PATIENCE);
  let isOver = false;
  const advance = (/** @type {number} */ share) => {
    if (isOver) return;
    clearTimeout(watchdog);
    watchdog = setTimeout(onStall, PATIENCE);
    onProgress(share);
  };
  try {
    const source = BUILD.engine ? fromSite(BUILD.engine, advance) : fromOwnText();
    const { module, downloaded } = await source.catch((fault) => {
      if (fault instanceof StartError || isMemory(fault)) throw fault;
      throw new StartError(say("file-damaged", { file: BUILD.engine?.url ?? "lucie.html" }));
    });
    return { call: await resumePython(module), module, downloaded };
  } finally {
    isOver = true;
    clearTimeout(watchdog);
  }
}

/** @param {unknown} fault */
export function sentenceFor(fault) {
  if (fault instanceof StartError) return fault.message;
  if (isMemory(fault)) return say("no-memory");
  const lines = (fault instanceof Error ? fault.message : String(fault)).trim().split("\n");
  return say("engine-failed", { cause: lines[lines.length - 1].slice(0, 120) });
}

/** @param {unknown} fault */
const isMemory = (fault) =>
  /out of memory|allocat|MemoryError|wasm memory|\.Memory/i.test(String(fault));
