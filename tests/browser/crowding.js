// Run in the page: what the arrows' parts lie on. Shafts and heads pass under the mask's holes.

() => {
  const boxes = (selector) =>
    [...document.querySelectorAll(selector)].map((e) => e.getBoundingClientRect());
  const meet = (a, b) =>
    a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
  const middle = ({ x, y, width, height }) =>
    new DOMRect(x + width / 2 - 5, y + height / 2 - 5, 10, 10);
  const table = document.getElementById("table").getBoundingClientRect();
  const holes = [...document.querySelectorAll("#indices [style]")].map((hole) => {
    const { e, f } = new DOMMatrix(hole.style.transform);
    return new DOMRect(
      table.x + e,
      table.y + f,
      hole.width.baseVal.value,
      hole.height.baseVal.value,
    );
  });
  const shown = "#cards :is([data-shows=front], [data-shows=covered]) > :is(.index, .beside)";
  const [indices, numbers, heads] = [
    boxes(shown).map(middle),
    boxes(".number rect"),
    boxes(".head .ink"),
  ];
  const crowded = (some, others) =>
    some.filter((a) => others.some((b) => a !== b && meet(a, b))).length;
  const tips = heads.map(middle);
  return {
    arrows: heads.length,
    unmasked: indices.length - crowded(indices, holes),
    crowded: crowded(numbers, [...indices, ...numbers, ...tips]) + crowded(tips, tips),
  };
};
