// The facts that the server sends, and what is at each address of the book.
import { createContext } from "svelte";
import { requestOrToast } from "../../lib/api";
import { GAMES } from "../../lib/catalogue";
import { retryUntilAnswered } from "../../lib/retry";
import { gameName } from "../../lib/text";
import type { OpenFaceFacts, RankingFacts, RuleBook } from "../../protocol";
import { rankingText, text } from "./text";

export const BASICS = ["basics", "betting", "forced-bets", "showdown", "pots"];
export const OF_FAMILY: Record<string, string[]> = {
  ofc: ["royalties", "open-face-tips"],
  "pai-gow": ["house-way"],
};
export const EVENING = ["matches", "house-rules", "our-choices"];
const TOPICS = [...BASICS, ...Object.values(OF_FAMILY).flat(), ...EVENING];

export const [useBook, provideBook] = createContext<RuleBook>();

let loading: Promise<RuleBook> | undefined;

export function loadBook(): Promise<RuleBook> {
  return (loading ??= retryUntilAnswered(() => requestOrToast<RuleBook>("rules")));
}

export function rankingTopic(id: string): string {
  return `hands-${id}`;
}

export function rankingAt(book: RuleBook, topic: string): RankingFacts | undefined {
  return book.rankings.find(({ id }) => rankingTopic(id) === topic);
}

export function rankingOf(book: RuleBook, id: string): RankingFacts {
  return rankingAt(book, rankingTopic(id)) as RankingFacts;
}

export function openFaceGames(book: RuleBook): OpenFaceFacts[] {
  return book.games.filter((game) => game.kind === "ofc");
}

/** The rankings that a game uses, or all the games of a mix. */
export function rankingsIn(book: RuleBook, game: string): RankingFacts[] {
  const ids = [game, ...(GAMES.get(game)?.legs ?? []).map((leg) => leg.game)];
  return book.rankings.filter(({ games }) => ids.some((id) => games.includes(id)));
}

/** Undefined where the book has no such page. The contents have no topic. */
export function titleOf(book: RuleBook, topic: string): string | undefined {
  if (!topic) return text("rule-book");
  if (GAMES.has(topic)) return gameName(topic);
  if (TOPICS.includes(topic)) return text(`topic-${topic}`);
  const ranking = rankingAt(book, topic);
  return ranking && rankingText(ranking);
}
