<script lang="ts">
  import { t } from "../lib/i18n.svelte";
  import { prefs } from "../lib/prefs.svelte";
  import type { Settings } from "../protocol";
  import { PRESETS, unfoldInvalid, USUAL } from "../settings/presets";
  import SettingsForm from "../settings/SettingsForm.svelte";
  import Field from "../ui/Field.svelte";
  import PageHeader from "../ui/PageHeader.svelte";
  import { openTable } from "./tables";

  const last = $state.snapshot(prefs.lastSettings);
  const presets: Record<string, Partial<Settings>> = last ? { last, ...PRESETS } : PRESETS;
  const from = (preset: Partial<Settings>): Settings => structuredClone({ ...USUAL, ...preset });

  let settings = $state(from(Object.values(presets)[0]));
  let opening = $state(false);

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const chosen = $state.snapshot(settings);
    opening = true;
    if (await openTable({ settings: chosen, name: prefs.name, bots: [], start: false }))
      prefs.lastSettings = chosen;
    opening = false;
  }
</script>

<main class="page">
  <PageHeader title={t("new-table")} />
  <form class="stack" onsubmit={submit} oninvalidcapture={unfoldInvalid}>
    <div class="row wrap presets" role="group" aria-label={t("presets")}>
      {#each Object.entries(presets) as [name, preset] (name)}
        <button
          type="button"
          class="button small"
          aria-pressed={JSON.stringify(from(preset)) === JSON.stringify(settings)}
          onclick={() => (settings = from(preset))}
        >
          {t(`preset-${name}`)}
        </button>
      {/each}
    </div>
    <Field label={t("your-name")}>
      <input required maxlength="20" autocomplete="nickname" bind:value={prefs.name} />
    </Field>
    <SettingsForm bind:settings />
    <div class="go"><button class="button primary" disabled={opening}>{t("open-table")}</button></div>
  </form>
</main>

<style>
  main {
    max-width: 520px;
    gap: 8px;
    padding-bottom: 0;
  }
  .presets {
    gap: 6px;
  }
  .go {
    position: sticky;
    bottom: 0;
    display: grid;
    margin-top: -12px;
    padding: 8px 0 12px;
    background: var(--night);
  }
  .go button {
    min-height: 50px;
  }
</style>
