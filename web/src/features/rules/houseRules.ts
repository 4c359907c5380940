// A table's settings as lines of the book. One that none of its games can use is left out.
import { formatOf, GAMES } from "../../lib/catalogue";
import { duration } from "../../lib/dates";
import { amount, formatName, legName, stakesText } from "../../lib/text";
import type { Leg, RuleBook, Settings, TableInfo } from "../../protocol";
import { openFaceGames } from "./book";
import { inline, optional, text } from "./text";

type HouseRule = [label: string, value: string | false | 0 | null | undefined];

export function houseRules(book: RuleBook, table: TableInfo): [string, string][] {
  const { settings } = table;
  const mix = settings.legs.length ? settings.legs : (GAMES.get(settings.game)?.legs ?? []);
  const legs = mix.length ? mix : [{ game: settings.game, limit: settings.limit }];
  const lines = [...stakes(table), ...options(book, table, legs), ...match(table, mix), ...clock(settings)];
  return lines.flatMap(([label, value]) => (value ? [[label, value]] : []));
}

function stakes(table: TableInfo): HouseRule[] {
  const { settings, stakes, leg, rise } = table;
  const pair = (low: number, high: number): string => `${amount(low)} / ${amount(high)}`;
  const rising = settings.rise_every && formatOf(settings).chips;
  return [
    ["limit", leg?.limit && inline(text(`limit-${leg.limit}`))],
    ["blinds", stakes.small_blind && pair(stakes.small_blind, stakes.big_blind)],
    ["blind", !stakes.small_blind && stakes.big_blind && amount(stakes.big_blind)],
    ["bets", stakes.big_bet && pair(stakes.small_bet, stakes.big_bet)],
    ["least-bet", !stakes.big_bet && !stakes.big_blind && stakes.small_bet && amount(stakes.small_bet)],
    ["bring-in", stakes.bring_in && amount(stakes.bring_in)],
    ["ante", leg?.limit && ante(table)],
    ["point", stakes.point && text("chips", { count: stakes.point })],
    ["stake", stakes.stake && amount(stakes.stake)],
    [
      "rise",
      rising &&
        rise &&
        text("rise-and-next", {
          every: text(`every-${settings.rise_unit}`, { count: settings.rise_every ?? 0 }),
          next: stakesText(rise.stakes),
        }),
    ],
  ];
}

/** A game with no blinds has its ante from each, whoever pays in the other games of a mix. */
export function anteFrom({ settings: { ante_by }, stakes }: TableInfo): string {
  return stakes.big_blind && (ante_by === "button" || ante_by === "big-blind") ? ante_by : "each";
}

function ante(table: TableInfo): string {
  const amount = table.stakes.ante;
  return amount ? text(`ante-paid-by-${anteFrom(table)}`, { amount }) : text("rule-off");
}

function options(book: RuleBook, { settings, leg }: TableInfo, legs: Leg[]): HouseRule[] {
  const has = (family: string): boolean => legs.some(({ game }) => GAMES.get(game)?.family === family);
  const fixed = legs.some(({ limit }) => limit === "fixed");
  const usualStay = openFaceGames(book).find(({ id }) => id === leg?.game)?.middle_stay;
  const stay = settings.middle_stay ?? usualStay;
  const bombPots = settings.bomb_pot_every
    ? text("bomb-pots-every", {
        every: text("every-hands", { count: settings.bomb_pot_every }),
        blinds: settings.bomb_pot_blinds,
      })
    : text("bomb-pots-called");
  return [
    ["cap", fixed && (settings.cap ? text("cap-of", { count: settings.cap }) : text("rule-off"))],
    ["straddles", (has("board") || has("draw")) && text(settings.straddles ? "straddles-on" : "rule-off")],
    ["twice", has("board") && text(settings.run_it_twice ? "twice-on" : "rule-off")],
    ["bomb-pots", has("board") && bombPots],
    ["double", has("board") && settings.double_board !== "never" && text(`double-${settings.double_board}`)],
    ["rabbit", has("board") && settings.rabbit_hunt && text("rabbit-on")],
    ["bounty", settings.bounty && text("bounty-of", { amount: settings.bounty })],
    ["middle-stay", has("ofc") && text(`middle-stay-${stay === undefined ? "usual" : stay ? "on" : "off"}`)],
    ["button", has("ofc") && settings.button_stays && text("button-stays")],
  ];
}

function match({ settings }: TableInfo, mix: Leg[]): HouseRule[] {
  const length = settings.hands_per_game;
  const chosen = settings.game === "dealers-choice";
  return [
    [
      "format",
      optional(`format-of-${settings.format}`, { stack: settings.stack }) ?? formatName(settings.format),
    ],
    [
      "rebuys",
      formatOf(settings).rebuys && settings.max_stack && text("rebuys-up-to", { stack: settings.max_stack }),
    ],
    ["length", settings.hands && text("hands", { count: settings.hands })],
    [chosen ? "choice" : "order", mix.map(legName).join(chosen ? "; " : " → ")],
    ["each-game", mix.length > 0 && (length ? text("hands", { count: length }) : text("orbit"))],
  ];
}

function clock({ turn_seconds, time_bank, slow }: Settings): HouseRule[] {
  if (slow && turn_seconds) return [["clock", text("clock-slow", { time: duration(turn_seconds) })]];
  const key = turn_seconds ? (time_bank ? "clock-and-bank" : "clock-alone") : "clock-off";
  return [["clock", text(key, { turn: turn_seconds ?? 0, bank: time_bank })]];
}
