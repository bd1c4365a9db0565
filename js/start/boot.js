// Starts the engine, or finds the words for why it cannot.

import { unpack } from "./archive.js";
import { StartError } from "./failure.js";
import { startPython } from "./python.js";
import { embeddedSource, siteSource } from "./sources.js";
import { say } from "../words.js";

const PATIENCE = 30_000; // ms without progress
const DOWNLOAD_SHARE = 0.85; // of the progress bar

/**
 * @param {(share: number) => void} onProgress
 * @param {() => void} onStall The start goes on, and may yet succeed.
 * @param {Promise<unknown>} ready Python's start holds up the page, so it waits for this.
 */
export async function boot(onProgress, onStall, ready) {
  if (typeof WebAssembly !== "object") throw new StartError(say("no-wasm"));
  if (typeof DecompressionStream !== "function") throw new StartError(say("old-or-cut"));

  let watchdog = setTimeout(onStall, PATIENCE);
  let isOver = false;
  const advance = (/** @type {number} */ share) => {
    if (isOver) return;
    clearTimeout(watchdog);
    watchdog = setTimeout(onStall, PATIENCE);
    onProgress(share * DOWNLOAD_SHARE);
  };
  const source = BUILD.files ? siteSource(BUILD.files, advance) : embeddedSource(advance);

  /**
   * @template T
   * @param {import("./sources.js").Name} name @param {(response: Response) => Promise<T>} use
   */
  async function read(name, use) {
    try {
      return await use(await source.open(name));
    } catch (fault) {
      if (fault instanceof StartError || isMemory(fault)) throw fault;
      throw new StartError(say("file-damaged", { file: source.nameOf(name) }));
    }
  }
  const entries = async (/** @type {Response} */ file) => unpack(await file.arrayBuffer());

  try {
    const [module, library, engine] = await Promise.all([
      read("wasm", (response) => WebAssembly.compileStreaming(response)),
      read("library", entries),
      read("engine", entries),
      ready,
    ]);
    const call = await startPython(module, [...engine, ...library]);
    return { call, library, downloaded: source.downloaded };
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
