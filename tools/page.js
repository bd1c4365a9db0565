// Fills index.html in, for the site or for the single file.

import { dataUrl, emblem, sprite } from "./art.js";
import { script } from "./bundle.js";
import { catalogue, pageWords } from "./catalogue.js";
import { readText, sha256 } from "./files.js";

/**
 * The page holds its own script and styles, so those can never be of another version.
 * @param {object} parts
 * @param {{files: unknown, catalogues: unknown}} parts.build The script's BUILD constant.
 * @param {string} parts.styles
 * @param {string} parts.head More markup for the head.
 * @param {string} [parts.translations] In the single file, as is `data`.
 * @param {string} [parts.data]
 */
export async function page({ build, styles, head, translations = "", data = "" }) {
  const english = catalogue().page;
  const guard = await script(
    "start/guard.js",
    {
      BUILD: build,
      WORDS: pageWords(["title", "description", "cannot-go-on", "try-again", "old-or-cut"]),
    },
    { target: "es2015" },
  );
  const main = await script("main.js", { BUILD: build, WORDS: { ...pageWords(), en: english } });
  const say = (/** @type {string} */ name, words = english) =>
    words[name].replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  // With no script, nothing can tell which language is wanted.
  const noscript = Object.entries(pageWords(["no-script", "no-script-advice"])).map(
    ([code, words]) =>
      `<p lang="${code}"><strong>${say("no-script", words)}</strong> ${say("no-script-advice", words)}</p>`,
  );
  const hash = (/** @type {string} */ text) => `'sha256-${sha256(text, "base64")}'`;
  const own = build.files ? ["'self'"] : [];
  const policy = {
    "default-src": build.files ? own : ["'none'"],
    "script-src": [...own, "'wasm-unsafe-eval'", hash(guard), hash(main)],
    "style-src": [...own, hash(styles)],
    "img-src": [...own, "data:"],
    "font-src": ["data:"],
    "object-src": ["'none'"],
    "base-uri": ["'none'"],
    "form-action": ["'none'"],
  };
  const policyText = Object.entries(policy).map((rule) => rule.flat().join(" "));

  /** @type {Record<string, string>} */
  const slots = {
    head: [
      `<meta http-equiv="Content-Security-Policy" content="${policyText.join("; ")}">`,
      `<title id="page-title" data-say="title">${say("title")}</title>`,
      `<meta name="description" content="${say("description")}">`,
      `<script>${guard}</script>`,
      `<link rel="icon" href="${dataUrl(emblem(0.84))}">`,
      `<style>${styles}</style>`,
      head,
    ].join("\n"),
    noscript: noscript.join("\n"),
    body: "",
    end: `${sprite()}\n${translations}<script>${main}</script>\n${data}`,
  };
  return readText("index.html")
    .replace(/data-say="([\w-]+)"[^>]*>/g, (tag, name) => tag + say(name))
    .replace(/data-say-label="([\w-]+)"/g, (mark, name) => `${mark} aria-label="${say(name)}"`)
    .replace(/<!-- build:(\w+) -->.*?<!-- \/build -->/gs, (_, name) => slots[name]);
}
