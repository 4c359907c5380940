import { formatOf, FORMATS, GAMES } from "../../lib/catalogue";
import type { FormatInfo, Settings } from "../../protocol";

export const OWN_LISTS = ["mix", "dealers-choice"];

export const DAY = 86400;

export const USUAL: Settings = {
  game: "holdem",
  limit: null,
  legs: [],
  hands_per_game: null,
  name: "",
  seats: 6,
  format: "cash",
  hands: null,
  stack: 2000,
  max_stack: 2000,
  bet: 20,
  small_blind: null,
  bring_in: null,
  ante_by: "usual",
  ante: null,
  point: null,
  rise_every: null,
  rise_unit: "hands",
  cap: 4,
  straddles: false,
  run_it_twice: false,
  bomb_pot_every: null,
  bomb_pot_blinds: 2,
  double_board: "never",
  rabbit_hunt: false,
  bounty: null,
  middle_stay: null,
  button_stays: false,
  slow: false,
  turn_seconds: 30,
  time_bank: 60,
  pace: 1,
  approve_seats: false,
  approve_rebuys: false,
  public: false,
};

export const PRESETS: Record<string, Partial<Settings>> = {
  cash: { seats: 8, straddles: true, run_it_twice: true },
  tournament: { seats: 9, format: "freezeout", rise_every: 10 },
  omaha: { game: "omaha", run_it_twice: true },
  mixed: { game: "8-game", bet: 40 },
  "open-face": { game: "ofc-pineapple", seats: 3, format: "points", hands: 10 },
  slow: { game: "ofc-pineapple", seats: 3, format: "points", hands: 10, slow: true, turn_seconds: DAY },
};

/** The games that a table with these settings deals. */
export function gamesIn(settings: Settings): string[] {
  const legs = OWN_LISTS.includes(settings.game) ? settings.legs : GAMES.get(settings.game)?.legs;
  return legs?.length ? legs.map((leg) => leg.game) : [settings.game];
}

export function hasBounty(settings: Settings): boolean {
  return formatOf(settings).rebuys && gamesIn(settings).includes("holdem");
}

/** The formats that all of the table's games can be played in. */
export function formatsFor(settings: Settings): FormatInfo[] {
  const played = gamesIn(settings).map((game) => GAMES.get(game)?.family ?? "");
  return [...FORMATS.values()].filter(
    ({ families, directed }) =>
      !directed && (!families.length || played.every((one) => families.includes(one))),
  );
}

/** A setting that the form no longer shows must not act, or be refused, from where it cannot be seen. */
export function withoutUnused(settings: Settings): Settings {
  const families = gamesIn(settings).map((game) => GAMES.get(game)?.family);
  const blinds = families.includes("board") || families.includes("draw");
  const { ante_by } = settings;
  const { chips, rebuys } = formatOf(settings);
  const hasAnte = ante_by === "usual" ? families.includes("stud") : ante_by !== "none";
  return {
    ...settings,
    max_stack: rebuys ? settings.max_stack : null,
    bounty: hasBounty(settings) ? settings.bounty : null,
    rise_every: chips ? settings.rise_every : null,
    small_blind: blinds ? settings.small_blind : null,
    bring_in: families.includes("stud") ? settings.bring_in : null,
    ante: hasAnte ? settings.ante : null,
  };
}

/** A tournament has no dealer's choice, and no game against the house. */
export function suitsTournament(game: string): boolean {
  return game !== "dealers-choice" && (GAMES.get(game)?.fewest ?? 2) > 1;
}

export function mostSeats(game: string): number {
  return GAMES.get(game)?.most ?? 10;
}

/** For a challenge: open-face is played for points, and any other game for the chips that each starts with. */
export function slowMatch(
  game: string,
  seats: number,
  hands: number | null,
  seconds: number | null,
): Settings {
  const settings = { ...USUAL, game, seats, hands, slow: true, turn_seconds: seconds, max_stack: null };
  const formats = formatsFor(settings);
  const format = formats.find(({ chips }) => !chips) ?? formats.find(({ knockout }) => knockout);
  return { ...settings, format: format?.name ?? settings.format };
}

/** A table of one's own against bots, with no clock to hurry. */
export function practice(game: string): Settings {
  const settings = {
    ...USUAL,
    game,
    seats: Math.min(6, mostSeats(game)),
    turn_seconds: null,
    run_it_twice: true,
  };
  const withoutChips = formatsFor(settings).find(({ chips }) => !chips);
  if (withoutChips && GAMES.get(game)?.family === "ofc")
    return { ...settings, seats: 3, format: withoutChips.name };
  return GAMES.get(game)?.family === "pai-gow" ? { ...settings, seats: 3 } : settings;
}
