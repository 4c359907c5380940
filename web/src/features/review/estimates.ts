import { percent } from "../../lib/text";
import type { Estimate } from "../../protocol";
import { decimal } from "./figures";

function written({ stat }: Estimate, value: number): string {
  if (stat === "royalties") return decimal(value);
  return stat.startsWith("won") ? decimal(Math.round(value), true) : percent(value);
}

export function estimateText(estimate: Estimate): string {
  return written(estimate, estimate.value);
}

export function intervalText(estimate: Estimate): string {
  const [low, high] = estimate.interval?.map((end) => written(estimate, end)) ?? [];
  return low ? `${low.replace(/\s?%/, "")}…${high}` : "";
}
