// A result as the lines of a table.
import type { Awarded, Share } from "../../protocol";

export interface PotLine {
  /** The first and the last pot of this line. They differ only where pots went alike and were joined. */
  pots: [number, number];
  run: number;
  /** Whether this pot was played for on two boards. */
  twice: boolean;
  parts: { half: Awarded["half"]; shares: Pick<Share, "seat" | "amount">[] }[];
}

const height = (line: PotLine): number => Math.max(...line.parts.map(({ shares }) => shares.length));
const winners = ({ twice, parts }: PotLine): string =>
  JSON.stringify([twice, parts.map(({ half, shares }) => [half, shares.map(({ seat }) => seat)])]);

/** A line for each pot and board. If those would be higher than `most`, pots in a row that went alike share one. */
export function potLines(awards: Awarded[], most: number): PotLine[] {
  const lines = awards
    .filter((award, at) => award.pot !== awards[at - 1]?.pot || award.run !== awards[at - 1].run)
    .map(({ pot, run }): PotLine => {
      const ofPot = awards.filter((award) => award.pot === pot);
      const parts = ofPot
        .filter((award) => award.run === run)
        .map(({ half, shares }) => ({ half, shares: shares.map(({ seat, amount }) => ({ seat, amount })) }));
      return { pots: [pot, pot], run, twice: ofPot.some((award) => award.run > 0), parts };
    });
  if (lines.reduce((sum, line) => sum + height(line), 0) <= most) return lines;
  const joined: PotLine[] = [];
  for (const line of lines) {
    const before = joined.findLast(({ run }) => run === line.run);
    if (!before || winners(before) !== winners(line)) {
      joined.push(line);
      continue;
    }
    before.pots[1] = line.pots[0];
    before.parts.forEach(({ shares }, part) =>
      shares.forEach((share, place) => (share.amount += line.parts[part].shares[place].amount)),
    );
  }
  return joined;
}
