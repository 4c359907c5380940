import { expect, test } from "vitest";
import { cellsOf, combos, painted, rangeText, RANKS, shares } from "./rangeCells";

const whole = (cells: string[]) => Object.fromEntries(cells.map((cell) => [cell, 1]));

test("the grid has every hand once, with the suited ones above the pairs", () => {
  const cells = cellsOf(RANKS);
  expect([cells[0], cells[1], cells[13], cells[168]]).toEqual(["AA", "AKs", "AKo", "22"]);
  expect(combos(whole(cells))).toBe(1326);
  expect(combos(whole(cellsOf(RANKS.slice(0, 9))))).toBe(630);
});

test("neighbours of one weight are joined", () => {
  const weights = { ...whole("AA KK QQ 55 44 22 A5s A4s A3s KQo KJo 32o".split(" ")), JJ: 0.5, TT: 0.5 };
  expect(rangeText(weights)).toBe("QQ+, JJ-TT:0.5, 55-44, 22, A5s-A3s, KJo+, 32o");
  expect(rangeText({ AKs: 33.3 / 100, AQs: 1 })).toBe("AKs:0.333, AQs");
  expect(rangeText({})).toBe("");
});

test("single hands stay until their own cell is painted", () => {
  const weights = painted({ AhKh: 1, AsKs: 0.5, QhQd: 1 }, "JJ", 1);
  expect(shares(weights)).toEqual({ AKs: 0.375, QQ: 1 / 6, JJ: 1 });
  expect(rangeText(weights)).toBe("JJ, AhKh, AsKs:0.5, QhQd");
  expect(rangeText(painted(painted(weights, "AKs", 0.25), "QQ", 0))).toBe("JJ, AKs:0.25");
});
