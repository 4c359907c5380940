<script lang="ts">
  import { untrack } from "svelte";
  import { askFirst } from "../../lib/confirmation.svelte";
  import { oneAtATime } from "../../lib/oneAtATime";
  import { go } from "../../lib/router.svelte";
  import { showToast } from "../../lib/toast.svelte";
  import type { Season } from "../../protocol";
  import Field from "../../ui/Field.svelte";
  import NumberField from "../../ui/NumberField.svelte";
  import RadioGroup from "../../ui/RadioGroup.svelte";
  import type { ClubModel } from "./clubModel";
  import { seasonName } from "./seasons";
  import { t } from "./text";

  const { club, season }: { club: ClubModel; season: Season } = $props();

  let { name, scoring, best } = $state(untrack(() => season));

  const save = oneAtATime(async () => {
    if (await club.change("PATCH", `/seasons/${season.number}`, { name, scoring, best }))
      showToast(t("saved"));
  });

  async function close(): Promise<void> {
    const { number } = season;
    if (await club.change("POST", `/seasons/${number}/close`)) go(`${club.page}/standings/${number}`);
  }
</script>

<form class="stack" onsubmit={save}>
  <Field label={t("season-name")}>
    <input maxlength="40" placeholder={t("season-number", { number: season.number })} bind:value={name} />
  </Field>
  <RadioGroup
    label={t("scoring")}
    options={["root", "linear"] as const}
    text={(one) => t(`scoring-${one}`)}
    bind:value={scoring}
  />
  <p class="quiet">{t(`scoring-${scoring}-about`)}</p>
  <NumberField label={t("best")} empty={t("best-all")} most={1000} bind:value={best} />
  <button class="button">{t("save")}</button>
</form>
<button
  class="button risky"
  onclick={() => askFirst(t("close-season"), t("close-season-question", { name: seasonName(season) }), close)}
>
  {t("close-season")}
</button>
