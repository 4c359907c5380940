// A size is a share of the pot, as `75%`, or a multiple of the bet to call, as `x2.5`.
import { t } from "../../lib/i18n.svelte";
import { amount, percent } from "../../lib/text";
import type { WagerPrompt } from "../../protocol";

const NAMED: Record<string, string> = {
  "50%": "size-half",
  "75%": "size-three-quarters",
  "100%": "size-pot",
};

export function sizeLabel(size: string): string {
  if (size.startsWith("x")) return `×${amount(Number(size.slice(1)))}`;
  return NAMED[size] ? t(NAMED[size]) : percent(parseInt(size) / 100);
}

export function sizeAmount(size: string, { price, pot_raise }: WagerPrompt, unit: number): number {
  if (size.startsWith("x")) return Math.round(Math.max(price, unit) * Number(size.slice(1)));
  return Math.round(price + ((pot_raise - price) * parseInt(size)) / 100);
}
