// Writes the site to dist/, and the whole game to dist/lucie.html.
// With --draft it is done sooner, and the download is larger.

import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { EXPORTS } from "../js/start/python.js";
import { artSheet, icons } from "./art.js";
import { script, styleSheet } from "./bundle.js";
import { catalogue, languages } from "./catalogue.js";
import { englishCourts, frenchCourts } from "./courts.js";
import { ROOT, readText, sha256 } from "./files.js";
import { aliasesOf, fronts, previewPath, siteAddress, sitemap } from "./front.js";
import { licences } from "./licences.js";
import { pages } from "./page.js";
import { preview } from "./previews.js";
import { articles, buildPython, packed, pageModule } from "./python.js";
import { trimmed } from "./wasm.js";

/** @type {Map<string, string | Uint8Array>} */
const site = new Map();

/** Add a file under a name that tells its content. */
function asset(/** @type {string} */ name, /** @type {string | Uint8Array} */ content) {
  const url = `assets/${name.replace(".", `.${sha256(content, "hex").slice(0, 10)}.`)}`;
  site.set(url, content);
  return { url, size: Buffer.byteLength(content) };
}

const isDraft = process.argv.includes("--draft");
const address = siteAddress();
const pyodide = await buildPython();
const [whole, english, styles, [apple, small, large]] = await Promise.all([
  pageModule(pyodide),
  englishCourts(),
  styleSheet(),
  icons([180, 192, 512]),
]);
const wasm = isDraft ? whole : await trimmed(whole, EXPORTS);
const xz = packed(pyodide, wasm, isDraft ? 0 : 6);

// It goes by a name that no server will try to unpack or pack again.
const engine = { ...asset("engine.bin", xz), unpackedHash: sha256(wasm, "hex") };
site.delete(engine.url); // until the list for offline use is made, since it is stored unpacked
const translations = languages()
  .slice(1)
  .map((code) => {
    const { page, engine } = catalogue(code);
    return { code, text: JSON.stringify({ page, engine: JSON.parse(engine) }) };
  });
const catalogues = Object.fromEntries(
  translations.map(({ code, text }) => [code, asset(`words-${code}.json`, text).url]),
);
const words = catalogue().page;
const manifest = {
  name: words.title,
  short_name: words["short-title"],
  start_url: "./",
  scope: "./",
  display: "standalone",
  background_color: "#17423f",
  theme_color: "#0f2e2d",
  icons: Object.entries({ 192: small, 512: large }).flatMap(([size, png]) => {
    const icon = {
      src: asset(`icon-${size}.png`, png).url,
      sizes: `${size}x${size}`,
      type: "image/png",
    };
    return [icon, { ...icon, purpose: "maskable" }];
  }),
};
site.set("manifest.webmanifest", JSON.stringify(manifest));
const sheets = { "art.css": artSheet() + english, "french-courts.css": frenchCourts() };
const sheetUrls = Object.entries(sheets).map(([name, text]) => `./${asset(name, text).url}`);
const head = [
  ...sheetUrls.map((url) => `<link rel="preload" as="style" href="${url}">`),
  '<link rel="manifest" href="./manifest.webmanifest">',
  `<link rel="apple-touch-icon" href="./${asset("icon-180.png", apple).url}">`,
].join("\n");
const late = sheetUrls.map((url) => `<link rel="stylesheet" href="${url}">`).join("\n");

const texts = articles(pyodide);
const games = texts.en.filter(({ isFirst }) => !isFirst).map(({ game }) => game);
const firstGame = texts.en.find(({ isFirst }) => isFirst)?.game;
const [home, ...others] = fronts(texts, address);

const version = readText("py/lucie/__init__.py").match(/__version__ = "(.*)"/)?.[1];
const unnamed = (await pages({ build: { engine, catalogues, games }, styles, head, late }))(home);
const build = {
  id: sha256(unnamed, "hex").slice(0, 8),
  version,
  engine,
  catalogues,
  games,
  firstGame,
};
const page = await pages({ build, styles, head, late });
const index = page(home);
site.set("./", index);

const PRECACHE = Object.fromEntries(
  [...site].map(([name, content]) => [name, `sha256-${sha256(content, "base64")}`]),
);
const SPARE_PAGE = asset("page.bin", index).url; // fetched only from a host that rewrites HTML
const aliases = aliasesOf(others);
const FOLDERS = [home, ...others, ...aliases].map(({ folder }) => folder);
site.set("sw.js", await script("worker/sw.js", { PRECACHE, ENGINE: engine, SPARE_PAGE, FOLDERS }));

// From here on, nothing is stored for offline use.
site.set(engine.url, xz);
for (const front of [...others, ...aliases]) site.set(`${front.folder}index.html`, page(front));
if (address) {
  site.set("sitemap.xml", sitemap([home, ...others], address));
  for (const article of texts.en) {
    site.set(previewPath(article), preview(article.picture, words["short-title"]));
  }
}
site.set("built.js", "// The index.html of a checkout looks for this file.\n");
site.set(
  "licenses.txt",
  licences()
    .map(({ name, text }) => `# ${words[name] ?? name}\n\n${text}`)
    .join("\n\n"),
);

const embedded = (/** @type {string} */ name, /** @type {string} */ text) =>
  `<script type="text/plain" id="embedded-${name}">${text.replaceAll("<", "\\u003c")}</script>\n`;
const single = {
  build: { ...build, engine: null, catalogues: {}, games: [] },
  styles: [styles, ...Object.values(sheets)].join("\n"),
  head: "",
  translations: translations.map(({ code, text }) => embedded(code, text)).join(""),
  data: embedded("engine", xz.toString("base64")),
};
site.set("lucie.html", (await pages(single))());

const dist = join(ROOT, "dist");
rmSync(dist, { recursive: true, force: true });
for (const [name, content] of site) {
  const path = join(dist, name === "./" ? "index.html" : name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}
console.log("Built dist/ and dist/lucie.html");
