/** Places that the card picker fills: a hand, a row, the board. */
export interface Group {
  cards: string[];
  size: number;
  /** A range, typed in place of cards. */
  typed: string;
}

export function group(size: number): Group {
  return { cards: [], size, typed: "" };
}

/** Puts a card in the active group, or the next with room, and returns the group that is active then. */
export function fill(groups: Group[], active: Group, card: string): Group {
  const hasRoom = (one: Group): boolean => one.cards.length < one.size;
  const inTurn = [...groups.slice(Math.max(0, groups.indexOf(active))), ...groups];
  inTurn.find(hasRoom)?.cards.push(card);
  return inTurn.find(hasRoom) ?? active;
}
