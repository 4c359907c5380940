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

export function hasRange({ typed }: Group): boolean {
  return Boolean(typed.trim());
}

/** The group that the next card goes to: the chosen one, or the next with room. A range takes no cards. */
export function nextWithRoom(groups: Group[], chosen: Group): Group | undefined {
  const inTurn = [...groups.slice(Math.max(0, groups.indexOf(chosen))), ...groups];
  return inTurn.find((one) => one.cards.length < one.size && !hasRange(one));
}
