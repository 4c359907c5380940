// The book's own messages, which load with it, and the phrases that several of its pages share.
import { featureMessages, t, type Args } from "../../lib/i18n.svelte";

import { handName, rankText } from "../../lib/text";
import type { RankingFacts, Threshold } from "../../protocol";

const messages = featureMessages(
  import.meta.glob<string>("./messages/*/*.ftl", { query: "?raw", import: "default", eager: true }),
);

export function optional(key: string, args?: Args): string | undefined {
  // A line should not break inside 7-5-4-3-2, before a dash, or between a number and its noun.
  return messages
    .maybe(key, args)
    ?.replace(/\b([\dAKQJ])-(?=[\dAKQJ])/g, "$1-\u2060")
    .replaceAll(" —", "\u00a0—")
    .replace(/( \d+|^\d+) (?=\p{Ll})/gu, "$1\u00a0");
}

/** One of the book's messages, or else one of the room's. */
export function text(key: string, args?: Args): string {
  return optional(key, args) ?? t(key, args);
}

export function capital(phrase: string): string {
  return phrase.charAt(0).toUpperCase() + phrase.slice(1);
}

export function inline(phrase: string): string {
  return phrase.charAt(0).toLowerCase() + phrase.slice(1);
}

/** A ranking that the book has no words for goes by the half of the pot that it decides. */
export function rankingText({ id, half }: RankingFacts, attribute = ""): string {
  return optional(`ranking-${id}${attribute}`) ?? text(`ranking-any-${half}${attribute}`);
}

export function rowName(name: string, attribute = ""): string {
  return optional(`book-row-${name}${attribute}`) ?? name;
}

export function thresholdName({ made, told_by }: Threshold): string {
  if (told_by === "kind") return text(`kind-${made.category}`);
  if (made.category !== "low") return handName(made);
  return told_by === "top"
    ? text("low-to", { top: t(`rank-${made.ranks[0]}.to`) })
    : [...made.ranks].map(rankText).join("-");
}

export function orBetter(threshold: Threshold): string {
  const hand = inline(thresholdName(threshold));
  return threshold.highest
    ? hand
    : text(threshold.made.category === "low" ? "or-lower" : "or-higher", { hand });
}

/** An example's players go by letter. */
export function letterOf(seat: number): string {
  return text("player-letters")[seat];
}

export function deckText(cards: number, jokers = 0): string {
  return text(jokers ? "deck-with-jokers" : "deck-of", { cards: cards - jokers, jokers });
}
