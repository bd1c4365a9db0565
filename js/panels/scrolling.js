// Marks the body of a dialog or a result that has more above or below, since phones hide their
// scroll bars. css/dialogs.css draws the marks.

import { byId, setAttribute } from "../dom.js";

export function markScrolling() {
  const sizes = new ResizeObserver(markAll);
  const contents = new MutationObserver(() => {
    sizes.disconnect();
    for (const part of document.querySelectorAll(".body, .body > *")) sizes.observe(part);
  });
  // The table and the bar change with every move, and are left out.
  for (const panel of [byId("ending"), ...document.querySelectorAll("dialog")]) {
    contents.observe(panel, { childList: true, subtree: true, attributeFilter: ["open"] });
  }
  const lines = new ResizeObserver((changes) =>
    changes.forEach(({ target }) => offerToKeys(target)),
  );
  for (const line of ["message-text", "notice-text"].map(byId)) {
    lines.observe(line);
    new MutationObserver(() => offerToKeys(line)).observe(line, { childList: true });
  }
  contents.observe(document.body, { childList: true });
  addEventListener("scroll", markAll, { capture: true, passive: true });
}

/** Keys can scroll only what they can reach. @param {Element} part */
function offerToKeys(part) {
  const scrolls =
    part.scrollWidth > part.clientWidth + 1 || part.scrollHeight > part.clientHeight + 2;
  setAttribute(part, "tabindex", scrolls ? "0" : undefined);
}

function markAll() {
  document.querySelectorAll(".wide-table").forEach(offerToKeys);
  for (const body of document.querySelectorAll(".body")) {
    const below = body.scrollHeight - body.clientHeight - body.scrollTop;
    body.classList.toggle("more-above", body.scrollTop > 4);
    body.classList.toggle("more-below", below > 4);
  }
}
