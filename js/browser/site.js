// Where this page stands in the site. Its address is the site's root, then a language unless it is
// English, and then a game unless it is the first.

/** The single file has no site, and so is its own root. */
export const root = new URL(document.documentElement.dataset.root ?? "", location.href).href.split(
  /[?#]/,
)[0];

/** @param {string} path From the site's root. */
export const fromRoot = (path) => new URL(path, root).href;

export const pageFolders = location.pathname.slice(new URL(root).pathname.length).split("/");
export const pageGame = pageFolders.find((name) => BUILD.games.includes(name)) ?? "";

/** The game of a link, if it has a page of its own. @param {string} link */
export const gameOf = (link) =>
  BUILD.games.find((game) => link.split("&").includes(`game=${game}`)) ?? "";

/** @param {string} game @param {string} language */
export const pageAddress = (game, language = "en") =>
  root + (language === "en" ? "" : `${language}/`) + (game && `${game}/`);

/** Whether it asks for nothing, or only for a language. @param {string} link */
export const isBlank = (link) => link.split("&").every((field) => /^(lang=|$)/i.test(field));

/** What a visit opens with: the link after "#", or if that names no game, the page's own. */
export function firstLink(game = pageGame) {
  const link = location.hash.slice(1);
  return game && isBlank(link) ? [`game=${game}`, link].filter(Boolean).join("&") : link;
}
