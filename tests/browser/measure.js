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
      const { a: cos, b: sin } = new DOMMatrix(card.style.transform);
      const isClear = (part, across, down) => {
        const { x, y, width, height } = part.getBoundingClientRect();
        const [dx, dy] = [font * (across * cos - down * sin), font * (across * sin + down * cos)];
        return document.elementFromPoint(x + width / 2 + dx, y + height / 2 + dy) === card;
      };
      // The rank and a suit, each to the edge that another card would cover first.
      const isSideways = card.dataset.shows === "sideways";
      const topPips = [...document.querySelector(`#pips-${card.dataset.card}`).children];
      const suit = card.querySelector(isSideways ? ".under" : ".beside");
      const isNamed = suit
        ? isClear(suit, 0.2, 0.2)
        : topPips.some((pip) => pip.getAttribute("y") === "-50%") &&
          isClear(
            card.querySelector(".pips"),
            0,
            0.3 - card.querySelector(".pips").clientHeight / 2 / font,
          );
      return {
        text: card.dataset.card,
        pile: card.dataset.pile,
        shows: card.dataset.shows,
        side: Math.min(box.width, box.height),
        font,
        box: box.toJSON(),
        inside: onScreen(box, table),
        readable: isNamed && isClear(index, 0.33, 0.3) && isClear(index, -0.33, 0.3),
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
