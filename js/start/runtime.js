// Pyodide, bundled as one classic script: it changes seldom, loads from disk, and does not mind
// a server that gives it the wrong MIME type.

import { licences, lockInfo } from "build:runtime";
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";

/** @typedef {{start: typeof start, licences: typeof licences}} Runtime */

const BASE = "embedded:/";
const ENGINE = "/lib/lucie.zip";

/**
 * Start Python, and return the engine's one function.
 * @param {WebAssembly.Module} module
 * @param {Uint8Array<ArrayBuffer>} library
 * @param {Uint8Array} engine
 * @returns {Promise<(command: string) => string>}
 */
async function start(module, library, engine) {
  // No option hands Pyodide its files, and it never settles if the wasm fails to instantiate.
  // So for the length of the load, the two functions that it calls are ours.
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  try {
    /** @type {import("pyodide").PyodideAPI} */
    const pyodide = await new Promise((resolve, reject) => {
      globalThis.fetch = async (url, options) =>
        String(url).startsWith(BASE)
          ? new Response(String(url).endsWith(".zip") ? library : null)
          : fetch(url, options);
      WebAssembly.instantiateStreaming = (_, imports) =>
        new Promise((instantiated) => {
          WebAssembly.instantiate(module, imports).then(
            (instance) => instantiated({ instance, module }),
            reject,
          );
        });
      loadPyodide({
        indexURL: BASE,
        packageBaseUrl: BASE,
        lockFileContents: { info: lockInfo, packages: {} },
        createPyodideModule,
      }).then(resolve, reject);
    });
    pyodide.FS.writeFile(ENGINE, engine);
    pyodide.pyimport("sys").path.insert(0, ENGINE);
    const handle = pyodide.pyimport("lucie.page.engine").handle.copy();
    pyodide.pyimport("gc").freeze(); // so that a collection in mid-move need not walk the modules
    return handle;
  } finally {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

globalThis.lucieRuntime = { start, licences };
