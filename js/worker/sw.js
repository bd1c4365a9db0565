// The service worker. Files are cached under names that tell their content, and a worker serves
// the page of its own version only once it holds every file of that version. A page loads all
// but its other languages at its start, and those are kept for it, so a new worker can take over
// without disturbing a game.

import { relocated } from "./relocate.js";
import { cacheName, keepUnpacked, unpacked, unpackedKey } from "../start/module.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = worker.registration.scope;
const CACHE = cacheName(scope);
const PAGE = "./";
const ASSETS = "assets/";
const HTML = { headers: { "Content-Type": "text/html; charset=utf-8" } };
const LAST_LIST = new URL("last-version.json", scope).href;

/** Assets have their hash in their name. The page and the manifest get theirs added. */
function keyOf(/** @type {string} */ name) {
  const hash = name.startsWith(ASSETS) ? "" : `?${encodeURIComponent(PRECACHE[name])}`;
  return new URL(name + hash, scope).href;
}

/** A file from the cache, which is refilled if it lacks it. @param {string} name */
async function obtain(name) {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(keyOf(name));
  if (kept) return kept;
  const get = (/** @type {RequestCache} */ mode) =>
    fetch(new URL(name, scope), { cache: mode, integrity: PRECACHE[name] });
  // The browser's own copy spares a download; the hash says whether it is the right one.
  const response = await get("force-cache")
    .catch(() => get("reload"))
    .catch((fault) => (name === PAGE ? sparePage() : Promise.reject(fault)));
  await cache.put(keyOf(name), response.clone());
  return response;
}

/** The page reads it from the cache by itself. */
async function obtainEngine() {
  if (await caches.match(unpackedKey(ENGINE, scope), { cacheName: CACHE })) return;
  const get = async (/** @type {RequestCache} */ mode) => {
    const { body } = await fetch(new URL(ENGINE.url, scope), { cache: mode });
    await keepUnpacked(ENGINE, scope, unpacked(body ?? new Blob().stream()));
  };
  await get("force-cache").catch(() => get("reload"));
}

/** Some hosts add to every HTML file, which changes its hash. This copy does not look like one. */
async function sparePage() {
  const spare = await fetch(new URL(SPARE_PAGE, scope), { integrity: PRECACHE[PAGE] });
  return new Response(await spare.blob(), HTML);
}

/** The pages differ only in the text for newcomers, so one serves for all. @param {string} folder */
async function pageIn(folder) {
  const page = await obtain(PAGE);
  return folder ? new Response(relocated(await page.text(), folder), HTML) : page;
}

/** Drop the files of all versions but this and the last, which a tab may still be loading. */
async function tidy() {
  const cache = await caches.open(CACHE);
  const current = [...Object.keys(PRECACHE).map(keyOf), unpackedKey(ENGINE, scope)];
  const last = (await (await cache.match(LAST_LIST))?.json()) ?? [];
  for (const { url } of await cache.keys()) {
    if (!current.includes(url) && !last.includes(url)) await cache.delete(url);
  }
  await cache.put(LAST_LIST, new Response(JSON.stringify(current)));
}

async function install() {
  // Wait for all, so that what did arrive is kept for the next try.
  const results = await Promise.allSettled([...Object.keys(PRECACHE).map(obtain), obtainEngine()]);
  if (results.some(({ status }) => status === "rejected")) throw new Error("incomplete version");
  await worker.skipWaiting();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) =>
  event.waitUntil(tidy().then(() => worker.clients.claim())),
);

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.split(/[?#]/)[0];
  if (request.method !== "GET" || !path.startsWith(scope)) return;
  const name = path.slice(scope.length).replace(/index\.html$/, "");
  if (FOLDERS.includes(name)) {
    if (request.mode !== "navigate") return; // a script wants that page's own text
    event.respondWith(pageIn(name).catch(() => fetch(request)));
  } else if (FOLDERS.includes(`${name}/`)) {
    event.respondWith(Response.redirect(`${path}/`));
  } else if (Object.hasOwn(PRECACHE, name)) {
    event.respondWith(obtain(name).catch(() => fetch(request)));
  } else if (name.startsWith(ASSETS)) {
    const older = caches.match(path, { cacheName: CACHE }).catch(() => undefined);
    event.respondWith(older.then((kept) => kept ?? fetch(request)));
  }
});
