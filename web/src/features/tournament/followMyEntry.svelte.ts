import { go } from "../../lib/router.svelte";
import type { TournamentModel } from "./tournamentModel.svelte";

/** Goes to my table when I get one, at the start or on entering. One who came from their table is left here. */
export function followMyEntry(model: TournamentModel): void {
  let hadNone = false;
  $effect(() => {
    const info = model.resource.value;
    if (!info) return;
    const table = info.me.entry?.table;
    if (table && hadNone && location.pathname !== `/t/${table}`) go(`/t/${table}`);
    hadNone = !table;
  });
}
