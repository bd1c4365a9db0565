// The address and the browser's history. Each entry remembers the game that it last showed, so
// that Back and a reload return to it. A review or a lesson has an entry for as long as it is open,
// so that Back closes it.

import { keepLinkedLanguage } from "../language/choice.js";

/** @import {View} from "../protocol.js" */
/** @import {Send} from "../start/engine.js" */

/** @type {View | null} While the entry of one that is no longer open is being left. */
let awaited = null;

/** @param {View} view */
const isOverGame = (view) => !!view.review || view.is_training;
const bare = () => location.href.split("#")[0];

/** @returns {{link: string, name?: string}} What the present entry asks for. */
export function destination() {
  const name = history.state?.game;
  return { link: location.hash.slice(1), name: typeof name === "string" ? name : undefined };
}

/** @param {Send} send */
export function listenToAddress(send) {
  const follow = () => send({ do: "link", ...destination() });
  // Both events may come for one step: the first serves old entries, and the second new ones.
  addEventListener("popstate", () => {
    const view = awaited;
    awaited = null;
    if (!view) return destination().name && follow();
    keepLinkedLanguage();
    if (isOverGame(view))
      history.pushState({ ...history.state, game: view.game, isOver: true }, "", bare());
    else if (view.game !== destination().name)
      history.replaceState({ ...history.state, game: view.game }, "", bare());
  });
  addEventListener("hashchange", () => destination().name || follow());
}

/** @param {View} view @param {View | null} before @param {boolean} isLinked The address led here. */
export function remember(view, before, isLinked) {
  if (awaited) return void (awaited = view);
  const isOwnStep = !!before && !isLinked;
  const [was, is] = [isOwnStep && isOverGame(before), isOverGame(view)];
  const address =
    isOwnStep && before.link !== view.link && view.game !== before.game ? bare() : undefined;
  if (isOwnStep && is && !was) {
    history.pushState({ ...history.state, game: view.game, isOver: true }, "", address);
  } else if (!is && history.state?.isOver) {
    awaited = view;
    history.back();
  } else if (view.game !== before?.game || isLinked) {
    history.replaceState({ ...history.state, game: view.game }, "", address);
  }
}
