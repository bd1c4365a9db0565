// The licence of everything that is shipped.

import { readText } from "./files.js";

const fromPackage = (/** @type {string} */ name) => readText(`node_modules/${name}/LICENSE`);
const kept = (/** @type {string} */ name) => readText(`licenses/${name}.txt`);

export const FRENCH_SOURCE =
  "SVG-cards 4.0.2, Copyright (C) 2005 David Bellot, 2016, 2017 Huub de Beer, LGPL-2.1 or later. " +
  "Its source is the npm package svg-cards, and at https://github.com/htdebeer/SVG-cards. " +
  "Lucie's tools/courts.js cuts the twelve figures out, recolours them and makes bitmaps of them, and builds any other version in.";

/** A name is either in no language, or that of one of the page's messages. */
export function licences() {
  const { version } = JSON.parse(readText("node_modules/pyodide/package.json"));
  const pyodide =
    `The source of Pyodide ${version} is at https://github.com/pyodide/pyodide. Lucie ships its ` +
    "WebAssembly, with less code and with Python started, and a part of its library.\n\n";
  return [
    { name: "Lucie (MIT)", text: readText("LICENSE") },
    { name: `Pyodide ${version} (MPL-2.0)`, text: pyodide + kept("MPL-2.0") },
    { name: "licence-stacktrace", text: kept("stacktrace") },
    { name: "Python (PSF)", text: kept("python") },
    { name: "licence-included", text: kept("python-includes") },
    { name: "licence-emscripten", text: kept("emscripten") },
    { name: "xz-decompress (MIT)", text: kept("xz-decompress") },
    { name: "licence-french", text: `${FRENCH_SOURCE}\n\n${fromPackage("svg-cards")}` },
    { name: "licence-courts", text: fromPackage("@letele/playing-cards") },
    { name: "licence-type", text: fromPackage("@fontsource/literata") },
    { name: "licence-icons", text: fromPackage("lucide-static") },
  ];
}
