// The licence of everything that is shipped.

import { readText } from "./files.js";

const fromPackage = (/** @type {string} */ name) => readText(`node_modules/${name}/LICENSE`);
const kept = (/** @type {string} */ name) => readText(`licenses/${name}.txt`);

export function licences() {
  const { version } = JSON.parse(readText("node_modules/pyodide/package.json"));
  const pyodide =
    `The source of Pyodide ${version} is at https://github.com/pyodide/pyodide. Lucie ships it ` +
    "bundled and compiled, with a few Python modules replaced by those in tools/stand_ins.\n\n";
  return [
    { name: "Lucie (MIT)", text: readText("LICENSE") },
    { name: `Pyodide ${version} (MPL-2.0)`, text: pyodide + kept("MPL-2.0") },
    { name: "Python (PSF)", text: kept("python") },
    { name: "Software included in Python", text: kept("python-includes") },
    { name: "Emscripten and musl (MIT)", text: kept("emscripten") },
    { name: "Court pictures by Adrian Kennard (CC0)", text: fromPackage("@letele/playing-cards") },
    { name: "Literata type (OFL-1.1)", text: fromPackage("@fontsource/literata") },
    { name: "Lucide icons (ISC)", text: fromPackage("lucide-static") },
  ];
}
