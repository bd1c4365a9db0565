// Starts Python, has it import the engine, and makes a module that begins where that ended.

import { ENTRY, instantiate } from "../js/start/python.js";
import { readBytes } from "./files.js";
import { rewritten } from "./wasm.js";

/**
 * @typedef {object} Entry
 * @property {string} name A module's, as "lucie.core", or a file's, as "lucie/words/en.json".
 * @property {Uint8Array} bytes For a module, its marshalled code.
 * @property {boolean} [isPackage]
 */

/** In a row of CPython's `struct _frozen`: the name, the bytes, their length, and is it a package. */
const ROW_SIZE = 16;
const OPTIONS = { site_import: 0, utf8_mode: 1, home: "/", stdlib_dir: "/lib" };
/** With no time and no chance, the same sources give the same module, which players then have. */
const STILL_WORLD = { date: () => 0, uptime: () => 0, randomise: () => {} };

const stock = readBytes("node_modules/pyodide/pyodide.asm.wasm");
const compiled = WebAssembly.compile(stock);

/**
 * A Python that can import these entries and nothing else.
 * @param {Entry[]} entries
 */
export async function startPython(entries) {
  const { c, put, checked, call } = await instantiate(await compiled, STILL_WORLD);
  const text = (/** @type {string} */ content) => put(Buffer.from(content));
  const words = () => new Uint32Array(c.memory.buffer);
  c.__wasm_call_ctors();

  const table = put(new Uint8Array(ROW_SIZE * (entries.length + 1)));
  let rows = entries.map(({ name, bytes, isPackage }) => ({
    name,
    row: [text(name), put(bytes), bytes.length, +!!isPackage],
  }));
  const list = () => words().set([...rows.flatMap(({ row }) => row), 0], table / 4);
  list();
  words()[c.PyImport_FrozenModules.value / 4] = table;

  const config = c.PyInitConfig_Create();
  for (const [name, value] of Object.entries(OPTIONS)) {
    if (typeof value === "string") c.PyInitConfig_SetStr(config, text(name), text(value));
    else c.PyInitConfig_SetInt(config, text(name), BigInt(value));
  }
  if (c.Py_InitializeFromInitConfig(config)) throw new Error("Python did not start.");

  return {
    call,
    memory: () => new Uint8Array(c.memory.buffer),
    /** The address of a module's function. @param {string} module @param {string} name */
    find: (module, name) =>
      checked(c.PyObject_GetAttrString(checked(c.PyImport_ImportModule(text(module))), text(name))),
    /** Wipe the entries that have served. @param {string[]} names */
    forget(names) {
      for (const { row } of rows.filter(({ name }) => names.includes(name))) {
        const [, start, length] = row;
        new Uint8Array(c.memory.buffer, start, length).fill(0);
        c.free(start);
      }
      rows = rows.filter(({ name }) => !names.includes(name));
      list();
    },
  };
}

/**
 * @param {Entry[]} entries
 * @param {string[]} modules The engine's.
 * @param {Record<string, Uint8Array>} notes For the page to read from the module.
 */
export async function snapshot(entries, modules, notes) {
  const { call, find, forget, memory } = await startPython(entries);
  forget(JSON.parse(call(find("launch", "prepare"), JSON.stringify(modules))));
  const entry = new Uint8Array(Uint32Array.of(find("launch", "handle")).buffer);
  return rewritten(stock, { memory: memory(), notes: { ...notes, [ENTRY]: entry } });
}
