// The page's fixed buttons, and the menu items that are the browser's business.

import { showDialog } from "./dialog.js";
import { byId, make } from "./dom.js";
import { showNotice } from "./panels.js";
import * as words from "./words.js";

/** @import {Block, Send, View} from "./types.js" */

/** @param {Send} send @param {() => View | null} currentView @param {() => void} focusTable */
export function listenToButtons(send, currentView, focusTable) {
  const menu = /** @type {HTMLDialogElement} */ (byId("menu"));
  /** @param {Element} button @param {() => void} action */
  const onPress = (button, action) =>
    button.addEventListener("click", (event) => {
      event.preventDefault();
      // The second half of a double click must not spend another reshuffle.
      if (button.id === "reshuffle" && /** @type {MouseEvent} */ (event).detail > 1) return;
      menu.close();
      action();
    });

  for (const button of document.querySelectorAll("button")) {
    const { action, command = action, dialog } = button.dataset;
    if (command) onPress(button, () => send({ do: command }));
    if (dialog) onPress(button, () => send({ do: "show", dialog }));
  }
  /** @param {string} title @param {Block[]} blocks */
  const tell = (title, blocks) =>
    showDialog({ title, blocks, confirm: null, cancel: words.close }, send);

  onPress(byId("open-menu"), () => menu.showModal());
  onPress(byId("about"), () => tell(words.about.title, about()));
  onPress(byId("share"), async () => {
    const view = currentView();
    const lines = view && (await share(view));
    if (lines)
      tell(
        words.sharing.title,
        lines.map((text) => ({ kind: "text", text })),
      );
  });
  onPress(byId("notice-close"), () => {
    showNotice("");
    focusTable();
  });
  byId("open-menu").removeAttribute("disabled");
  byId("download").hidden = !BUILD.files;

  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.addEventListener("click", ({ target, detail }) => {
      const isOutside = target === dialog && detail === 1;
      if (isOutside && !dialog.querySelector("[data-action=confirm]")) dialog.close();
    });
    dialog.addEventListener(
      "close",
      () => document.activeElement === document.body && focusTable(),
    );
  }
}

/** Hand the player a file. @param {{name: string, text: string}} file */
export function download({ name, text }) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {View} view @returns {Promise<string[] | null>} What to tell the player, if anything. */
async function share(view) {
  // An address on this disk is no use to a friend, and names the player's folders.
  const isHosted = location.protocol.startsWith("http");
  const url = `${location.origin}${location.pathname}#${view.link}`;
  if (navigator.share && matchMedia("(pointer: coarse)").matches) {
    try {
      await navigator.share(isHosted ? { title: view.share, url } : { text: view.share });
      return null;
    } catch (fault) {
      if (fault instanceof DOMException && fault.name === "AbortError") return null;
    }
  }
  const text = isHosted ? url : view.share;
  try {
    await navigator.clipboard.writeText(text);
    return [words.sharing.copied, text];
  } catch {
    return [words.sharing.copyByHand, text];
  }
}

/** @returns {Block[]} */
function about() {
  const licences = window.lucieRuntime?.licences ?? [];
  return [
    { kind: "text", text: words.about.version(BUILD.version, BUILD.id) },
    { kind: "text", text: words.about.text },
    ...licences.map(({ name, text }) => /** @type {Block} */ ({ kind: "licence", name, text })),
  ];
}
