// Cards, hands, games, players and amounts in the reader's language.
import type { Leg, Made, PlayerInfo, StakesInfo, View } from "../protocol";
import { GAMES } from "./catalogue";
import { maybe, t } from "./i18n.svelte";
import { prefs } from "./prefs.svelte";

const SIGNS: Record<string, string> = { c: "♣\ufe0e", d: "♦\ufe0e", h: "♥\ufe0e", s: "♠\ufe0e" };
const TURNS_TEXT = /[\u0590-\u08ff\u200e\u200f\ufb1d-\ufeff]/;
const BOT_NAMES = 10;

export function amount(chips: number): string {
  return chips.toLocaleString(prefs.language).replace("-", "−");
}

/** For where there is little room. It never rounds up. */
export function shortAmount(chips: number, wholeBelow = 100_000): string {
  if (Math.abs(chips) < wholeBelow) return amount(chips);
  const [unit, key] =
    Math.abs(chips) < 1e6
      ? [1e3, "thousands"]
      : Math.abs(chips) < 1e9
        ? [1e6, "millions"]
        : [1e9, "billions"];
  const places = Math.abs(chips) / unit < 100 ? 10 : 1;
  const count = Math.trunc((chips / unit) * places) / places;
  return t(key, { count, millions: 1000 * count });
}

/** In big blinds for one who prefers that, in a game that has them. It never rounds up. */
export function tableAmount(
  chips: number,
  view: View | undefined,
  inChips: typeof amount = shortAmount,
): string {
  if (!prefs.inBigBlinds || !view?.limit || GAMES.get(view.game)?.family === "stud") return inChips(chips);
  const blinds = chips / view.unit;
  const places = blinds >= 100 ? 1 : blinds >= 1 ? 10 : 100;
  return t("big-blinds-short", { count: shortAmount(Math.trunc(blinds * places + 1e-9) / places) });
}

export function signed(chips: number): string {
  return (chips > 0 ? "+" : "") + amount(chips);
}

export function percent(share: number, places = 0): string {
  return share.toLocaleString(prefs.language, { style: "percent", minimumFractionDigits: places });
}

export function rankText(rank: string): string {
  return rank === "T" ? "10" : rank;
}

export function cardsText(cards: string[]): string {
  return cards
    .map((card) => (card[1] in SIGNS ? rankText(card[0]) + SIGNS[card[1]] : cardName(card)))
    .join(" ");
}

export function cardName(card: string): string {
  if (!(card[1] in SIGNS)) return t(card === "Jk" ? "joker" : "face-down");
  return t("card", { rank: t(`rank-${card[0]}`), suit: t(`suit-${card[1]}`) });
}

export function handName({ category, ranks }: Pick<Made, "category" | "ranks">): string {
  const top = ranks[0];
  const second = [...ranks].find((rank) => rank !== top) ?? top;
  return t(`hand-${category}`, {
    top: t(`rank-${top}`),
    tops: t(`rank-${top}.many`),
    ofTops: t(`rank-${top}.of`),
    toTop: t(`rank-${top}.to`),
    seconds: t(`rank-${second}.many`),
    ranks: [...ranks].map(rankText).join("-"),
    size: ranks.length,
  });
}

export function gameName(id: string): string {
  return maybe(`game-${id}`) ?? GAMES.get(id)?.name ?? id;
}

export function formatName(name: string): string {
  return maybe(`format-${name}`) ?? name;
}

export function legName({ game, limit }: Leg): string {
  return limit
    ? t("game-at-limit", { game: gameName(game), limit: t(`limit-${limit}.inline`) })
    : gameName(game);
}

/** The server writes a game and its limit as `razz/fixed`. */
export function parseLeg(option: string): Leg {
  const [game, limit] = option.split("/");
  return { game, limit: (limit as Leg["limit"]) ?? null };
}

export function stakesText(stakes: StakesInfo): string {
  const pair = (low: number, high: number): string =>
    [low, high]
      .filter(Boolean)
      .map((chips) => shortAmount(chips))
      .join("/");
  if (stakes.point) return t("stakes-point", { amount: shortAmount(stakes.point) });
  if (stakes.stake) return t("stakes-from", { amount: shortAmount(stakes.stake) });
  const bets =
    stakes.big_bet || !stakes.big_blind
      ? pair(stakes.small_bet, stakes.big_bet)
      : pair(stakes.small_blind, stakes.big_blind);
  return stakes.ante ? t("stakes-with-ante", { bets, ante: shortAmount(stakes.ante) }) : bets;
}

/** Keeps a name that runs right to left from turning the words around it. */
export function isolated(name: string): string {
  return TURNS_TEXT.test(name) ? `\u2068${name}\u2069` : name;
}

export function nameOf(player: Pick<PlayerInfo, "name" | "bot">): string {
  if (!player.bot) return isolated(player.name);
  const number = botNumber(player.name);
  const name = t("bot-name", { number: number % BOT_NAMES });
  return number < BOT_NAMES ? name : `${name} ${Math.floor(number / BOT_NAMES) + 1}`;
}

/** The room numbers its bots from 1, and this counts from 0. */
export function botNumber(name: string): number {
  return Math.max(0, Number(name.replace(/\D/g, "")) - 1);
}
