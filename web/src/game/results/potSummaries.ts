// A result as the lines of a table.
import type { Awarded, Share } from "../../protocol";

export interface PotSummary {
  /** The first and the last pot of this line. They differ only where pots went alike and were joined. */
  pots: [number, number];
  run: number;
  /** Whether this pot was played for on two boards. */
  twice: boolean;
  parts: { half: Awarded["half"]; shares: Pick<Share, "seat" | "amount">[] }[];
}

const height = (summary: PotSummary): number => Math.max(...summary.parts.map(({ shares }) => shares.length));
const winners = ({ twice, parts }: PotSummary): string =>
  JSON.stringify([twice, parts.map(({ half, shares }) => [half, shares.map(({ seat }) => seat)])]);

/** A line for each pot and board. If those would be higher than `most`, pots in a row that went alike share one. */
export function potSummaries(awards: Awarded[], most: number): PotSummary[] {
  const summaries = awards
    .filter((award, at) => award.pot !== awards[at - 1]?.pot || award.run !== awards[at - 1].run)
    .map(({ pot, run }): PotSummary => {
      const ofPot = awards.filter((award) => award.pot === pot);
      const parts = ofPot
        .filter((award) => award.run === run)
        .map(({ half, shares }) => ({ half, shares: shares.map(({ seat, amount }) => ({ seat, amount })) }));
      return { pots: [pot, pot], run, twice: ofPot.some((award) => award.run > 0), parts };
    });
  if (summaries.reduce((sum, summary) => sum + height(summary), 0) <= most) return summaries;
  const joined: PotSummary[] = [];
  for (const summary of summaries) {
    const before = joined.findLast(({ run }) => run === summary.run);
    if (!before || winners(before) !== winners(summary)) {
      joined.push(summary);
      continue;
    }
    before.pots[1] = summary.pots[0];
    before.parts.forEach(({ shares }, part) =>
      shares.forEach((share, place) => (share.amount += summary.parts[part].shares[place].amount)),
    );
  }
  return joined;
}
