// The sentences that the page says without the engine. The others are in index.html and in
// py/lucie/words/.

export const starting = {
  fetching: "Getting the cards ready…",
  resuming: "One moment: your game is not ready yet…",
};

export const failure = {
  oldOrCut:
    "The page did not load whole, or this browser is too old. Try again, or update the browser: " +
    "Lucie needs Chrome 112, Firefox 113, Safari 16.4 or later.",
  noWasm:
    "This browser has WebAssembly turned off, and the game runs on it. If Lockdown Mode is on, " +
    "exclude this site from it. Otherwise try an up-to-date browser.",
  /** @param {string} file */
  missing: (file) => `The file ${file} could not be loaded. Check your connection and try again.`,
  /** @param {string} file */
  damaged: (file) =>
    `The file ${file} is incomplete or damaged. Try again; if you keep a copy of the game, ` +
    "download it anew.",
  memory: "The browser refused the memory that the game needs. Close other tabs and try again.",
  stalled: "Starting has stalled. Check your connection and try again.",
  /** @param {string} cause */
  other: (cause) => `The game’s engine failed (${cause}). Your games are saved. Try again.`,
};

export const notice = {
  notSaved:
    "This browser is not letting Lucie save: storage is blocked or full. You can play on, and " +
    "export your games from the menu.",
  unreadable: "That file could not be read. Nothing was changed.",
};

export const sharing = {
  title: "Share this deal",
  copied: "Copied, ready to paste:",
  copyByHand: "Copy this and send it:",
};

export const about = {
  title: "About Lucie",
  /** @param {string} version @param {string} id */
  version: (version, id) => `Version ${version} (${id}).`,
  text: "Lucie runs on your device and sends nothing anywhere. It is made with these works:",
};

export const close = "Close";
