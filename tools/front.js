// The words of a game's page, as plain HTML, and what it tells search engines and link previews.

import { catalogue } from "./catalogue.js";
import { escaped } from "./markup.js";

/** @import {Block, Picture} from "../js/protocol.js" */
/**
 * @typedef {object} Article From tools/freeze/articles.py.
 * @property {string} game
 * @property {boolean} isFirst Its page is the language's own.
 * @property {string} title
 * @property {string} summary
 * @property {Picture} picture
 * @property {Block[]} blocks Its help.
 */
/** @typedef {{language: string, folder: string, head: string, text: string}} Front */

export const PREVIEW_SIZE = { width: 1200, height: 630 };

/** @param {string} language @param {Article} article */
const folderOf = (language, { game, isFirst }) =>
  (language === "en" ? "" : `${language}/`) + (isFirst ? "" : `${game}/`);

/**
 * Every page. The first is the site's root.
 * @param {Record<string, Article[]>} articles By language.
 * @param {string} address The site's, or "" if it is not known.
 * @returns {Front[]}
 */
export function fronts(articles, address) {
  const words = Object.fromEntries(
    Object.keys(articles).map((code) => [code, catalogue(code).page]),
  );
  const names = Object.entries(words).map(([code, said]) => [code, said["language"]]);
  return Object.entries(articles).flatMap(([language, games]) =>
    games.map((article) => {
      /** @type {Record<string, string>} */
      const values = { title: article.title, summary: article.summary };
      const say = (/** @type {string} */ name) =>
        escaped(words[language][name].replace(/\{(\w+)\}/g, (_, variable) => values[variable]));
      const page = { language, article, say, games, names };
      const folder = folderOf(language, article);
      return { language, folder, head: head(page, address), text: text(page) };
    }),
  );
}

/**
 * The pages again, under the names that people type for a language such as pt-BR: pt/ and pt-br/.
 * @param {Front[]} pages
 */
export function aliasesOf(pages) {
  const codes = pages.map(({ language }) => language);
  return pages.flatMap((page) =>
    [page.language.toLowerCase(), page.language.split("-")[0]]
      .filter((alias) => !codes.includes(alias))
      .map((alias) => ({ ...page, folder: page.folder.replace(page.language, alias) })),
  );
}

/**
 * @typedef {object} Page
 * @property {string} language
 * @property {Article} article
 * @property {(name: string) => string} say As HTML.
 * @property {Article[]} games
 * @property {string[][]} names Each language's code, and its name for itself.
 */

/** @param {Page} page @param {string} address */
function head({ language, article, say, names }, address) {
  const [title, description] = [say("front-title"), say("front-description")];
  const at = (/** @type {string} */ code) => escaped(address + folderOf(code, article));
  const { region, language: tongue } = new Intl.Locale(language).maximize();
  const graph = {
    type: "website",
    site_name: say("short-title"),
    locale: `${tongue}_${region}`,
    title,
    description,
    ...(address && {
      url: at(language),
      image: escaped(address + previewPath(article)),
      "image:width": PREVIEW_SIZE.width,
      "image:height": PREVIEW_SIZE.height,
      "image:alt": escaped(article.title),
    }),
  };
  const absolute = [
    `<link rel="canonical" href="${at(language)}">`,
    ...names.map(([code]) => `<link rel="alternate" hreflang="${code}" href="${at(code)}">`),
    `<link rel="alternate" hreflang="x-default" href="${at("en")}">`,
    '<meta name="twitter:card" content="summary_large_image">',
  ];
  return [
    `<title>${title}</title>`,
    `<meta name="description" content="${description}">`,
    ...Object.entries(graph).map(([name, is]) => `<meta property="og:${name}" content="${is}">`),
    ...(address ? absolute : []),
  ].join("\n");
}

/** @param {Page} page */
function text({ language, article, say, games, names }) {
  const others = games
    .filter((other) => other !== article)
    .map(
      (other) =>
        `<li><a href="./${folderOf(language, other)}">${picture(other.picture)}<span><b>${escaped(other.title)}</b> ${escaped(other.summary)}</span></a></li>`,
    );
  // An address without a language leaves it to the browser, so English has to be asked for.
  const translations = names
    .filter(([code]) => code !== language)
    .map(
      ([code, name]) =>
        `<li><a href="./${folderOf(code, article)}${code === "en" ? "#lang=en" : ""}" lang="${code}" hreflang="${code}">${escaped(name)}</a></li>`,
    );
  return `<div id="front-text" lang="${language}" data-game="${article.isFirst ? "" : article.game}">
<button id="way-down" type="button">${say("front-down")}<svg class="icon" aria-hidden="true"><use href="#icon-chevron-down"/></svg></button>
<header>${picture(article.picture)}<h1 id="front-title">${escaped(article.title)}</h1>
<p>${escaped(article.summary)}</p><p><strong>${say("front-promise")}</strong></p></header>
<article>${article.blocks.map(block).join("\n")}</article>
<nav aria-labelledby="front-games"><h2 id="front-games">${say("front-games")}</h2>
<ul class="other-games">${others.join("\n")}</ul></nav>
<nav aria-label="${say("front-languages")}"><ul class="other-languages">${translations.join("")}</ul></nav>
</div>`;
}

/** @param {Block} part */
function block(part) {
  if (part.kind === "heading") return `<h2>${escaped(part.text)}</h2>`;
  if (part.kind === "text") return `<p>${escaped(part.text)}</p>`;
  if (part.kind === "picture") return picture(part.picture);
  if (part.kind !== "list") throw new Error(`A game's page cannot show a ${part.kind}.`);
  return `<ol>${part.items.map((item) => `<li>${escaped(item)}</li>`).join("")}</ol>`;
}

/** The text beside it says the same. The indices are drawn by the style sheet, so as not to be
 * taken for words. @param {Picture} parts */
function picture(parts) {
  const drawn = parts.map((part) =>
    typeof part === "string"
      ? `<span data-sign="${escaped(part)}"></span>`
      : `<span>${part.map(({ index = "", suit }) => `<i class="in-${suit}" data-sign="${escaped(index)}"><svg><use href="#suit-${suit}"/></svg><svg><use href="#suit-${suit}"/></svg></i>`).join("")}</span>`,
  );
  return `<span class="sketch" aria-hidden="true">${drawn.join("")}</span>`;
}

/** @param {Article} article */
export const previewPath = ({ game }) => `previews/${game}.png`;

/** @param {Front[]} pages @param {string} address */
export const sitemap = (pages, address) => `<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
${pages.map(({ folder }) => `<url><loc>${escaped(address + folder)}</loc></url>`).join("\n")}
</urlset>
`;

/** The build setting, ending in a slash; "" without it. */
export function siteAddress(setting = process.env.LUCIE_URL) {
  if (!setting) return "";
  if (!/^https?:\/\/[^\s?#]+$/.test(setting) || !URL.canParse(setting)) {
    throw new Error(`LUCIE_URL must be like https://example.org/lucie/, and is "${setting}".`);
  }
  return new URL(setting).href.replace(/\/?$/, "/");
}
