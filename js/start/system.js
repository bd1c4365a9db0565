// The operating system that Python sees: clocks, randomness and memory. It has no files.

const PAGE_SIZE = 65_536;
const BAD_DESCRIPTOR = 8;
const NO_SUCH_FILE = 44;
const REAL_TIME = 0; // among the clocks
const SLASH = 47;
const DAY = 86_400_000; // ms

/**
 * @typedef {object} World
 * @property {() => number} date
 * @property {() => number} uptime
 * @property {(bytes: Uint8Array<ArrayBuffer>) => unknown} randomise
 */

/** @type {World} */
const REAL = {
  date: () => Date.now(),
  uptime: () => performance.now(),
  randomise: (bytes) => crypto.getRandomValues(bytes),
};

/**
 * What Pyodide's WebAssembly imports. Most of it serves sockets, graphics and calls into
 * JavaScript, which the engine never makes, and so only throws.
 * @param {() => {memory: WebAssembly.Memory, __indirect_function_table: WebAssembly.Table}} own
 *   The instance's exports, once there is one.
 * @param {World} world
 * @returns {WebAssembly.Imports}
 */
export function system(own, world = REAL) {
  const heap = () => new DataView(own().memory.buffer);
  const bytesAt = (/** @type {number} */ start, /** @type {number} */ length) =>
    new Uint8Array(own().memory.buffer, start, length);
  let lastWords = ""; // Python writes only as it dies

  /** Fill a `struct tm`. @param {number} seconds @param {number} result */
  function splitTime(seconds, result) {
    const at = new Date(Number(seconds) * 1000);
    const year = at.getUTCFullYear();
    const time = [at.getUTCSeconds(), at.getUTCMinutes(), at.getUTCHours()];
    const date = [at.getUTCDate(), at.getUTCMonth(), year - 1900, at.getUTCDay()];
    const dayOfYear = (at.getTime() - Date.UTC(year, 0)) / DAY;
    new Int32Array(own().memory.buffer, result).set([...time, ...date, dayOfYear, 0, 0]);
    return 0;
  }

  /** @type {Record<string, (...numbers: number[]) => unknown>} */
  const calls = {
    emscripten_date_now: world.date,
    emscripten_get_now: world.uptime,
    clock_time_get(clock, _precision, result) {
      const now = clock === REAL_TIME ? world.date() : world.uptime();
      heap().setBigUint64(result, BigInt(Math.round(now * 1e6)), true);
      return 0;
    },
    random_get: (start, length) => (world.randomise(bytesAt(start, length)), 0),
    emscripten_resize_heap(wanted) {
      const size = own().memory.buffer.byteLength;
      try {
        own().memory.grow(Math.ceil((Math.max(wanted >>> 0, size * 1.2) - size) / PAGE_SIZE));
        return true;
      } catch {
        return false; // Python raises a MemoryError
      }
    },
    environ_sizes_get(count, size) {
      for (const result of [count, size]) heap().setUint32(result, 0, true);
      return 0;
    },
    environ_get: () => 0,
    __syscall_getcwd: (result) => (bytesAt(result, 2).set([SLASH, 0]), 2),
    _emscripten_get_progname: (result) => heap().setUint8(result, 0),
    fd_write(_descriptor, pieces, count, result) {
      let written = 0;
      for (let at = pieces; at < pieces + 8 * count; at += 8) {
        const piece = bytesAt(heap().getUint32(at, true), heap().getUint32(at + 4, true));
        lastWords += new TextDecoder().decode(piece);
        written += piece.length;
      }
      heap().setUint32(result, written, true);
      return 0;
    },
    __hiwire_deduplicate_new: () => null, // for the bridge to JavaScript
    // Python's zone is UTC. The engine has the player's date from the page.
    _tzset_js: () => {},
    _localtime_js: splitTime,
    _gmtime_js: splitTime,
    _Py_emscripten_runtime: () => 0, // it has no name
    // CPython calls its C functions through this. Pyodide's wasm-gc module is no faster here.
    _PyEM_TrampolineCall_JS: (pointer, a, b, c) =>
      own().__indirect_function_table.get(pointer)(a, b, c),
  };

  /** @param {string} name */
  function absent(name) {
    if (name.startsWith("fd_")) return () => BAD_DESCRIPTOR;
    if (name.startsWith("__syscall_")) return () => -NO_SUCH_FILE;
    return () => {
      throw new Error(lastWords.match(/Fatal.*/)?.[0] ?? `Python called ${name}`);
    };
  }

  const functions = new Proxy(
    {},
    { get: (_, name) => calls[String(name)] ?? absent(String(name)) },
  );
  const nowhere = new WebAssembly.Global({ value: "i32", mutable: true });
  const addresses = new Proxy({}, { get: () => nowhere });
  return { env: functions, wasi_snapshot_preview1: functions, "GOT.func": addresses };
}
