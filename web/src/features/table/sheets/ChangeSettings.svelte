<script lang="ts">
  import { t } from "../../../lib/i18n.svelte";
  import { useLiveTable } from "../../../live/liveTable";
  import type { Settings } from "../../../protocol";
  import Confirm from "../../../ui/Confirm.svelte";
  import { withoutUnused } from "../../settings/presets";
  import SettingsForm from "../../settings/SettingsForm.svelte";
  import { sheets } from "./sheets.svelte";

  const { model, client } = useLiveTable();
  const RISING = ["bet", "small_blind", "bring_in", "ante", "point"] as const;
  const amountsOf = (from: Settings): Partial<Settings> =>
    Object.fromEntries(RISING.map((name) => [name, from[name]]));

  // The form shows the stakes as they have risen, unless new ones are waiting.
  const { next_settings, risen_settings } = model.table;
  const stored = next_settings ?? model.table.settings;
  const risen = stored.bet === model.table.settings.bet ? risen_settings : null;
  const shown = { ...stored, ...amountsOf(risen ?? stored) };

  let settings = $state(sheets.editedSettings ?? structuredClone(shown));
  $effect(() => void (sheets.editedSettings = $state.snapshot(settings)));
  let ending = $state(false);

  async function save(): Promise<void> {
    const edited = RISING.some((name) => settings[name] !== shown[name]);
    const wanted = withoutUnused({ ...$state.snapshot(settings), ...(edited ? {} : amountsOf(stored)) });
    if (await client.send({ kind: "change", settings: wanted, restart_levels: edited && risen !== null }))
      sheets.close();
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const { hands } = settings;
    ending = hands !== null && hands !== stored.hands && hands <= model.table.hands_played;
    if (!ending) void save();
  }
</script>

<form class="stack" onsubmit={submit}>
  <SettingsForm
    bind:settings
    listable={!model.table.club}
    chairs={model.table.settings.seats ?? 0}
    started={model.table.stage !== "waiting"}
  />
  <button class="button primary">{t(model.table.in_hand ? "save-from-next-hand" : "save")}</button>
</form>
{#if ending}
  <Confirm
    action={t("end-now")}
    question={t("end-by-hands-question", { count: model.table.hands_played })}
    onyes={save}
    onclose={() => (ending = false)}
  />
{/if}

<style>
  @media (min-height: 500px) {
    button {
      position: sticky;
      bottom: 0;
      box-shadow: 0 10px 0 12px var(--panel);
    }
    form :global(*) {
      scroll-margin-bottom: 70px;
    }
  }
</style>
