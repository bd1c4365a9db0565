// Rewrites Pyodide's WebAssembly module, so that it begins with a given memory and has less code.

const HEADER_SIZE = 8;
const PAGE_SIZE = 65_536;
const [CUSTOM, MEMORY, DATA, DATA_COUNT] = [0, 5, 11, 12]; // sections
const [I32_CONST, END, HAS_MAXIMUM] = [0x41, 0x0b, 1];
const SHORTEST_GAP = 512; // zeros between two segments, of which a module may have only so many

/**
 * @param {Buffer} wasm
 * @param {object} changes
 * @param {Uint8Array} changes.memory
 * @param {Record<string, Uint8Array>} changes.notes Custom sections, by name.
 */
export function rewritten(wasm, { memory, notes }) {
  const segments = runsOf(memory).map(([start, end]) =>
    join([0, I32_CONST, ...signed(start), END], sized(memory.subarray(start, end))),
  );
  /** @type {Record<number, (old: Reader) => Uint8Array>} */
  const renewals = {
    [MEMORY]: (old) => {
      const [, , , most] = [old.number(), old.number(), old.number(), old.number()];
      return join([1, HAS_MAXIMUM], unsigned(memory.length / PAGE_SIZE), unsigned(most));
    },
    [DATA_COUNT]: () => join(unsigned(segments.length)),
    [DATA]: () => join(unsigned(segments.length), ...segments),
  };
  const reader = new Reader(wasm);
  /** @type {Uint8Array[]} */
  const parts = [reader.take(HEADER_SIZE)];
  while (!reader.isDone) {
    const [id] = reader.take(1);
    const content = reader.take(reader.number());
    parts.push(join([id], sized(renewals[id]?.(new Reader(content)) ?? content)));
  }
  for (const [name, note] of Object.entries(notes)) {
    parts.push(join([CUSTOM], sized(join(sized(Buffer.from(name)), note))));
  }
  return Buffer.concat(parts);
}

/**
 * Without the thousands of exports that are there for extension modules, and the code that only
 * they lead to.
 * @param {Buffer<ArrayBuffer>} wasm @param {string[]} exports To keep.
 */
export async function trimmed(wasm, exports) {
  const { default: binaryen } = await import("binaryen"); // a draft is spared its 2 s
  const { Features: F } = binaryen;
  // Only those that Pyodide has, or the writer would use encodings that older browsers lack.
  const features = [
    F.MutableGlobals,
    F.NontrappingFPToInt,
    F.BulkMemory,
    F.BulkMemoryOpt,
    F.SignExt,
    F.ExceptionHandling,
    F.ReferenceTypes,
    F.Multivalue,
  ];
  const module = binaryen.readBinary(wasm);
  module.setFeatures(features.reduce((all, one) => all | one));
  for (const { name } of WebAssembly.Module.exports(await WebAssembly.compile(wasm))) {
    if (!exports.includes(name)) module.removeExport(name);
  }
  module.runPasses(["remove-unused-module-elements"]);
  return module.emitBinary();
}

/** The start and end of each stretch that is not all zeros. @param {Uint8Array} memory */
function runsOf(memory) {
  /** @type {[number, number][]} */
  const runs = [];
  for (let at = 0; at < memory.length; at++) {
    if (!memory[at]) continue;
    const last = runs.at(-1);
    if (last && at - last[1] < SHORTEST_GAP) last[1] = at + 1;
    else runs.push([at, at + 1]);
  }
  return runs;
}

/** @param {(Uint8Array | number[])[]} parts */
const join = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));

/** @param {Uint8Array} bytes */
const sized = (bytes) => join(unsigned(bytes.length), bytes);

/** As LEB128: seven bits a byte, lowest first. @param {number} number @returns {number[]} */
const unsigned = (number) => (number < 128 ? [number] : [number | 128, ...unsigned(number >>> 7)]);

/** Likewise, where the highest bit is a sign. @param {number} number @returns {number[]} */
const signed = (number) => (number < 64 ? [number] : [number | 128, ...signed(number >>> 7)]);

class Reader {
  #at = 0;

  /** @param {Buffer} bytes */
  constructor(bytes) {
    this.bytes = bytes;
  }

  get isDone() {
    return this.#at >= this.bytes.length;
  }

  /** @param {number} length */
  take(length) {
    return this.bytes.subarray(this.#at, (this.#at += length));
  }

  /** @returns {number} */
  number() {
    const [byte] = this.take(1);
    return byte < 128 ? byte : byte - 128 + 128 * this.number();
  }
}
