// Lays views out in many rooms, and prints what a player could not see or hit in each.

import { readFileSync } from "node:fs";
import { Framer } from "../../js/table/framer.js";
import { arrange, cardBox } from "../../js/table/geometry.js";
import { STRIP } from "../../js/table/print.js";
import { contains, pointOf } from "../../js/table/turned.js";

const { views, rooms, leastStrip } = JSON.parse(readFileSync(0, "utf8"));

function faultsIn(view, room) {
  const setting = new Framer().settle(view, room, [room.across, room.down], () => room);
  const { piles, frame, side, print } = arrange(view, setting);
  const cards = view.piles.flatMap((pile, number) =>
    pile.cards.map((card, index) => ({
      name: card.text,
      number,
      box: cardBox(piles[number], index, frame),
      ...piles[number].spots[index],
    })),
  );
  const isOutside = (box) =>
    [pointOf(box, 0, 0), pointOf(box, box.width, box.height)].some(
      ({ x, y }) => x < -1 || y < -1 || x > room.across + 1 || y > room.down + 1,
    );
  const faults = [];
  for (const { name, number, box, shows, strip } of cards) {
    if (!name || shows === "buried") continue;
    if (isOutside(box)) faults.push(`${name} is outside`);
    if (shows === "folded") continue;
    if (box.width < 22) faults.push(`${name} is ${box.width} wide`);
    if (shows !== "front" && strip < leastStrip) faults.push(`${name} has a strip of ${strip}`);
    const needed = print.index * (shows === "sideways" ? STRIP.left : STRIP.top);
    if (shows !== "front" && strip < needed - 0.01) faults.push(`${name} hides its index`);
    const { x, y } = pointOf(box, box.width / 4, leastStrip / 2);
    const lies = (other) => other.number !== number && contains(other.box, x, y);
    if (cards.some(lies)) faults.push(`${name} meets another pile`);
  }
  const { button } = side;
  if (view.reshuffle && (isOutside(button) || Math.min(button.width, button.height) < 44)) {
    faults.push("the button is outside or small");
  }
  return faults.slice(0, 1).map((fault) => `${room.across}x${room.down}: ${fault}`);
}

const swept = (view) => rooms.flatMap(([across, down]) => faultsIn(view, { across, down }));
console.log(JSON.stringify(views.flatMap(swept)));
