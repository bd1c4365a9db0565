// The engine's WebAssembly module. It travels as xz, and is kept unpacked for offline use.
// The page and the service worker both use this.

import { XzReadableStream } from "xz-decompress";

/** @typedef {{url: string, size: number, unpackedHash: string}} EngineFile */

const WASM = { headers: { "Content-Type": "application/wasm" } };

/** Each copy of the site has its own cache, since many may share an origin. @param {string} root */
export const cacheName = (root) => `lucie:${new URL(root).pathname}`;

/** @param {EngineFile} file @param {string} root */
export const unpackedKey = ({ url }, root) => new URL(`${url}.wasm`, root).href;

/** @param {ReadableStream<Uint8Array>} xz */
export const unpacked = (xz) => new Response(new XzReadableStream(xz), WASM);

/**
 * Store the module, or throw if it is not the one that was built.
 * @param {EngineFile} file @param {string} root @param {Response} module
 */
export async function keepUnpacked(file, root, module) {
  const bytes = await module.arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  const hash = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  if (hash !== file.unpackedHash) throw new Error(`${file.url} is not as it was built`);
  const cache = await caches.open(cacheName(root));
  await cache.put(unpackedKey(file, root), new Response(bytes, WASM));
}
