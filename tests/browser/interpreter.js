// The page's Python with no table around it, for a test to send text to.

import { resumePython } from "/js/start/python.js";

/** The result starts a fresh engine, and gives its `handle`. */
export async function load(path) {
  const module = await WebAssembly.compileStreaming(fetch(path));
  return () => resumePython(module);
}
