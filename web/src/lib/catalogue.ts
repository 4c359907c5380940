import type { GameInfo } from "../protocol";
import { request } from "./api";

/** Loaded before the page is drawn, and never changed after. */
export const GAMES = new Map<string, GameInfo>();

export const FAMILIES: GameInfo["family"][] = ["board", "stud", "draw", "mix", "ofc", "pai-gow"];

export async function loadCatalogue(): Promise<void> {
  for (;;) {
    const { value } = await request<GameInfo[]>("games");
    if (value) return value.forEach((game) => GAMES.set(game.id, game));
    await new Promise((resolve) => setTimeout(resolve, 1500));
  }
}

export function gamesOf(family: GameInfo["family"]): GameInfo[] {
  return [...GAMES.values()].filter((game) => game.family === family);
}
