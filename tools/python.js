// Makes the two archives, the engine and the library that it needs, and tries them out.

import { loadPyodide } from "pyodide";
import { pack } from "../js/start/archive.js";
import { TRAMPOLINE, startPython } from "../js/start/python.js";
import { COMPILED, catalogue } from "./catalogue.js";
import { ROOT, filesIn, readBytes } from "./files.js";
import { trampoline } from "./interpreter.js";
import { licences } from "./licences.js";

/** @import {Entry} from "../js/start/archive.js" */

const NOT_DATA = /\.(py|pyc|ftl|typed)$|\/\./;

/** @param {Uint8Array<ArrayBuffer>} wasm The page's interpreter. */
export async function archives(wasm) {
  const pyodide = await loadPyodide();
  pyodide.mountNodeFS("/project", ROOT);
  pyodide.pyimport("sys").path.append("/project/tools");
  const freeze = pyodide.pyimport("freeze.archives");

  /** @type {[Row[], Row[], string[]]} */
  const [engineRows, libraryRows, imports] = freeze.page_modules().toJs();
  const engine = [...engineRows.map(entryOf), ...dataFiles()];
  const library = [
    ...libraryRows.map(entryOf),
    { name: TRAMPOLINE, bytes: trampoline() },
    { name: "licences.json", bytes: Buffer.from(JSON.stringify(licences())) },
  ];

  const module = await WebAssembly.compile(wasm);
  const rehearsal = entryOf(freeze.rehearsal().toJs());
  const ready = (/** @type {string} */ list) => entryOf(freeze.ready_patterns(list).toJs());
  /** @param {Entry} patterns @param {object} request */
  async function rehearse(patterns, request) {
    const handle = await startPython(
      module,
      [...library, ...engine, patterns, rehearsal],
      "rehearsal",
    );
    return handle(JSON.stringify(request));
  }
  const patterns = ready(await rehearse(ready("[]"), { step: "patterns" }));
  const modules = engineRows.map(([name]) => name);
  await rehearse(patterns, { step: "everything", modules, imports });
  return { library: pack(library), engine: pack([...engine, patterns]) };
}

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
