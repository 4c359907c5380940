// Words for the fouls that the server finds.
import { t } from "../../lib/i18n.svelte";
import type { Row, RowScore } from "../../protocol";

/** Such as "the top beats the middle", or nothing for a row that is not to blame. */
export function whyFoul({ name }: Row, score?: RowScore): string {
  if (!score?.foul) return "";
  const { beats } = score.foul;
  return beats ? t("foul-beats", { row: name, other: beats }) : t("foul-unqualified", { row: name });
}

export function whyFouls(rows: Row[], scores: RowScore[] = []): string {
  return rows.flatMap((row, at) => whyFoul(row, scores[at]) || []).join(", ");
}
