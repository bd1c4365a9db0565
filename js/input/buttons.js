// The page's fixed buttons, in the bar and in the menu.

import { copy, shareDeal } from "../browser/handover.js";
import { dated } from "../dates.js";
import { byId } from "../dom.js";
import { fillMenu } from "../panels/fit.js";
import { reportOfFault, showNotice } from "../panels/notice.js";
import { say } from "../words.js";
import { focusTable } from "./keys.js";

/** @import {Command, DialogName} from "../protocol.js" */
/** @import {Send} from "../start/engine.js" */
/** @import {Table} from "../table/table.js" */

/** @param {Table} table @param {Send} send */
export function listenToButtons(table, send) {
  const menu = /** @type {HTMLDialogElement} */ (byId("menu"));
  /** @param {Element} button @param {() => void} action */
  const onPress = (button, action) =>
    button.addEventListener("click", (event) => {
      event.preventDefault();
      menu.close();
      action();
    });

  for (const button of document.querySelectorAll("button")) {
    const { action, command = action, dialog } = button.dataset;
    if (dialog) {
      onPress(button, () => send({ do: "show", dialog: /** @type {DialogName} */ (dialog) }));
    } else if (command === "menu") {
      onPress(button, () => {
        byId("menu-deal").textContent = dated(table.view?.heading ?? "");
        fillMenu((yielded) => {
          menu.close();
          yielded.click();
        });
        menu.showModal();
        menu.querySelector(".body")?.scrollTo(0, 0);
      });
    } else if (command) {
      onPress(button, () =>
        send(commandFor(button.dataset.action ?? command, table.view?.position ?? "")),
      );
    }
  }
  onPress(byId("share"), () => table.view && shareDeal(table.view));
  onPress(byId("notice-copy"), () => copy(say("copy-fault"), reportOfFault()));
  onPress(byId("notice-close"), () => {
    showNotice("");
    focusTable(table);
  });

  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.addEventListener("click", ({ target }) => {
      if (target === dialog && !dialog.querySelector("[data-action=confirm]")) dialog.close();
    });
    dialog.addEventListener("close", () => {
      if (document.activeElement === document.body) focusTable(table);
    });
  }
}

/** Those that need the engine, and that no view governs. */
export function enableButtons() {
  for (const id of ["open-menu", "today", "choose-game", "level"]) {
    byId(id).removeAttribute("disabled");
  }
}

/** A test holds the names in index.html to the protocol. @param {string} name @param {string} at */
function commandFor(name, at) {
  const [verb, step] = name.split("-");
  return /** @type {Command} */ (verb === "reshuffle" ? { do: verb, at } : { do: verb, step });
}
