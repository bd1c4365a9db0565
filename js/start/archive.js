// An archive is the length of its index, the index as JSON, and then each entry's bytes.

/**
 * @typedef {object} Entry
 * @property {string} name A module's, as "lucie.core", or a file's, as "lucie/words/en.json".
 * @property {Uint8Array} bytes For a module, its marshalled code.
 * @property {boolean} [isPackage]
 */

/** @param {Entry[]} entries */
export function pack(entries) {
  const rows = entries.map(({ name, bytes, isPackage }) => [name, bytes.length, +!!isPackage]);
  const index = new TextEncoder().encode(JSON.stringify(rows));
  const length = new Uint8Array(Uint32Array.of(index.length).buffer);
  const parts = [length, index, ...entries.map(({ bytes }) => bytes)];
  const archive = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  parts.reduce((start, part) => (archive.set(part, start), start + part.length), 0);
  return archive;
}

/** @param {ArrayBufferLike} archive @returns {Entry[]} */
export function unpack(archive) {
  const [length] = new Uint32Array(archive, 0, 1);
  /** @type {[string, number, number][]} */
  const rows = JSON.parse(new TextDecoder().decode(new Uint8Array(archive, 4, length)));
  let end = 4 + length;
  return rows.map(([name, size, isPackage]) => {
    const bytes = new Uint8Array(archive, end, size);
    end += size;
    return { name, bytes, isPackage: !!isPackage };
  });
}
