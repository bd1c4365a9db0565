// Where the engine's module comes from: the offline store, the site, or the single file's text.

import { StartError } from "./failure.js";
import { cacheName, unpacked, unpackedKey } from "./module.js";
import { fromRoot, root } from "../browser/site.js";
import { say } from "../words.js";

/** @import {EngineFile} from "./module.js" */
/** @typedef {{module: WebAssembly.Module, downloaded?: Response}} Source With a copy to store. */

/** @param {EngineFile} file @param {(share: number) => void} onProgress @returns {Promise<Source>} */
export async function fromSite(file, onProgress) {
  const kept = await stored(file);
  if (kept) return { module: kept };
  const response = await fetch(fromRoot(file.url)).catch(() => null);
  if (!response?.ok || !response.body)
    throw new StartError(say("file-missing", { file: file.url }));
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, next) {
      onProgress((received += chunk.length) / file.size);
      next.enqueue(chunk);
    },
  });
  const downloaded = unpacked(response.body.pipeThrough(counter));
  return { module: await WebAssembly.compileStreaming(downloaded.clone()), downloaded };
}

/** @returns {Promise<Source>} */
export async function fromOwnText() {
  if (document.readyState === "loading") {
    await new Promise((parsed) => document.addEventListener("DOMContentLoaded", parsed));
  }
  const holder = document.getElementById("embedded-engine");
  holder?.remove();
  const xz = new Blob([fromBase64(holder?.textContent ?? "")]).stream();
  return { module: await WebAssembly.compileStreaming(unpacked(xz)) };
}

/** Null if there is none, or it has been damaged since. @param {EngineFile} file */
async function stored(file) {
  try {
    const kept = await caches.match(unpackedKey(file, root), { cacheName: cacheName(root) });
    return kept ? await WebAssembly.compileStreaming(kept) : null;
  } catch {
    return null;
  }
}

/** @param {string} text */
function fromBase64(text) {
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(text);
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}
