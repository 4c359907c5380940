// How a hand is sorted for its owner. This is for the eye alone: no game's ranking comes into it.

const rank = (card: string): number => (card === "Jk" ? -1 : "AKQJT98765432".indexOf(card[0]));
const suit = (card: string): number => "kshcd".indexOf(card[1]);

export function byRank(one: string, other: string): number {
  return rank(one) - rank(other) || suit(one) - suit(other);
}

export function bySuit(one: string, other: string): number {
  return suit(one) - suit(other) || rank(one) - rank(other);
}
