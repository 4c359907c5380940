import type { GameInfo } from "../protocol";
import { request } from "./api";
import { retryUntilAnswered } from "./retry";

/** Loaded before the page is drawn, and never changed after. */
export const GAMES = new Map<string, GameInfo>();

export const FAMILIES: GameInfo["family"][] = ["board", "stud", "draw", "mix", "ofc", "pai-gow"];

export async function loadCatalogue(): Promise<void> {
  const games = await retryUntilAnswered(async () => (await request<GameInfo[]>("games")).value);
  for (const game of games) GAMES.set(game.id, game);
}

export function gamesOf(family: GameInfo["family"]): GameInfo[] {
  return [...GAMES.values()].filter((game) => game.family === family);
}
