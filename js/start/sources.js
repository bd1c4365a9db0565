// Where the engine's files come from: the site, or the single file's own text.

import { StartError } from "./failure.js";
import { say } from "../words.js";

/**
 * @typedef {"wasm" | "library" | "engine"} Name
 * @typedef {object} Source
 * @property {(name: Name) => Promise<ReadableStream>} open The file's plain bytes.
 * @property {(name: Name) => string} nameOf For a message.
 * @property {Map<string, Blob>} downloaded By address, so that they need not be fetched again.
 */

/**
 * @param {NonNullable<typeof BUILD.files>} files
 * @param {(share: number) => void} onProgress
 * @returns {Source}
 */
export function siteSource(files, onProgress) {
  const total = files.wasm.size + files.library.size + files.engine.size;
  const downloaded = new Map();
  let received = 0;

  /** Pass a download through, counting it, and fail if it is not the size it should be. */
  const counted = (/** @type {{url: string, size: number}} */ { url, size }) => {
    /** @type {Uint8Array<ArrayBuffer>[]} */
    const chunks = [];
    return new TransformStream({
      transform(chunk, next) {
        chunks.push(chunk);
        onProgress((received += chunk.length) / total);
        next.enqueue(chunk);
      },
      flush() {
        if (chunks.reduce((sum, chunk) => sum + chunk.length, 0) !== size) throw new Error(url);
        if (!navigator.serviceWorker?.controller) downloaded.set(url, new Blob(chunks));
      },
    });
  };

  return {
    downloaded,
    nameOf: (name) => files[name].url,
    async open(name) {
      const response = await fetch(files[name].url).catch(() => null);
      if (!response?.ok || !response.body)
        throw new StartError(say("file-missing", { file: files[name].url }));
      const bytes = response.body.pipeThrough(counted(files[name]));
      return name === "wasm" ? bytes : unzipped(bytes);
    },
  };
}

/** @param {(share: number) => void} onProgress @returns {Source} */
export function embeddedSource(onProgress) {
  const file = "lucie.html";
  const parsed = new Promise((resolve) => {
    if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", resolve);
    else resolve(null);
  });
  return {
    downloaded: new Map(),
    nameOf: () => file,
    async open(name) {
      await parsed;
      const holder = document.getElementById(`embedded-${name}`);
      holder?.remove();
      onProgress(1);
      return unzipped(new Blob([fromBase64(holder?.textContent ?? "")]).stream());
    },
  };
}

/** @param {ReadableStream} stream */
const unzipped = (stream) => stream.pipeThrough(new DecompressionStream("gzip"));

/** @param {string} text */
function fromBase64(text) {
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(text);
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}
