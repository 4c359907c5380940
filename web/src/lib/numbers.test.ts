import { expect, test } from "vitest";
import { parseAmount, parseDecimal, roundMarks } from "./numbers";

test.each([
  ["1500", 1500],
  [" 1 500 ", 1500],
  ["1\u00a0500", 1500],
  ["1,500", 1500],
  ["1.500.000", 1_500_000],
  ["1.1k", 1100],
  ["2,5К", 2500],
  ["3m", 3_000_000],
  ["−20", -20],
])("%j is %d", (typed, amount) => expect(parseAmount(typed)).toBe(amount));

test.each([
  "",
  "1.5",
  "12,50",
  "1e3",
  "ten",
  "0x10",
  "1.0005k",
  "0,500",
  "1.500,000",
  "10 20",
  "5 0000",
  "9".repeat(20),
])("%j is no whole number", (typed) => expect(parseAmount(typed)).toBeNull());

test.each([
  ["7,5", 7.5],
  [" 7.25 ", 7.25],
  [",5", 0.5],
  ["7,", 7],
  ["12", 12],
  ["1,000", 1000],
])("%j with decimals is %d", (typed, value) => expect(parseDecimal(typed)).toBe(value));

test.each(["abc", "", ".", "7,5,1", "7 5", "0,125", "1e1"])("%j is no number", (typed) =>
  expect(parseDecimal(typed)).toBeNull(),
);

test("a graph's marks are round, and take in both ends", () => {
  expect(roundMarks(-1340, 2215, 5)).toEqual([-2000, -1000, 0, 1000, 2000, 3000]);
  expect(roundMarks(0, 1, 5)).toEqual([0, 1]);
  expect(roundMarks(0, 17.3, 5)).toEqual([0, 5, 10, 15, 20]);
});
