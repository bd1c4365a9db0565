// The rules, tips and links that stand below a newcomer's table, until the first move.

import { isBlank, pageAddress } from "../browser/site.js";
import { byId } from "../dom.js";
import { followLinkedLanguage, isLinkedTo, wantedLanguage } from "../language/choice.js";

const html = document.documentElement;
/** The game whose text is wanted, as `gameOf` names it, and the page that has it. */
const wanted = { game: "", address: "" };

/** guard.js has decided this, before anything was painted. */
export const isFrontShowing = () => html.classList.contains("reading");

/** @param {string} game @param {string} language */
export function showFront(game, language) {
  followText(game, language);
  // A link to this very address is a reload, which would return to the game that was picked here.
  byId("front").addEventListener("click", ({ target }) => {
    const link = target instanceof Element && target.closest("a");
    if (link && link.href === location.href) history.replaceState(null, "");
  });
  addEventListener("hashchange", () => {
    if (!isBlank(location.hash.slice(1))) return leaveFront();
    followLinkedLanguage();
    followText(wanted.game, wantedLanguage());
  });
}

/** Have the text be that of this game, in this language. @param {string} game @param {string} language */
export function followText(game, language) {
  if (!isFrontShowing()) return;
  const address = pageAddress(game, language);
  const text = byId("front-text");
  if (address !== wanted.address) {
    Object.assign(wanted, { game, address });
    const isOtherGame = text.dataset.game !== game;
    text.classList.toggle("outdated", isOtherGame);
    // Another language is better than no text, but another game's rules are not.
    if (isOtherGame || text.lang !== language) {
      fetchText(address).catch(() => isOtherGame && address === wanted.address && leaveFront());
    }
  }
  carryLanguage();
}

export function leaveFront() {
  if (isFrontShowing()) scrollTo(0, 0);
  html.classList.remove("reading");
  document.getElementById("front")?.remove();
  for (const id of ["stage", "failure"]) byId(id).setAttribute("role", "main"); // only one shows
}

/** @param {string} address */
async function fetchText(address) {
  const page = new DOMParser().parseFromString(await (await fetch(address)).text(), "text/html");
  const text = page.getElementById("front-text");
  if (!text) throw new Error(`${address} has no text`);
  if (address !== wanted.address || !isFrontShowing()) return;
  for (const link of text.querySelectorAll("a")) {
    link.href = new URL(link.getAttribute("href") ?? "", address).href;
  }
  byId("front-text").replaceWith(text);
  document.title = page.title;
  carryLanguage();
}

/** An English page's address names no language, so a choice of English must travel with it. */
function carryLanguage() {
  for (const link of byId("front").querySelectorAll("a")) {
    if (!link.hreflang) link.hash = isLinkedTo("en") ? "lang=en" : "";
  }
}
