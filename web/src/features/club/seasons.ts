import { prefs } from "../../lib/prefs.svelte";
import { isolated } from "../../lib/text";
import type { Season, Standing } from "../../protocol";
import { t } from "./text";

export type Total = "points" | "net" | "open_face";

export function seasonName({ name, number }: Season): string {
  return isolated(name) || t("season-number", { number });
}

export function pointsText(points: number): string {
  return points.toLocaleString(prefs.language, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
}

/** Those in which anybody has a result, or else the points. */
export function totalsIn(lines: Standing[]): Total[] {
  const used = (["points", "net", "open_face"] as const).filter((total) => lines.some((line) => line[total]));
  return used.length ? used : ["points"];
}

/** Without a number, a route gives the open season. */
export function seasonQuery(number: number | undefined): string {
  return number ? `season=${number}` : "";
}
