/** Reads a whole number as people type it: `1500`, `1 500`, `1,500`, `1.5k`, `2к`. Null if it is none. */
export function parseAmount(typed: string): number | null {
  const text = typed.trim().toLowerCase().replace(/[\s']/g, "").replace("−", "-");
  const scaled = /^([+-]?\d+(?:[.,]\d+)?)([kкmм])$/.exec(text);
  if (scaled) {
    const value = Number(`${scaled[1].replace(",", ".")}e${"kк".includes(scaled[2]) ? 3 : 6}`);
    return Number.isSafeInteger(value) ? value : null;
  }
  const value = /^[+-]?(\d+|\d{1,3}([.,]\d{3})+)$/.test(text) ? Number(text.replace(/[.,]/g, "")) : NaN;
  return Number.isSafeInteger(value) ? value : null;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}
