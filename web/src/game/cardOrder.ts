// How a hand is sorted for its owner. This is for the eye alone: no game's ranking comes into it.
import { prefs } from "../lib/prefs.svelte";

const rank = (card: string): number => (card === "Jk" ? -1 : "AKQJT98765432".indexOf(card[0]));
const suit = (card: string): number => "kshcd".indexOf(card[1]);

export function byRank(one: string, other: string): number {
  return rank(one) - rank(other) || suit(one) - suit(other);
}

function bySuit(one: string, other: string): number {
  return suit(one) - suit(other) || rank(one) - rank(other);
}

/** The cards' places, in the order that their owner prefers. */
export function preferredOrder(cards: string[]): number[] {
  const compare = prefs.sortBySuit ? bySuit : byRank;
  return [...cards.keys()].sort((one, other) => compare(cards[one], cards[other]));
}
