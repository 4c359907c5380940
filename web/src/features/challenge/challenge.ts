import { request } from "../../lib/api";
import { t } from "../../lib/i18n.svelte";
import { prefs } from "../../lib/prefs.svelte";
import { go } from "../../lib/router.svelte";
import { faultText, showToast } from "../../lib/toast.svelte";
import type { Created, NewTable, PersonInfo } from "../../protocol";
import { slowMatch } from "../settings/presets";

/** On the terms that were last chosen. Each opponent is a friend's id, or a member's number in the club. */
export async function challenge(opponents: NewTable["challenge"], club: string | null): Promise<void> {
  const { game, hands, seconds } = prefs.challenge;
  const name = prefs.name || (await request<PersonInfo>("me")).value?.name || t("guest");
  const settings = slowMatch(game, opponents.length + 1, hands, seconds);
  const { value, fault } = await request<Created>("tables", { settings, name, club, challenge: opponents });
  if (fault) showToast(faultText(fault));
  const table = value?.id ?? (fault?.code === "already-challenged" && fault.details.table);
  if (table) go(`/t/${table}`);
}
