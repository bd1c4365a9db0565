// Fills index.html in, for the site or for the single file.

import { dataUrl, emblem, sprite } from "./art.js";
import { script } from "./bundle.js";
import { catalogue, languages, pageWords } from "./catalogue.js";
import { relocated } from "../js/worker/relocate.js";
import { readText, sha256 } from "./files.js";
import { escaped } from "./markup.js";

/**
 * A page holds its own script and styles, so those can never be of another version.
 * @param {object} parts
 * @param {Record<string, unknown>} parts.build The script's BUILD constant.
 * @param {string} parts.styles
 * @param {string} parts.head More markup for the head.
 * @param {string} [parts.late] Markup for which the text need not wait, but the script must.
 * @param {string} [parts.translations] In the single file, as is `data`.
 * @param {string} [parts.data]
 * @returns {Promise<(front?: import("./front.js").Front) => string>} The single file has no front.
 */
export async function pages({ build, styles, head, late = "", translations = "", data = "" }) {
  const words = Object.fromEntries(languages().map((code) => [code, catalogue(code).page]));
  const guard = await script(
    "start/guard.js",
    {
      BUILD: build,
      WORDS: pageWords(["cannot-go-on", "try-again", "old-or-cut"]),
    },
    { target: "es2015" },
  );
  const main = await script("main.js", { BUILD: build, WORDS: { ...pageWords(), en: words.en } });
  const say = (/** @type {string} */ name, code = "en") => escaped(words[code][name]);
  const noScript = (/** @type {string} */ code) =>
    `<p lang="${code}"><strong>${say("no-script", code)}</strong> ${say("no-script-advice", code)}</p>`;
  const hash = (/** @type {string} */ text) => `'sha256-${sha256(text, "base64")}'`;
  const own = build.engine ? ["'self'"] : [];
  const policy = {
    "default-src": build.engine ? own : ["'none'"],
    "script-src": [...own, "'wasm-unsafe-eval'", hash(guard), hash(main)],
    "style-src": [...own, hash(styles)],
    "img-src": [...own, "data:"],
    "font-src": ["data:"],
    "object-src": ["'none'"],
    "base-uri": ["'none'"],
    "form-action": ["'none'"],
  };
  const policyText = Object.entries(policy).map((rule) => rule.flat().join(" "));

  const symbols = sprite();

  /** @param {import("./front.js").Front} front */
  const frontPart = ({ language, folder, text }) => `<main id="front" aria-labelledby="front-title">
${text}
${folder ? "" : `<noscript>${languages().slice(1).map(noScript).join("\n")}</noscript>`}
<noscript id="front-bar">${noScript(language)}</noscript></main>`;

  return (front) => {
    const code = front?.language ?? "en";
    const worded = (/** @type {string} */ markup) =>
      markup
        .replace(/data-say="([\w-]+)"[^>]*>/g, (tag, name) => tag + say(name, code))
        .replace(
          /data-say-label="([\w-]+)"/g,
          (at, name) => `${at} aria-label="${say(name, code)}"`,
        );
    /** @type {Record<string, string>} */
    const slots = {
      head: [
        `<meta http-equiv="Content-Security-Policy" content="${policyText.join("; ")}">`,
        front?.head ?? `<title>${say("title")}</title>`,
        `<script>${guard}</script>`,
        `<link rel="icon" href="${dataUrl(emblem(0.84))}">`,
        `<style>${styles}</style>`,
        head,
      ].join("\n"),
      // With no script, nothing can tell the single file which language is wanted.
      front: front
        ? frontPart(front)
        : `<noscript><div class="start">${languages().map(noScript).join("\n")}</div></noscript>`,
      sprite: symbols,
      body: "",
      end: `${late}\n${translations}<script>${main}</script>\n${data}`,
    };
    const page = worded(readText("index.html")).replace(
      /<!-- build:(\w+) -->.*?<!-- \/build -->/gs,
      (_, name) => slots[name],
    );
    if (!front) return page;
    const opening = `<html lang="${code}" class="reading" data-root="./">`;
    return relocated(page.replace(/<html.*?>/, opening), front.folder);
  };
}
