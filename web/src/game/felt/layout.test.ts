import { expect, test } from "vitest";
import { layOut, type Layout } from "./layout";

type Box = [name: string, left: number, top: number, right: number, bottom: number];

/** The room that the fullest hand takes: plates with their cards, bets and buttons, and the pot over five shared cards. */
function boxes({ spots, middle, card, ownCard, ownWidth, boardCard }: Layout): Box[] {
  const [half, tall] = [2.5 * boardCard + 8, (1.4 * boardCard + 25) / 2];
  return [
    ["board", middle.x - half, middle.y - tall + 25, middle.x + half, middle.y + tall],
    ["pot", middle.x - 50, middle.y - tall, middle.x + 50, middle.y - tall + 22],
    ...spots.flatMap(({ x, y, bet, button }, seat): Box[] => {
      const [wide, high] = seat ? [56, 1.17 * card] : [ownWidth / 2, 1.3 * ownCard];
      return [
        [`plate ${seat}`, x - 56, y - 18, x + 56, y + 18],
        [`cards ${seat}`, x - wide, y - 18 - high, x + wide, y - 18],
        [`bet ${seat}`, bet.x - 28, bet.y - 8, bet.x + 28, bet.y + 8],
        [`button ${seat}`, button.x - 9, button.y - 9, button.x + 9, button.y + 9],
      ];
    }),
  ];
}

// What is left for the felt on phones, a tablet, a phone on its side, a laptop and a desktop.
const AREAS = [
  [360, 528],
  [360, 480],
  [320, 330],
  [430, 700],
  [768, 800],
  [490, 312],
  [1046, 440],
  [1120, 680],
  [1600, 860],
];

test.each(AREAS)("at %i by %i nothing overlaps or leaves the stage", (width, height) => {
  const faults: string[] = [];
  for (let seats = 1; seats <= 10; seats++) {
    const layout = layOut(width, height, seats);
    expect(layout.spots).toHaveLength(seats);
    boxes(layout).forEach(([name, left, top, right, bottom], at, all) => {
      if (left < 0 || top < 0 || right > layout.width || bottom > layout.height)
        faults.push(`${seats}: ${name} is outside`);
      for (const other of all.slice(0, at)) {
        const apart =
          left >= other[3] - 0.5 ||
          right <= other[1] + 0.5 ||
          top >= other[4] - 0.5 ||
          bottom <= other[2] + 0.5;
        const oneButton = name.startsWith("button") && other[0].startsWith("button");
        if (!apart && !oneButton) faults.push(`${seats}: ${name} meets ${other[0]}`);
      }
    });
  }
  expect(faults).toEqual([]);
});
