// Run in the page: the texts that are cut off, broken in mid-word, or laid over one another.

() => {
  const root = document.querySelector("dialog[open]") ?? document.body;
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const faults = new Set();
  const words = [];
  const outside = (box, { left, right, top, bottom }, scrolls) =>
    box.left < left - 1 ||
    box.right > right + 1 ||
    (!scrolls && (box.top < top - 1 || box.bottom > bottom + 1));

  const page = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  const line = (root.querySelector(".body") ?? root).clientWidth - 40;

  while (walker.nextNode()) {
    const node = walker.currentNode;
    const holder = node.parentElement;
    if (holder.closest(".unseen, .yielded, .card, script, noscript, pre, textarea")) continue;
    if (node.data.includes("://")) continue; // an address may break anywhere
    if (!holder.checkVisibility({ visibilityProperty: true })) continue;
    const scroller = holder.closest(".body, .line p[tabindex], #ending");
    const frame = holder.closest("button, a, label, td, th, #bar, .line, dialog, #ending");
    const frames = [
      // A table of figures may scroll sideways.
      ...(holder.closest(".wide-table[tabindex]")
        ? []
        : [
            [page, !!scroller],
            [scroller?.getBoundingClientRect(), true],
          ]),
      [frame?.getBoundingClientRect(), !!scroller && frame?.contains(scroller)],
    ];
    const isCovered = holder.closest("#table") && !document.getElementById("ending").hidden;
    const range = new Range();
    for (const { 0: word, index } of node.data.matchAll(/[\p{L}\d]+/gu)) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const lines = [...range.getClientRects()];
      // Only a word that no line could hold may break.
      const length = lines.reduce((sum, { width }) => sum + width, 0);
      if (lines.length > 1 && length < line) faults.add(`broken: ${word}`);
      for (const { left, right, top, bottom, height } of lines) {
        // A font's box is taller than its ink.
        const box = { left, right, top: top + height / 4, bottom: bottom - height / 4 };
        if (frames.some(([bounds, scrolls]) => bounds && outside(box, bounds, scrolls))) {
          faults.add(`cut off: ${word}`);
        }
        if (!isCovered) words.push({ word, box, scroller });
      }
    }
  }

  words.sort((a, b) => a.box.top - b.box.top);
  for (const [number, a] of words.entries()) {
    for (let next = number + 1; words[next]?.box.top < a.box.bottom - 1; next++) {
      const b = words[next];
      const across = Math.min(a.box.right, b.box.right) - Math.max(a.box.left, b.box.left);
      if (across > 1 && a.scroller === b.scroller) faults.add(`overlap: ${a.word}, ${b.word}`);
    }
  }

  for (const button of root.querySelectorAll(
    "#bar button, #controls button, dialog .buttons button, .line button",
  )) {
    const box = button.getBoundingClientRect();
    if (box.width && outside(box, page, false)) faults.add(`outside: ${button.textContent.trim()}`);
  }
  if (root === document.body && document.getElementById("stage").clientHeight < 0.3 * innerHeight) {
    faults.add("the bars leave no table");
  }
  return [...faults];
};
