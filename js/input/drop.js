// Which pile a dragged card is let go on.

/** @import {Box} from "../dom.js" */
/** @import {Hit, Table} from "../table/table.js" */

/**
 * The pile that the card overlaps most, whether that will take it or not; null over bare felt and
 * over its own pile. The foundations count as one place.
 * @param {Table} table @param {Hit} hit @param {number} dx @param {number} dy
 */
export function dropTarget(table, { pile, index }, dx, dy) {
  if (!table.view || index >= pile.cards.length) return null;
  const legal = pile.cards[index].to ?? [];
  const rest = table.boxOf(pile.id, index);
  const card = { ...rest, x: rest.x + dx, y: rest.y + dy };
  const touched = table.view.piles
    .map(({ id, kind, cards }) => {
      // An emptied fan that refuses the card looks like felt, so any real pile comes before it.
      const isBare = kind === "fan" && !cards.length && !legal.includes(id);
      const area = overlap(card, table.boxOf(id));
      return { id, kind, area: isBare ? Math.min(area, 1) : area };
    })
    .sort((a, b) => b.area - a.area);
  const homes = touched.filter(({ kind }) => kind === "foundation");
  const [most] = touched;
  const homeArea = homes.reduce((sum, { area }) => sum + area, 0);
  if (!most.area || most.id === pile.id) return null;
  return (homeArea >= most.area && homes.find(({ id }) => legal.includes(id))?.id) || most.id;
}

/** @param {Box} a @param {Box} b */
function overlap(a, b) {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, across) * Math.max(0, down);
}
