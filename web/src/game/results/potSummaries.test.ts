import { expect, test } from "vitest";
import type { Awarded } from "../../protocol";
import { potSummaries } from "./potSummaries";

const won = (pot: number, run: number, seat: number, amount: number): Awarded => ({
  kind: "awarded",
  pot,
  run,
  half: null,
  shares: [{ seat, amount, made: null }],
});
const AWARDS = [won(0, 0, 4, 50), won(0, 1, 2, 50), won(1, 0, 4, 20), won(1, 1, 3, 20)];
const told = (most: number) =>
  potSummaries(AWARDS, most).map(({ pots, run, parts }) => [...pots, run, parts[0].shares[0].amount]);

test("each pot has a line for each board", () => {
  expect(told(4)).toEqual([
    [0, 0, 0, 50],
    [0, 0, 1, 50],
    [1, 1, 0, 20],
    [1, 1, 1, 20],
  ]);
});

test("pots that went alike are joined only where there is no room", () => {
  expect(told(3)).toEqual([
    [0, 1, 0, 70],
    [0, 0, 1, 50],
    [1, 1, 1, 20],
  ]);
  expect(AWARDS[0].shares[0].amount).toBe(50);
});
