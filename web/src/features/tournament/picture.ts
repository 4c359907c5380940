import { day } from "../../lib/dates";
import { amount, legName, nameOf } from "../../lib/text";
import type { TournamentInfo } from "../../protocol";
import type { Results } from "../../ui/resultsPicture";
import { highlightsOf } from "../../ui/highlights";
import { t } from "./text";

export async function pictureOf({
  id,
  settings,
  entries,
  standing,
  starts_at,
  now,
}: TournamentInfo): Promise<Results> {
  return {
    title: settings.name || t("format-tournament"),
    about: [legName(settings), day(starts_at ?? now), t("entered-count", { count: standing.entries })],
    lines: entries
      .filter(({ place, replaced }) => place && !replaced)
      .map((who) => ({
        who,
        name: nameOf(who),
        place: who.place,
        figure: who.prize ? amount(who.prize) : "",
      })),
    notes: await highlightsOf(`tournaments/${id}`, entries),
  };
}
