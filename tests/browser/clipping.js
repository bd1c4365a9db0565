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

  while (walker.nextNode()) {
    const node = walker.currentNode;
    const holder = node.parentElement;
    if (holder.closest(".unseen, .card, script, noscript, pre, textarea")) continue;
    if (node.data.includes("://")) continue; // an address may break anywhere
    if (!holder.checkVisibility({ visibilityProperty: true })) continue;
    const scroller = holder.closest(".body");
    for (const { 0: word, index } of node.data.matchAll(/[\p{L}\d]+/gu)) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const lines = range.getClientRects();
      if (lines.length > 1 && word.length < 25) faults.add(`broken: ${word}`);
      if (lines.length !== 1) continue;
      // A font's box is taller than its ink.
      const { left, right, top, bottom, height } = lines[0];
      const box = { left, right, top: top + height / 4, bottom: bottom - height / 4 };
      const page = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
      const frame = holder.closest("button, a, label, td, th, #bar, .line, dialog, #ending");
      const frames = [
        [page, !!scroller],
        [scroller?.getBoundingClientRect(), true],
        [frame?.getBoundingClientRect(), !!scroller && frame?.contains(scroller)],
      ];
      if (frames.some(([bounds, scrolls]) => bounds && outside(box, bounds, scrolls))) {
        faults.add(`cut off: ${word}`);
      }
      if (!holder.closest("#table") || document.getElementById("ending").hidden) {
        words.push({ word, box, scroller });
      }
    }
  }

  for (const [number, a] of words.entries()) {
    for (const b of words.slice(0, number)) {
      const across = Math.min(a.box.right, b.box.right) - Math.max(a.box.left, b.box.left);
      const down = Math.min(a.box.bottom, b.box.bottom) - Math.max(a.box.top, b.box.top);
      if (across > 1 && down > 1 && a.scroller === b.scroller) {
        faults.add(`overlap: ${a.word}, ${b.word}`);
      }
    }
  }
  return [...faults];
};
