// Sets the site up to work offline, where the browser allows it.

import { fromRoot, root } from "./site.js";
import { keepUnpacked } from "../start/module.js";

export const worksOffline = () => !BUILD.engine || !!navigator.serviceWorker?.controller;

/** @param {Response} [downloaded] The engine's module, which the worker need not fetch again. */
export async function goOffline(downloaded) {
  if (!BUILD.engine) return;
  try {
    if (downloaded) await keepUnpacked(BUILD.engine, root, downloaded);
    const registration = await navigator.serviceWorker.register(fromRoot("sw.js"));
    // An installed game may stay open for weeks, with no visit to look for an update.
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) registration.update().catch(() => {});
    });
  } catch {
    // No service workers, no caches or no room: the game plays on, online only.
  }
}
