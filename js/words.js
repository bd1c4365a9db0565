// What the page says without the engine: the `page-` messages of py/lucie/words/.

let language = "en";
let words = WORDS.en;

export const spokenLanguage = () => language;

/** @param {string} name @param {Record<string, string | number>} values */
export const say = (name, values = {}) =>
  words[name].replace(/\{(\w+)\}/g, (_, variable) => `${values[variable]}`);

/** One after another, as the language joins them. @param {(string | false | undefined)[]} whole */
export const sentences = (...whole) => whole.filter(Boolean).join(words[":space"]);

/**
 * Say the page's fixed parts in a language.
 * @param {string} code @param {Record<string, string>} [loaded] Without it, only what a start needs.
 */
export function useWords(code, loaded = WORDS[code]) {
  language = code;
  words = Object.assign({}, WORDS.en, loaded);
  document.documentElement.lang = code;
  for (const [part, text] of marked("data-say")) part.textContent = text;
  for (const [part, text] of marked("data-say-label")) part.setAttribute("aria-label", text);
}

/** The page's first script has few words, and leaves the rest. @param {string} mark */
const marked = (mark) =>
  Array.from(
    document.querySelectorAll(`[${mark}]`),
    (part) => /** @type {const} */ ([part, words[part.getAttribute(mark) ?? ""]]),
  ).filter(([, text]) => text);
