/** Filled in by the build. `files` is null in the single file, which holds them all. */
declare const BUILD: {
  id: string;
  version: string;
  files: Record<"runtime" | "wasm" | "library" | "engine", { url: string; size: number }> | null;
};

/** Filled in by the build: the catalogue's `page-` messages. */
declare const WORDS: Record<string, string>;

declare module "build:runtime" {
  export const lockInfo: import("pyodide").Lockfile["info"];
  export const licences: { name: string; text: string }[];
}

declare module "pyodide/pyodide.asm.mjs" {
  const create: NonNullable<import("pyodide").PyodideConfig["createPyodideModule"]>;
  export default create;
}

/** Set by runtime.js, which is bundled apart from the page's own script. */
declare var lucieRuntime: import("./start/runtime.js").Runtime | undefined;

/** Set by main.js, and checked by guard.js. */
declare var lucieStarted: boolean | undefined;

interface Uint8ArrayConstructor {
  fromBase64?(text: string): Uint8Array<ArrayBuffer>;
}
