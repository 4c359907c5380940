/** Reads a whole number as people type it: `1500`, `1 500`, `1,500`, `1.5k`, `2к`. Null if it is none. */
export function parseAmount(typed: string): number | null {
  // A space that does not part thousands parts two numbers.
  if (/\d[\s']+(?!\d{3}(?!\d))\d/.test(typed)) return null;
  const text = typed.trim().toLowerCase().replace(/[\s']/g, "").replace("−", "-");
  const scaled = /^([+-]?\d+(?:[.,]\d+)?)([kкmм])$/.exec(text);
  if (scaled) {
    const value = Number(`${scaled[1].replace(",", ".")}e${"kк".includes(scaled[2]) ? 3 : 6}`);
    return Number.isSafeInteger(value) ? value : null;
  }
  const value = /^[+-]?(\d+|[1-9]\d{0,2}([.,])\d{3}(\2\d{3})*)$/.test(text)
    ? Number(text.replace(/[.,]/g, ""))
    : NaN;
  return Number.isSafeInteger(value) ? value : null;
}

/** Also takes one or two decimals, after a point or a comma. Three would be thousands. */
export function parseDecimal(typed: string): number | null {
  const text = typed.trim().replace("−", "-").replace(",", ".");
  return /^[+-]?(\d*\.\d{1,2}|\d+\.)$/.test(text) ? Number(text) : parseAmount(typed);
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

/** About `count` round numbers, evenly spaced, from one at or under `least` to one at or over `most`. */
export function roundMarks(least: number, most: number, count: number): number[] {
  const rough = Math.max(1, (most - least) / count);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((times) => times * power >= rough) ?? 10);
  const first = Math.floor(least / step);
  return Array.from({ length: Math.ceil(most / step) - first + 1 }, (_, at) => (first + at) * step);
}
