// Run in the page: what a player can see of each card and button.

() => {
  const onScreen = ({ left, top, right, bottom }, bounds) =>
    left >= bounds.left - 0.5 &&
    top >= bounds.top - 0.5 &&
    right <= bounds.right + 0.5 &&
    bottom <= bounds.bottom + 0.5;
  const table = document.getElementById("table").getBoundingClientRect();
  const page = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };

  const cards = [...document.querySelectorAll("[data-card]:not([data-shows=buried])")].map(
    (card) => {
      const box = card.getBoundingClientRect();
      const index = card.querySelector(".index");
      const font = parseFloat(getComputedStyle(index).fontSize);
      const [rank, suit] = [index, card.querySelector(".suit")].map((e) =>
        e.getBoundingClientRect(),
      );
      const points = [
        [rank.left + 2, box.top + 0.8 * font],
        [suit.right - 2, suit.bottom - 1.5],
      ];
      return {
        text: card.dataset.card,
        pile: card.dataset.pile,
        shows: card.dataset.shows,
        side: Math.min(box.width, box.height),
        font,
        inside: onScreen(box, table),
        readable: points.every(([x, y]) => document.elementFromPoint(x, y) === card),
      };
    },
  );
  const buttons = [...document.querySelectorAll("#app button:not(.slot, [hidden])")]
    .filter((button) => button.offsetWidth && !button.closest("#ending .body"))
    .map((button) => {
      const box = button.getBoundingClientRect();
      const isClear = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
      const inside = onScreen(box, page) && button.contains(isClear);
      return { text: button.textContent.trim(), side: Math.min(box.width, box.height), inside };
    });
  const { scrollWidth, scrollHeight } = document.documentElement;
  const figures = document.getElementById("bar");
  const overflows = figures.scrollWidth > figures.clientWidth + 1;
  return {
    cards,
    buttons,
    scrolls: overflows || scrollWidth > innerWidth || scrollHeight > innerHeight,
  };
};
