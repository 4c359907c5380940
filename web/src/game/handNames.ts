// A hand's name beside the other hands on the table.
import { t } from "../lib/i18n.svelte";
import { handName, rankText } from "../lib/text";
import type { Frame, Made } from "../protocol";
import { briefName } from "./briefHandName";

/** By seat, what the known hands make on one board. */
export function madeOn(frame: Frame, run: number): Made[][] {
  return (run ? frame.second_made : frame.made).map((halves) => halves.filter((made) => made !== null));
}

/** The ranks that the name leaves out, as far as they tell this hand from rivals of the same name. */
function deciding(made: Made, rivals: Made[]): { ranks: string[]; kickers: boolean } {
  const ranks = [...made.ranks];
  const differences = rivals
    .filter((rival) => rival.ranking === made.ranking && handName(rival) === handName(made))
    .map((rival) => ranks.findIndex((rank, place) => rank !== rival.ranks[place]));
  const paired = ranks.filter((rank) => ranks.indexOf(rank) !== ranks.lastIndexOf(rank)).length;
  return {
    ranks: ranks.slice(paired || 1, Math.max(-1, ...differences) + 1).map(rankText),
    kickers: paired > 0,
  };
}

export function fullName(made: Made, rivals: Made[] = []): string {
  const { ranks, kickers } = deciding(made, rivals);
  const args = { hand: handName(made), ranks: ranks.join("-"), count: ranks.length };
  return ranks.length ? t(kickers ? "with-kickers" : "with-next-cards", args) : args.hand;
}

export function shortName(made: Made, rivals: Made[] = []): string {
  return [briefName(made), deciding(made, rivals).ranks.join("-")].filter(Boolean).join(" + ");
}

/** The longest way to name a seat's hand that fits. With two boards, each name has its board's number. */
export function seatLabel(frame: Frame, seat: number, letters: number): string {
  const { boards, awards } = frame.view;
  const runs = boards.map((_, run) => run);
  const label = (name: typeof fullName, between: string, shown: number[]): string =>
    shown
      .map((run) => {
        const all = madeOn(frame, run);
        const names = (all[seat] ?? []).map((made) => name(made, all.flat())).join(between);
        return names && runs.length > 1 ? `${run + 1}: ${names}` : names;
      })
      .filter(Boolean)
      .join(" · ");
  const dealing = boards[1]?.some((card) => !boards[0].includes(card)) ? 1 : 0;
  const fitting = [label(fullName, " · ", runs), label(shortName, " / ", runs)];
  const latest = [awards.at(-1)?.run ?? dealing];
  const briefest = (made: Made): string => briefName(made);
  const bare = (made: Made): string =>
    made.category === "two-pair" ? [...made.ranks.slice(0, 4)].map(rankText).join("-") : briefName(made);
  fitting.push(...[shortName, briefest, bare].map((name) => label(name, " / ", latest)));
  // Of two halves that do not fit together, the low is the one that is hard to see.
  return fitting.find((text) => text.length <= letters) ?? fitting[4].replace(/[^:]* \/ /, " ").trim();
}
