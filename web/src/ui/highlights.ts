import { request } from "../lib/api";
import { t } from "../lib/i18n.svelte";
import { amount, cardsText, handName, isolated, nameOf } from "../lib/text";
import type { Highlights, PlayerInfo } from "../protocol";
import type { Results } from "./resultsPicture";

/** The biggest pot and the best hand of a table or a tournament. If they cannot be had, a picture goes without. */
export async function highlightsOf(
  path: string,
  players: Pick<PlayerInfo, "name" | "bot">[],
): Promise<Results["notes"]> {
  const { biggest_pot: pot, best_hand: best } = (await request<Highlights>(`${path}/highlights`)).value ?? {};
  const shown = (name: string): string => {
    const player = players.find((one) => one.name === name);
    return player ? nameOf(player) : isolated(name);
  };
  const notes: Results["notes"] = [];
  if (pot) notes.push([t("biggest-pot"), `${amount(pot.amount)} · ${shown(pot.name)}`]);
  if (best)
    notes.push([
      t("best-hand"),
      `${handName(best.made)} · ${cardsText(best.made.cards)} · ${shown(best.name)}`,
    ]);
  return notes;
}
