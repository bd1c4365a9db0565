// The licence of everything that is shipped.

import { catalogue } from "./catalogue.js";
import { readText } from "./files.js";

const fromPackage = (/** @type {string} */ name) => readText(`node_modules/${name}/LICENSE`);
const kept = (/** @type {string} */ name) => readText(`licenses/${name}.txt`);

export function licences() {
  const { version } = JSON.parse(readText("node_modules/pyodide/package.json"));
  const words = catalogue().page;
  const pyodide =
    `The source of Pyodide ${version} is at https://github.com/pyodide/pyodide. Lucie ships it ` +
    "bundled and compiled, with a few Python modules replaced by those in tools/stand_ins.\n\n";
  return [
    { name: "Lucie (MIT)", text: readText("LICENSE") },
    { name: `Pyodide ${version} (MPL-2.0)`, text: pyodide + kept("MPL-2.0") },
    { name: words["licence-stacktrace"], text: kept("stacktrace") },
    { name: "Python (PSF)", text: kept("python") },
    { name: words["licence-included"], text: kept("python-includes") },
    { name: words["licence-emscripten"], text: kept("emscripten") },
    { name: words["licence-courts"], text: fromPackage("@letele/playing-cards") },
    { name: words["licence-type"], text: fromPackage("@fontsource/literata") },
    { name: words["licence-icons"], text: fromPackage("lucide-static") },
  ];
}
