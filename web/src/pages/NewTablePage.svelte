<script lang="ts">
  import { openTable } from "../features/lobby/openTable";
  import { PRESETS, USUAL, withoutUnused } from "../features/settings/presets";
  import SettingsForm from "../features/settings/SettingsForm.svelte";
  import { t } from "../lib/i18n.svelte";
  import { prefs } from "../lib/prefs.svelte";
  import { Resource } from "../lib/resource.svelte";
  import { route } from "../lib/router.svelte";
  import type { PersonInfo, Settings } from "../protocol";
  import Field from "../ui/Field.svelte";
  import Page from "../ui/Page.svelte";
  import SubmitBar from "../ui/SubmitBar.svelte";
  import Switch from "../ui/Switch.svelte";

  const { club }: { club?: string } = $props();

  const me = new Resource<PersonInfo>(() => "me");
  const listable = $derived(!club && me.value?.may_list !== false);
  const last = $state.snapshot(prefs.lastSettings);
  const presets: Record<string, Partial<Settings>> = last ? { last, ...PRESETS } : PRESETS;
  const from = (preset: Partial<Settings>): Settings =>
    structuredClone({ ...USUAL, max_stack: preset.stack ?? USUAL.stack, ...preset });

  let settings = $state(from(route.parts[1] === "slow" ? PRESETS.slow : Object.values(presets)[0]));
  let counted = $state(true);
  let opening = $state(false);

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const chosen = withoutUnused({ ...$state.snapshot(settings), public: settings.public && listable });
    opening = true;
    if (await openTable({ settings: chosen, name: prefs.name, club, counted })) prefs.lastSettings = chosen;
    opening = false;
  }
</script>

<Page title={t(club ? "new-club-table" : "new-table")} back={club && `/c/${club}`} width="narrow">
  {#if !club && me.value?.may_make_tables === false}
    <p class="panel notice" role="alert">{t("error-may-not-make-tables")}</p>
  {/if}
  <form class="stack" onsubmit={submit}>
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
    {#if club}
      <Switch label={t("table-counts")} bind:checked={counted} />
    {:else}
      <Field label={t("your-name")}>
        <input required maxlength="20" autocomplete="nickname" bind:value={prefs.name} />
      </Field>
    {/if}
    <SettingsForm bind:settings {listable} />
    <SubmitBar label={t("open-table")} disabled={opening} />
  </form>
</Page>

<style>
  .presets {
    gap: var(--space-3);
  }
  .presets button {
    flex: 1 1 30%;
    padding-inline: var(--space-3);
  }
</style>
