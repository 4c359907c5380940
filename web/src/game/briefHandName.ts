import { maybe } from "../lib/i18n.svelte";
import { handName, rankText } from "../lib/text";
import type { Made } from "../protocol";

/** A hand's name where there is little room. */
export function briefName(made: Made): string {
  const ranks = [...made.ranks].map(rankText);
  const [top, second = ""] = new Set(ranks);
  return maybe(`brief-${made.category}`, { top, second, ranks: ranks.join("-") }) ?? handName(made);
}
