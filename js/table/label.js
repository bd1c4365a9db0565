// Sizes the reshuffle button's words, whose length depends on the language, without a layout.

const LETTER = 0.58; // em, on average
const ICON = 2.5; // letters
const RIM = 18; // px

/** @param {HTMLElement} button @param {import("../dom.js").Box} box */
export function fitLabel(button, { width, height }) {
  const name = button.textContent?.trim().length ?? 0;
  const isOneLine = width > 3.5 * height;
  const letters = isOneLine ? name + ICON : name;
  const size = Math.min((width - RIM) / letters / LETTER, (height - 6) / (isOneLine ? 1.2 : 2.4));
  button.style.setProperty("--fitting", `${size}px`);
  button.classList.toggle("one-line", isOneLine);
}
