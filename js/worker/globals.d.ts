/** Filled in by the build: each file's address and its integrity hash. The page is "./". */
declare const PRECACHE: Record<string, string>;

declare const ENGINE: import("../start/module.js").EngineFile;

/** The folders of the games' pages, each ending in a slash. The root is "". */
declare const FOLDERS: string[];

/** The address of a copy of the page. */
declare const SPARE_PAGE: string;
