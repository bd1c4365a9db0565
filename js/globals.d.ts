/** Filled in by the build. `engine` is null in the single file, which holds it. */
declare const BUILD: {
  id: string;
  version: string;
  engine: import("./start/module.js").EngineFile | null;
  firstGame: string; // whose page is the root
  games: string[]; // those with a page of their own, below the root
  catalogues: Record<string, string | undefined>; // the address of each translation
};

/** Filled in by the build: `page-` messages by language. Only English has them all. */
declare const WORDS: Record<string, Record<string, string>>;

/** Set by main.js, and checked by guard.js. */
declare var lucieStarted: boolean | undefined;

interface Uint8ArrayConstructor {
  fromBase64?(text: string): Uint8Array<ArrayBuffer>;
}
