// Compiles a Fluent catalogue into plain data, so that neither the engine nor the page needs a
// parser. Run by itself, it renews the library's copy; with --check, it fails if that is stale;
// with --print and a language, and perhaps another folder, it prints that one.

import * as fluent from "@fluent/syntax";
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { ROOT, filesIn, readText } from "./files.js";

/**
 * py/lucie/words/catalogue.py reads these.
 * @typedef {string | Part[]} Pattern
 * @typedef {(
 *   string
 *   | {variable: string, is_ordinal?: true}
 *   | {message: string}
 *   | {call: string, of: string, options: Record<string, string>}
 *   | {select: Part, variants: Record<string, Pattern>, otherwise: string}
 * )} Part
 */

export const COMPILED = "lucie/words/en.json"; // within py/
const PAGE = "page-"; // begins the messages that are said without the engine

const FOLDER = "py/lucie/words";
const OF_CARDS = ["CARD", "RANK", "SUIT", "ALL", "ANY", "EITHER"];
const UNSPACED = ["Jpan", "Hans", "Hant"]; // scripts with no space between words or sentences

// The page's messages that may be said before a translation has loaded, or because it cannot.
const EARLY = `language title short-title controls table undo redo hint new today menu time
  starting fetching resuming cannot-go-on try-again old-or-cut no-wasm file-missing file-damaged
  no-memory stalled engine-failed language-failed`.split(/\s+/);

/** A file is all that a language needs. English comes first. */
export const languages = () => [
  ...new Set([
    "en",
    ...filesIn(FOLDER, ".ftl")
      .map((file) => file.replace(".ftl", ""))
      .sort(),
  ]),
];

/** Some of the page's words, in every language. @param {string[]} names */
export const pageWords = (names = EARLY) =>
  Object.fromEntries(
    languages().map((language) => {
      const { page } = catalogue(language);
      return [language, Object.fromEntries(names.map((name) => [name, page[name]]))];
    }),
  );

/** The page's words fall back to English here, and the engine's as they are said. */
export function catalogue(language = "en") {
  const all = Object.entries(compiled(language));
  const lines = all
    .filter(([id]) => !id.startsWith(PAGE))
    .map(([id, value]) => `${JSON.stringify(id)}: ${JSON.stringify(value)}`);
  const page = Object.entries({ ...messagesOf("en"), ...messagesOf(language) }).filter(([id]) =>
    id.startsWith(PAGE),
  );
  /** @type {[string, string][]} */
  const words = page.map(([id, pattern]) => [id.slice(PAGE.length), plain(pattern)]);
  return {
    engine: `{\n${lines.join(",\n")}\n}\n`,
    page: Object.fromEntries([...words, [":space", spaceIn(language)]]),
  };
}

/** All of a language, the page's messages too, with no help from English. @param {string} language */
export function compiled(language, folder = FOLDER) {
  const messages = messagesOf(language, folder);
  const numbers = new Intl.NumberFormat(language);
  const hasOrdinals = JSON.stringify(messages).includes('"is_ordinal"');
  return {
    ":plurals": categories(language, "cardinal"),
    ":ordinals": hasOrdinals ? categories(language, "ordinal") : "",
    ":thousands": numbers.formatToParts(10_000)[1].value.replace("\u202f", "\u00a0"), // in the font
    ":grouped_from": numbers.formatToParts(1_000).length > 1 ? 1_000 : 10_000,
    ":space": spaceIn(language),
    ...messages,
  };
}

/**
 * Those of 0 to 199. The engine takes a greater number by its last two digits.
 * @param {string} language @param {Intl.PluralRuleType} type
 */
function categories(language, type) {
  const rules = new Intl.PluralRules(language, { type });
  return Array.from({ length: 200 }, (_, number) => rules.select(number)).join(" ");
}

/** What stands between sentences, and for a line break in the file. @param {string} language */
const spaceIn = (language) =>
  UNSPACED.includes(new Intl.Locale(language).maximize().script ?? "") ? "" : " ";

/** @type {Map<string, Record<string, Pattern>>} */
const parsed = new Map();

/** Each message by its name, and each attribute as "message.attribute". @param {string} language */
function messagesOf(language, folder = FOLDER) {
  const path = `${folder}/${language}.ftl`;
  const known = parsed.get(path);
  if (known) return known;
  /** @type {Record<string, Pattern>} */
  const messages = {};
  const source = readFileSync(resolve(ROOT, path), "utf8");
  const space = spaceIn(language);
  for (const entry of fluent.parse(source, {}).body) {
    if (entry instanceof fluent.BaseComment) continue;
    if (!(entry instanceof fluent.Message)) {
      const start = source.slice(entry.span?.start).split("\n")[0];
      throw new Error(`${path}: this is not a well-formed message: ${start}`);
    }
    const { id, value, attributes } = entry;
    if (id.name in messages) throw new Error(`${path}: ${id.name} is defined twice`);
    if (value) messages[id.name] = pattern(value, space);
    for (const part of attributes) {
      messages[`${id.name}.${part.id.name}`] = pattern(part.value, space);
    }
  }
  parsed.set(path, messages);
  return messages;
}

/** @param {fluent.Pattern} source @param {string} space @returns {Pattern} */
function pattern({ elements }, space) {
  const parts = elements.map((element) =>
    element instanceof fluent.TextElement
      ? element.value.replaceAll("\n", space)
      : part(element, space),
  );
  return parts.every((each) => typeof each === "string") ? parts.join("") : parts;
}

/** @param {fluent.Expression | fluent.Placeable} node @param {string} space @returns {Part} */
function part(node, space) {
  if (node instanceof fluent.Placeable) return part(node.expression, space);
  if (node instanceof fluent.StringLiteral) return node.parse().value;
  if (node instanceof fluent.VariableReference) return { variable: node.id.name };
  if (node instanceof fluent.MessageReference) {
    return { message: node.id.name + (node.attribute ? `.${node.attribute.name}` : "") };
  }
  if (node instanceof fluent.SelectExpression) {
    const keyOf = (/** @type {fluent.Variant} */ { key }) =>
      key instanceof fluent.Identifier ? key.name : key.value;
    return {
      select: part(node.selector, space),
      variants: Object.fromEntries(node.variants.map((v) => [keyOf(v), pattern(v.value, space)])),
      otherwise: node.variants.filter((variant) => variant.default).map(keyOf)[0],
    };
  }
  if (node instanceof fluent.FunctionReference) {
    const { positional, named } = node.arguments;
    const options = Object.fromEntries(named.map(({ name, value }) => [name.name, value.value]));
    if (positional[0] instanceof fluent.VariableReference) {
      const [call, variable] = [node.id.name, positional[0].id.name];
      const asked = `${Object.entries(options)}`;
      if (OF_CARDS.includes(call)) return { call, of: variable, options };
      if (call === "NUMBER") {
        if (!asked) return { variable };
        if (asked === "type,ordinal") return { variable, is_ordinal: true };
        if (asked === "useGrouping,false") return { call: "DIGITS", of: variable, options: {} };
      }
    }
  }
  throw new Error(`Lucie's messages cannot hold ${fluent.serializeExpression(node)}`);
}

/** The page fills in variables, and does nothing more. @param {Pattern} source */
function plain(source) {
  if (typeof source === "string") return source;
  const parts = source.map((each) => {
    if (typeof each === "string") return each;
    if ("variable" in each) return `{${each.variable}}`;
    throw new Error(`A "${PAGE}" message holds text and variables alone: ${JSON.stringify(each)}`);
  });
  return parts.join("");
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const { engine } = catalogue();
  const [option, language, folder] = process.argv.slice(2);
  if (option === "--print") console.log(JSON.stringify(compiled(language, folder)));
  else if (option !== "--check") writeFileSync(join(ROOT, "py", COMPILED), engine);
  else if (readText(`py/${COMPILED}`) !== engine) {
    console.error(`py/${COMPILED} is out of date. Run ./build.sh format`);
    process.exitCode = 1;
  }
}
