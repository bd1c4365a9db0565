// The page's Python with no table around it, for a test to send text to.

import { resumePython } from "/js/start/python.js";

/** The result starts a fresh engine, and gives its `handle`. */
export async function load(path) {
  const module = await WebAssembly.compileStreaming(fetch(path));
  return async () => {
    const handle = await resumePython(module);
    // A reply that only asks for more time is not worth a trip to the test.
    return (text) => {
      let reply = handle(text);
      while (reply === '{"busy":true,"working":true}') reply = handle('{"do":"think"}');
      return reply;
    };
  };
}
