// Draws a dialog from its blocks.

import { picture } from "../table/card.js";
import { printOf } from "../table/print.js";
import { byId, make, setAttribute } from "../dom.js";
import { say } from "../words.js";
import { datedChart } from "./chart.js";
import { drawRungs } from "./ladder.js";
import { menuItem, noted, wideTable } from "./parts.js";
import { drawDeck, renewDeck } from "./deck.js";
import { showNotice } from "./notice.js";
import { drawToday, renewToday } from "./today.js";

/** @import {Send} from "../start/engine.js" */
/** @import {About, Block, Cell, Command, Dialog, Picture} from "../protocol.js" */

const element = /** @type {HTMLDialogElement} */ (byId("dialog"));
element.addEventListener("close", () => element.open || element.replaceChildren());

/** @param {Dialog} dialog @param {Send} send */
export function showDialog(dialog, send) {
  const { title, blocks, confirm, cancel, cancel_leads: cancelLeads, sets, keeps } = dialog;
  if (element.open && blocks[0]?.kind === "deck" && renewDeck(element, blocks[0], send)) return;
  if (element.open && blocks[0]?.kind === "today" && renewToday(blocks[0])) return;
  /** @param {Command | About} command */
  const withFields = (command) => ({ ...command, ...Object.fromEntries(new FormData(form)) });
  /** @type {Send} */
  const closeAndSend = (command) => {
    const filled = withFields(command);
    element.close();
    send(filled);
  };
  const onclick = () => element.close();
  const buttons = [make("button", { type: "button", className: "button", onclick }, cancel)];
  const body = make(
    "div",
    { className: "body" },
    ...blocks.map((block) => {
      if (block.kind === "today") return drawToday(block, send, closeAndSend);
      return block.kind === "deck" ? drawDeck(block, send) : draw(block, closeAndSend);
    }),
  );
  const form = make("form", {}, make("h2", { id: "dialog-title" }, title), body);
  if (confirm) {
    const button = make("button", { className: "button" }, confirm.label);
    button.dataset.action = "confirm";
    buttons.push(button);
    if (cancelLeads) buttons.reverse();
    buttons[1].classList.add("main");
  }
  form.append(make("div", { className: "buttons" }, ...buttons));
  form.onsubmit = (event) => {
    event.preventDefault();
    if (confirm) closeAndSend(confirm.command);
  };
  form.oninput = () => keeps && send(withFields(keeps));
  form.onchange = ({ target }) => {
    if (!sets || !(target instanceof HTMLInputElement)) return;
    const value = target.type === "checkbox" ? target.checked : target.value;
    send({ do: "set", name: target.name, value });
  };

  form.dataset.begins = blocks[0]?.kind;
  element.replaceChildren(form);
  element.classList.toggle("sets", !!sets);
  // A question is read out with the title; longer text is for the player to go through.
  body.id = "dialog-body";
  if (confirm) element.setAttribute("aria-describedby", body.id);
  else element.removeAttribute("aria-describedby");
  const faulty = body.querySelector("[aria-invalid]");
  // A page to read begins at its top, though it may end with buttons.
  const isToRead = ["table", "heading"].includes(blocks[0]?.kind);
  const control = isToRead
    ? null
    : (body.querySelector(".row [aria-current]") ??
      body.querySelector("textarea, input:not([type=radio]), :checked, button"));
  const first = faulty ?? control;
  if (!first && !confirm) body.tabIndex = 0; // so that keys can scroll it
  if (!element.open) element.showModal();
  (first instanceof HTMLElement ? first : confirm ? buttons[1] : body).focus();
  body.querySelector("#fault")?.scrollIntoView({ block: "nearest" });
  if (faulty instanceof HTMLTextAreaElement) scrollToSelection(faulty);
}

/** Tell something that needs no answer. @param {string} title @param {Block[]} blocks */
export const tell = (title, blocks) =>
  showDialog({ title, blocks, confirm: null, cancel: say("close") }, () => {});

/** Ask for one more press, for what a browser allows only in answer to one. */
export function askForPress(
  /** @type {Record<"title" | "text" | "label", string>} */ { title, text, label },
  /** @type {() => void} */ action,
) {
  /** @type {Dialog} */
  const dialog = {
    title,
    blocks: [{ kind: "text", text }],
    confirm: { label, command: { do: "tick" } },
    cancel: say("close"),
  };
  showDialog(dialog, action);
}

/** @param {Exclude<Block, {kind: "deck" | "today"}>} block @param {Send} send @returns {HTMLElement} */
function draw(block, send) {
  switch (block.kind) {
    case "text":
      return make("p", {}, block.text);
    case "heading":
      return make("h3", {}, block.text);
    case "licence":
      return make("details", {}, make("summary", {}, block.name), make("pre", {}, block.text));
    case "list":
      return make("ol", {}, ...block.items.map((item) => make("li", {}, item)));
    case "picture":
      return picture(block.picture);
    case "table":
      return wideTable(
        block.head,
        block.rows.map((row) => row.map(cell)),
      );
    case "fold": {
      const inner = block.blocks.map((each) => draw(each, send));
      return make("details", { className: "fold" }, make("summary", {}, block.label), ...inner);
    }
    case "rungs":
      return drawRungs(block, send);
    case "chart":
      return datedChart(block);
    case "menu": {
      const className = block.in_a_row ? "menu row" : "menu";
      return make("div", { className }, ...block.items.map((item) => menuItem(item, send)));
    }
    case "switch":
      return option({ type: "checkbox", name: block.name, checked: block.value }, block.label);
    case "choice": {
      const { name, label, options } = block;
      const radios = options.map(({ value, label: text, note, lang, picture: cards }) => {
        const radio = option(
          { type: "radio", name, value, checked: value === block.value },
          text,
          note,
        );
        setAttribute(radio, "lang", lang);
        if (lang) radio.translate = false;
        if (cards) radio.prepend(sample(name, value, cards));
        if (cards && cards.length > 1) radio.classList.add("wide");
        return radio;
      });
      const plain = options.some(({ note }) => note) ? "" : "brief";
      const className = options[0]?.picture ? "samples" : plain;
      return make("fieldset", { className }, make("legend", {}, label), ...radios);
    }
    case "number":
    case "lines": {
      const shared = { name: block.name, value: block.value, spellcheck: false };
      const input =
        block.kind === "number"
          ? make("input", { ...shared, inputMode: "numeric", autocomplete: "off" })
          : make("textarea", { ...shared, rows: 7, autocapitalize: "characters" });
      const whole = field(block.label, input, block.fault);
      if (block.line) whole.querySelector("#fault")?.append(faultyLine(input, block.line));
      return whole;
    }
    case "file": {
      const input = make("input", { type: "file", accept: ".json,application/json" });
      input.onchange = () => {
        const file = input.files?.[0];
        if (!file) return;
        // The engine refuses a file that is too big by its size, so that one is never read.
        (file.size > block.most ? Promise.resolve("") : file.text()).then(
          (text) => send({ do: "import", text, size: file.size }),
          () => showNotice(say("unreadable")),
        );
      };
      const whole = field(block.label, input, block.fault);
      whole.querySelector("label")?.append(make("span", { className: "ring" }));
      whole.className = "file";
      return whole;
    }
  }
}

/** Some cards on felt, as one look would show them. @param {string} look @param {string} value @param {Picture} cards */
function sample(look, value, cards) {
  // The deck that goes by size shows one card of each.
  const deck = look === "deck" ? value : value === "fans" ? "french" : "large";
  const fans = cards.map((fan, place) => picture([fan], printOf(deck, place > 0, 0)));
  const felt = make("span", { className: "sample" }, ...fans);
  felt.dataset[look] = value;
  return felt;
}

/** @param {string} label @param {HTMLElement} input @param {string} fault */
function field(label, input, fault) {
  const whole = make("div", { className: "field" }, make("label", {}, label, input));
  if (fault) {
    const said = whole.appendChild(make("p", { id: "fault" }, fault));
    said.setAttribute("role", "alert");
    input.setAttribute("aria-invalid", "true");
    input.setAttribute("aria-describedby", said.id);
  }
  return whole;
}

/**
 * Select a line, so that it stands out and typing replaces it, and quote it.
 * @param {HTMLInputElement | HTMLTextAreaElement} input @param {number} number
 */
function faultyLine(input, number) {
  const lines = input.value.split("\n");
  const start = lines.slice(0, number - 1).reduce((sum, line) => sum + line.length + 1, 0);
  const text = lines[number - 1] ?? "";
  input.setSelectionRange(start, start + text.length);
  return make("small", {}, say("faulty-line", { number, text: text.slice(0, 60) }));
}

/** @param {HTMLTextAreaElement} area */
function scrollToSelection(area) {
  const share =
    area.value.slice(0, area.selectionStart).split("\n").length / area.value.split("\n").length;
  area.scrollTop = share * area.scrollHeight - area.clientHeight / 2;
}

/** @param {Partial<HTMLInputElement>} input @param {string} label */
const option = (input, label, note = "") =>
  make("label", { className: "option" }, make("input", input), noted(label, note));

/** Each figure stands alone, under its hook. @param {string | Cell} content */
function cell(content) {
  if (typeof content === "string") return [content];
  return content.words.flatMap((words, place) => {
    const [figure, value] = content.figures[place] ?? [];
    if (!figure) return [words];
    const number = make("span", {}, `${value}`);
    Object.assign(number.dataset, { figure, level: content.level });
    return [words, number];
  });
}
