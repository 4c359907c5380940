// The 13 by 13 grid of starting hands. The server reads ranges, and the page only writes them.

/** By cell, such as `AKs`; but by hand, such as `AhKh`, in a cell whose hands differ. */
export type Weights = Record<string, number>;

export const RANKS = "AKQJT98765432";

/** Row by row: suited hands are above the pairs, and offsuit ones below. */
export function cellsOf(ranks: string): string[] {
  return [...ranks].flatMap((row, down) =>
    [...ranks].map((column, across) =>
      down === across ? row + row : down < across ? `${row}${column}s` : `${column}${row}o`,
    ),
  );
}

function cellOf(name: string): string {
  if (name.length < 4) return name;
  const [high, highSuit, low, lowSuit] = name;
  return high + low + (high === low ? "" : highSuit === lowSuit ? "s" : "o");
}

function handsIn(name: string): number {
  return name.length === 4 ? 1 : name.length === 2 ? 6 : name.endsWith("s") ? 4 : 12;
}

export function combos(weights: Weights): number {
  return Object.entries(weights).reduce((sum, [name, weight]) => sum + weight * handsIn(name), 0);
}

/** How much of each cell is in the range. */
export function shares(weights: Weights): Partial<Weights> {
  const found: Partial<Weights> = {};
  for (const [name, weight] of Object.entries(weights)) {
    const cell = cellOf(name);
    found[cell] = (found[cell] ?? 0) + (weight * handsIn(name)) / handsIn(cell);
  }
  return found;
}

export function painted(weights: Weights, cell: string, weight: number): Weights {
  const others = Object.entries(weights).filter(([name]) => cellOf(name) !== cell);
  return Object.fromEntries(weight ? [...others, [cell, weight]] : others);
}

/** As short as players write it: neighbours of one weight are joined, as in `TT+` or `A5s-A2s`. */
export function rangeText(weights: Weights): string {
  const ranks = [...RANKS];
  const kickers = (suits: string): string[][] =>
    ranks.map((high, at) => ranks.slice(at + 1).map((low) => high + low + suits));
  const lines = [ranks.map((rank) => rank + rank), ...kickers("s"), ...kickers("o")];
  const term = (hands: string, weight: number): string =>
    weight === 1 ? hands : `${hands}:${Number(weight.toPrecision(6))}`;
  const terms: string[] = [];
  for (const line of lines) {
    let first = 0;
    line.forEach((cell, at) => {
      if (weights[cell] === weights[line[at + 1]] && weights[cell]) return;
      const hands = at === first ? cell : first ? `${line[first]}-${cell}` : `${cell}+`;
      if (weights[cell]) terms.push(term(hands, weights[cell]));
      first = at + 1;
    });
  }
  const singles = Object.entries(weights).filter(([name]) => name.length === 4);
  return [...terms, ...singles.map(([name, weight]) => term(name, weight))].join(", ");
}
