// Makes the two archives of bytecode: the library modules that are in use, and the engine.
// Pyodide itself compiles them, under Node, so that the bytecode is sure to match.

import { strToU8, unzipSync, zipSync } from "fflate";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { loadPyodide } from "pyodide";
import { COMPILED, catalogue } from "./catalogue.js";
import { filesIn, readBytes, readText } from "./files.js";

/** @typedef {Record<string, Uint8Array>} Files */

const ENGINE = "/lib/lucie.zip";
const NOT_IN_PAGE = ["lucie/cli.py", "lucie/__main__.py"];

export async function bytecode() {
  const library = {
    ...unzipSync(readBytes("node_modules/pyodide/python_stdlib.zip")),
    ...sources("tools/stand_ins"),
  };
  const engine = sources("py");
  for (const path of NOT_IN_PAGE) delete engine[path];

  const data = { [COMPILED]: strToU8(catalogue().engine) };

  const folder = mkdtempSync(join(tmpdir(), "lucie-"));
  const stdLibURL = join(folder, "library.zip");
  writeFileSync(stdLibURL, zip(library));
  const pyodide = await loadPyodide({ stdLibURL }).finally(() =>
    rmSync(folder, { recursive: true }),
  );
  pyodide.FS.writeFile(ENGINE, zip({ ...engine, ...data }));
  pyodide.pyimport("sys").path.insert(0, ENGINE);
  pyodide.FS.writeFile("freeze.py", readText("tools/freeze.py"));
  const freeze = pyodide.pyimport("freeze");
  /** @type {string[]} */
  const used = freeze.library_in_use().toJs();

  const compiled = (/** @type {Files} */ files, /** @type {string[]} */ paths) =>
    Object.fromEntries(
      paths.map((path) => [`${path}c`, freeze.compiled(path, files[path]).toJs()]),
    );
  return {
    library: zip(compiled(library, used)),
    engine: zip({ ...compiled(engine, Object.keys(engine)), ...data }),
  };
}

/** @param {string} folder @returns {Files} */
const sources = (folder) =>
  Object.fromEntries(
    filesIn(folder, ".py").map((path) => [path, new Uint8Array(readBytes(`${folder}/${path}`))]),
  );

/** Stored rather than deflated, which Python reads faster; dated alike, so builds repeat. */
const zip = (/** @type {Files} */ files) =>
  zipSync(files, { level: 0, mtime: new Date(2000, 0, 1) });
