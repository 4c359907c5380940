// Costs and results as the review writes them.
import { GAMES } from "../../lib/catalogue";
import { prefs } from "../../lib/prefs.svelte";
import type { Grade, HandReview } from "../../protocol";
import { t } from "./text";

export type Measure = HandReview["measure"];

export function measureOf(game: string): Measure {
  const { limit, family } = GAMES.get(game) ?? {};
  return limit ? "big-blinds" : family === "ofc" ? "points" : "stakes";
}

const rounded = (value: number): number => Number(value.toFixed(Math.abs(value) < 100 ? 1 : 0));

export function decimal(value: number, signed = false): string {
  const signDisplay = signed ? "exceptZero" : "auto";
  return (rounded(value) || 0).toLocaleString(prefs.language, { signDisplay }).replace("-", "−");
}

export function inMeasure(value: number, measure: Measure, signed = false): string {
  return t(`in-${measure}`, { count: Math.abs(rounded(value)), text: decimal(value, signed) });
}

/** `lost` is by game. */
export function lostText(lost: Record<string, number>): string {
  const sums = new Map<Measure, number>();
  for (const [game, cost] of Object.entries(lost))
    if (cost) sums.set(measureOf(game), cost + (sums.get(measureOf(game)) ?? 0));
  return [...sums].map(([measure, cost]) => inMeasure(-cost, measure)).join(", ");
}

export function gradeColour({ verdict, certainty }: Grade): string {
  return verdict === "mistake" ? "var(--bad)" : certainty === "ungraded" ? "var(--quiet)" : "var(--good)";
}

/** Sums of cents come with a float's tail. */
export const cents = (value: number): number => Math.round(100 * value) / 100;
