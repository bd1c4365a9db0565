// Talks to the CPython in Pyodide's WebAssembly through its C API. Pyodide's own JavaScript is a
// bridge between the two languages that takes longer to set up than Python does, and the engine
// needs only a string in and a string out.

import { system } from "./system.js";

/** The build removes all other exports. */
export const EXPORTS = [
  "memory",
  "__indirect_function_table",
  "malloc",
  "free",
  "PyObject_CallOneArg",
  "PyUnicode_FromStringAndSize",
  "PyUnicode_AsUTF8AndSize",
  "PyErr_GetRaisedException",
  "PyObject_Repr",
  "Py_DecRef",
];

/** The custom section that holds the address of the engine's `handle` function. */
export const ENTRY = "entry";

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

/**
 * @param {WebAssembly.Module} module From the build, whose memory holds a running engine.
 * @returns {Promise<(text: string) => string>} The engine's `handle`.
 */
export async function resumePython(module) {
  const { call } = await instantiate(module);
  const [handle] = new Uint32Array(WebAssembly.Module.customSections(module, ENTRY)[0]);
  return (text) => call(handle, text);
}

/** @param {WebAssembly.Module} module @param {import("./system.js").World} [world] */
export async function instantiate(module, world) {
  const imports = system(() => c, world);
  /** @type {any} */
  const c = (await WebAssembly.instantiate(module, imports)).exports;
  const heap = () => new Uint8Array(c.memory.buffer);

  /** Copy into Python's memory, with a zero after it. @param {Uint8Array} bytes @returns {number} */
  function put(bytes) {
    const start = c.malloc(bytes.length + 1);
    if (!start) throw new Error("out of memory");
    heap().set(bytes, start);
    heap()[start + bytes.length] = 0;
    return start;
  }

  /** Read a Python string, and let go of it. @param {number} string */
  function take(string) {
    const size = put(new Uint8Array(4));
    const start = checked(c.PyUnicode_AsUTF8AndSize(string, size));
    const end = start + new DataView(c.memory.buffer).getUint32(size, true);
    const text = decoder.decode(heap().subarray(start, end));
    c.free(size);
    c.Py_DecRef(string);
    return text;
  }

  /** @param {number} pointer Null if Python raised an exception. @returns {number} */
  function checked(pointer) {
    if (pointer) return pointer;
    const fault = c.PyObject_Repr(c.PyErr_GetRaisedException());
    throw new Error(fault ? take(fault) : "out of memory");
  }

  /** @param {number} callable @param {string} text */
  function call(callable, text) {
    const bytes = encoder.encode(text);
    const start = put(bytes);
    const argument = checked(c.PyUnicode_FromStringAndSize(start, bytes.length));
    c.free(start);
    const answer = c.PyObject_CallOneArg(callable, argument);
    c.Py_DecRef(argument);
    return take(checked(answer));
  }

  return { c, put, checked, call };
}
