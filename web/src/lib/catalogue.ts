import type { FormatInfo, GameInfo } from "../protocol";
import { request } from "./api";
import { retryUntilAnswered } from "./retry";

// Both are loaded before the page is drawn, and never changed after.
export const GAMES = new Map<string, GameInfo>();
export const FORMATS = new Map<string, FormatInfo>();

export const FAMILIES: GameInfo["family"][] = ["board", "stud", "draw", "mix", "ofc", "pai-gow"];

export async function loadCatalogue(): Promise<void> {
  const load = <T>(path: string): Promise<T[]> =>
    retryUntilAnswered(async () => (await request<T[]>(path)).value);
  const [games, formats] = await Promise.all([load<GameInfo>("games"), load<FormatInfo>("formats")]);
  for (const game of games) GAMES.set(game.id, game);
  for (const format of formats) FORMATS.set(format.name, format);
}

/** A format that came with an upgrade of the room, after this page was loaded, is taken for the plainest kind. */
export function formatOf({ format: name }: { format: string }): FormatInfo {
  return (
    FORMATS.get(name) ?? { name, chips: true, rebuys: false, knockout: false, families: [], directed: false }
  );
}

export function gamesOf(family: GameInfo["family"]): GameInfo[] {
  return [...GAMES.values()].filter((game) => game.family === family);
}
