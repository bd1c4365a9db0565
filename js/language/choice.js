// Which language the player wants: the link's, the page's, the one in Settings, or the browser's.

import { pageFolders } from "../browser/site.js";

/** The link's language lasts for the visit, unless Settings are changed after it. */
let linked = "";

/** Ours for a tag such as fr-CA: that very one, or else one of its language, or "". */
function known(/** @type {unknown} */ tag) {
  const parts = (/** @type {unknown} */ name) => `${name}`.toLowerCase().split(/[-_]/);
  const kin = Object.keys(WORDS).filter((code) => parts(code)[0] === parts(tag)[0]);
  return kin.find((code) => `${parts(code)}` === `${parts(tag)}`) ?? kin.sort()[0] ?? "";
}

/** "" where the address names none, and the player's own stands. */
export const pageLanguage = pageFolders.map(known).find(Boolean) ?? "";

const inAddress = () =>
  known(/[#?&]lang=([^&#]*)/i.exec(location.hash + "&" + location.search)?.[1]);

function inStorage() {
  try {
    // Release 2 kept it under the first of these, until the engine takes that in.
    const records = ["preferences", "settings"].map((key) => localStorage.getItem(`lucie:${key}`));
    return records.map((text) => JSON.parse(text ?? "{}").language).find(Boolean);
  } catch {
    return "";
  }
}

/** @param {string} [chosen] In Settings, as the engine has it. */
export const wantedLanguage = (chosen = inStorage()) =>
  [linked, chosen, ...navigator.languages, navigator.language].map(known).find(Boolean) ?? "en";

/** @param {string} code */
export const isLinkedTo = (code) => linked === code;

/** At the start. The history's entry knows it after a reload, when the address may not. */
export function readLinkedLanguage() {
  const kept = history.state?.lang;
  linked = typeof kept === "string" ? known(kept) : inAddress() || pageLanguage;
}

/** A new link may name another, but going back does not undo a choice. */
export function followLinkedLanguage() {
  if (typeof history.state?.lang !== "string") linked = inAddress() || linked;
  keepLinkedLanguage();
}

export function dropLinkedLanguage() {
  linked = "";
  keepLinkedLanguage();
}

export function keepLinkedLanguage() {
  history.replaceState(Object.assign({}, history.state, { lang: linked }), "");
}
