/** Filled in by the build. `files` is null in the single file, which holds them all. */
declare const BUILD: {
  id: string;
  version: string;
  files: Record<"wasm" | "library" | "engine", { url: string; size: number }> | null;
};

/** Filled in by the build: the catalogue's `page-` messages. */
declare const WORDS: Record<string, string>;

/** Set by main.js, and checked by guard.js. */
declare var lucieStarted: boolean | undefined;

interface Uint8ArrayConstructor {
  fromBase64?(text: string): Uint8Array<ArrayBuffer>;
}
