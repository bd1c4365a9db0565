import { dated } from "./dates.js";

/** @typedef {{x: number, y: number, width: number, height: number}} Box */

/** @param {string} id */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`no element #${id}`);
  return found;
}

/**
 * Strings among the children become text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.map(written));
  return element;
}

/** @param {Node | string} child */
const written = (child) => (typeof child === "string" ? dated(child) : child);

/** @param {string} tag @param {Record<string, string>} attributes */
export function shape(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/** A picture from the page's sprite. @param {string} id @param {string} className */
export function symbol(id, className) {
  const svg = shape("svg", { class: className });
  svg.append(shape("use", { href: `#${id}` }));
  return svg;
}

/**
 * Set or remove an attribute, and touch nothing if it is already so.
 * @param {Element} element @param {string} name @param {string | undefined} value
 */
export function setAttribute(element, name, value) {
  if (value === undefined) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/** @type {WeakMap<Element, string>} */
let drawnFrom = new WeakMap();

/** When the page's words have changed, the same data is drawn differently. */
export const forgetDrawn = () => void (drawnFrom = new WeakMap());

/**
 * Whether an element's data differs from the last time that this was asked. Leaving the others
 * alone saves time, and spares focus and screen readers.
 * @param {Element} element @param {unknown} data
 */
export function isOutdated(element, data) {
  const key = JSON.stringify(data);
  if (drawnFrom.get(element) === key) return false;
  drawnFrom.set(element, key);
  return true;
}

/** @param {Element} element @param {unknown} data @param {() => (Node | string)[]} children */
export function refill(element, data, children) {
  if (isOutdated(element, data)) element.replaceChildren(...children().map(written));
}

/** @param {HTMLElement} element @param {Box} box */
export function place(element, { x, y, width, height }) {
  element.style.transform = `translate(${x}px, ${y}px)`;
  element.style.width = `${width}px`;
  element.style.height = `${height}px`;
  return element;
}

const stillness = matchMedia("(prefers-reduced-motion: reduce)");
export const prefersStillness = () => stillness.matches;

/** Resolves once what is drawn is on the screen. A hidden page paints nothing, hence the timer. */
export const painted = () =>
  new Promise((resolve) => {
    const timer = setTimeout(resolve, document.hidden ? 0 : 500);
    requestAnimationFrame(() => {
      clearTimeout(timer);
      setTimeout(resolve);
    });
  });
