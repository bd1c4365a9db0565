import { byId } from "../dom.js";

/** A fault whose message is already a sentence for the player. */
export class StartError extends Error {}

/** @param {string} sentence */
export function showFailure(sentence) {
  document.body.setAttribute("data-state", "error");
  document.body.removeAttribute("data-busy");
  byId("failure").hidden = false;
  byId("failure-text").textContent = sentence;
  byId("retry").onclick = () => location.reload();
}
