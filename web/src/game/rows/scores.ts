// The server's settlements, turned to face the player who reads them.
import { shortAmount } from "../../lib/text";
import type { HandInfo, RowScore, Settled, View } from "../../protocol";

/** A hand that has been scored, as far as it has been shown. */
export interface Scoring {
  view: View;
  hand: HandInfo;
  /** By seat, with the reasons for any foul. A score that an older page kept has none. */
  named?: RowScore[][];
}

const involves = (pair: Settled, seat: number | null): boolean => pair.seat === seat || pair.against === seat;

/** The same settlement, with `seat` first if it is a party to it. */
export function fromSideOf(pair: Settled, seat: number | null): Settled {
  if (seat === null || pair.against !== seat) return pair;
  const minus = (gain: number): number => 0 - gain;
  return {
    ...pair,
    seat,
    against: pair.seat,
    rows: pair.rows.map(minus),
    points: minus(pair.points),
    scoop: minus(pair.scoop),
    royalties: minus(pair.royalties),
    chips: minus(pair.chips),
  };
}

export function pairsOf(view: View, seat: number): Settled[] {
  return view.settled.filter((pair) => involves(pair, seat)).map((pair) => fromSideOf(pair, seat));
}

/** What each of a seat's rows won: in the pair being told, and at the end in those of the seat at the bottom. */
export function rowMarks(view: View, seat: number, bottom: number): number[] | undefined {
  const told = view.house
    ? view.settled
    : view.result
      ? view.settled.filter((pair) => involves(pair, bottom))
      : view.settled.slice(-1);
  const own = told.filter((pair) => involves(pair, seat)).map((pair) => fromSideOf(pair, seat));
  return own.length
    ? view.rows.map((_, row) => own.reduce((sum, pair) => sum + pair.rows[row], 0))
    : undefined;
}

/** The points won so far, or against the house the chips. */
export function gainOf(view: View, seat: number): number | undefined {
  const pairs = pairsOf(view, seat);
  return pairs.length ? (view.house ? pairs[0].chips : view.seats[seat].points) : undefined;
}

export function shortGain(gain: number, wholeBelow?: number): string {
  return (gain > 0 ? "+" : gain < 0 ? "−" : "") + shortAmount(Math.abs(gain), wholeBelow);
}

export function tone(gain: number): string {
  return gain > 0 ? "good" : gain < 0 ? "bad" : "";
}
