import type { Session } from "../../../live/session.svelte";

export interface Picking {
  cards: string[];
  toggle(card: string): void;
}

/** The cards that I may still show, once the hand is over. */
export function unshown({ own, settled }: Session): string[] {
  return own && settled ? own.down.filter((card) => !own.shown.includes(card)) : [];
}

/** Which of my cards can be chosen now, to be thrown or shown. */
export function picking(session: Session): Picking {
  const prompt = session.asked?.prompt.kind === "discard" ? session.asked.prompt : undefined;
  const cards = prompt?.cards ?? unshown(session);
  return {
    cards,
    toggle(card) {
      const others = session.picked.filter((other) => other !== card);
      // Past the most that may go, the oldest choice gives way.
      session.picked =
        others.length < session.picked.length
          ? others
          : [...others, card].slice(-(prompt?.most ?? cards.length));
    },
  };
}
