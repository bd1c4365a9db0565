// The address and the browser's history. Each entry remembers the game that it last showed, so
// that Back and a reload return to it.

/** @import {View} from "../protocol.js" */
/** @import {Send} from "../start/engine.js" */

/** @returns {{link: string, name?: string}} What the present entry asks for. */
export function destination() {
  const name = history.state?.game;
  return { link: location.hash.slice(1), name: typeof name === "string" ? name : undefined };
}

/** @param {Send} send */
export function listenToAddress(send) {
  const follow = () => send({ do: "link", ...destination() });
  // Both events may come for one step: the first serves old entries, and the second new ones.
  addEventListener("popstate", () => destination().name && follow());
  addEventListener("hashchange", () => destination().name || follow());
}

/** @param {View} view @param {View | null} before @param {boolean} isLinked The address led here. */
export function remember(view, before, isLinked) {
  if (view.game === before?.game && !isLinked) return;
  const hasMovedOn = before && before.link !== view.link && !isLinked;
  history.replaceState(
    { ...history.state, game: view.game },
    "",
    hasMovedOn ? location.href.split("#")[0] : undefined,
  );
}
