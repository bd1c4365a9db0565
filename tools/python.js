// Makes the page's module, from the engine and the library that it needs, and tries it out.
// It also asks the engine for the text of the pages.

import { loadPyodide } from "pyodide";
import { COMPILED, catalogue, languages } from "./catalogue.js";
import { ROOT, filesIn, readBytes } from "./files.js";
import { licences } from "./licences.js";
import { snapshot, startPython } from "./snapshot.js";

/** @import {Entry} from "./snapshot.js" */

const NOT_DATA = /\.(py|pyc|ftl|typed)$|\/\./;

/** Stock Pyodide, with the project in reach. */
export async function buildPython() {
  // Columns serve only to underline source text in a traceback, and the page has none.
  const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
  pyodide.mountNodeFS("/project", ROOT);
  pyodide.pyimport("sys").path.extend(["/project/tools", "/project/py"]);
  pyodide.pyimport("sys").dont_write_bytecode = true;
  return pyodide;
}

/** @typedef {Awaited<ReturnType<typeof buildPython>>} Python */

/** @param {Python} pyodide @returns {Record<string, import("./front.js").Article[]>} By language. */
export function articles(pyodide) {
  const ask = pyodide.pyimport("freeze.articles").articles;
  return Object.fromEntries(
    languages().map((code) => [code, JSON.parse(ask(catalogue(code).engine))]),
  );
}

/** @param {Python} pyodide */
export async function pageModule(pyodide) {
  const freeze = pyodide.pyimport("freeze.modules");

  /** @type {[Row[], Row[], string[]]} */
  const [engine, library, imports] = freeze.page_modules().toJs();
  const entries = [...[...engine, ...library].map(entryOf), ...dataFiles()];
  const modules = engine.map(([name]) => name);

  const { call, find } = await startPython([...entries, entryOf(freeze.rehearsal().toJs())]);
  call(find("rehearsal", "handle"), JSON.stringify({ modules, imports }));
  return snapshot(entries, modules, { licences: Buffer.from(JSON.stringify(licences())) });
}

/**
 * As xz, which stock Pyodide can write.
 * @param {Python} pyodide @param {Uint8Array} bytes @param {number} effort From 0 to 9.
 */
export const packed = (pyodide, bytes, effort) =>
  Buffer.from(pyodide.pyimport("freeze.packing").packed(new Uint8Array(bytes), effort).toJs());

/** @typedef {[string, Uint8Array, boolean]} Row */

/** @param {Row} row @returns {Entry} */
const entryOf = ([name, bytes, isPackage]) => ({ name, bytes, isPackage });

/** The files beside the modules, with the catalogue compiled afresh. @returns {Entry[]} */
function dataFiles() {
  return filesIn("py/lucie", "")
    .map((path) => `lucie/${path}`)
    .filter((name) => /\.\w+$/.test(name) && !NOT_DATA.test(name))
    .map((name) => ({
      name,
      bytes: name === COMPILED ? Buffer.from(catalogue().engine) : readBytes(`py/${name}`),
    }));
}
