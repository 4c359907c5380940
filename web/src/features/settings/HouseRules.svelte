<!-- Every other setting. One that none of the table's games can use is not offered. -->
<script lang="ts">
  import { formatOf, GAMES } from "../../lib/catalogue";
  import { t } from "../../lib/i18n.svelte";
  import type { Settings } from "../../protocol";
  import Collapsible from "../../ui/Collapsible.svelte";
  import Field from "../../ui/Field.svelte";
  import NumberField from "../../ui/NumberField.svelte";
  import RadioGroup from "../../ui/RadioGroup.svelte";
  import Switch from "../../ui/Switch.svelte";
  import { gamesIn, hasBounty } from "./presets";

  let { settings = $bindable(), listable }: { settings: Settings; listable: boolean } = $props();

  const format = $derived(formatOf(settings));
  const games = $derived(gamesIn(settings));
  const has = (family: string): boolean => games.some((game) => GAMES.get(game)?.family === family);
  const blinds = $derived(has("board") || has("draw"));
  const betting = $derived(blinds || has("stud"));
  const mix = $derived(games.length > 1);
  const fixed = $derived(betting && (mix || (settings.limit ?? GAMES.get(settings.game)?.limit) === "fixed"));
  const antes = $derived(["usual", "none", "each", ...(blinds ? ["button", "big-blind"] : [])]);
  // What decides how the match ends is named in the section's title, so that a preset leaves nothing unseen.
  const stakesNote = $derived.by(() => {
    const { rise_every: count, rise_unit, hands } = settings;
    const rise = count && `${t("setting-rise_every")} ${count} ${t(`unit-${rise_unit}`, { count })}`;
    return [rise, hands && `${t("setting-hands")}: ${hands}`].filter(Boolean).join(" · ");
  });
  const paces: Record<number, string> = { 1.5: "calm", 1: "usual", 0.6: "brisk" };
</script>

{#if format.chips && (betting || mix || !format.directed)}
  <Collapsible title={t("settings-stakes")} note={stakesNote}>
    <div class="pairs">
      {#if !format.directed}
        <NumberField
          label={t("setting-rise_every")}
          empty={t("never")}
          most={1000}
          bind:value={settings.rise_every}
        />
        <select aria-label={t("setting-rise_unit")} bind:value={settings.rise_unit}>
          {#each settings.slow ? ["hands"] : ["hands", "minutes"] as unit (unit)}
            <option value={unit}>{t(`unit-${unit}`, { count: settings.rise_every ?? 0 })}</option>
          {/each}
        </select>{/if}
      {#if betting}
        <Field label={t("setting-ante_by")}>
          <select bind:value={settings.ante_by}>
            {#each antes as payer (payer)}<option value={payer}>{t(`ante-${payer}`)}</option>{/each}
          </select>
        </Field>
        {#if settings.ante_by !== "none" && (settings.ante_by !== "usual" || has("stud"))}
          <NumberField label={t("setting-ante")} empty={t("usual")} bind:value={settings.ante} />
        {/if}
      {/if}
      {#if blinds}
        <NumberField
          label={t("setting-small_blind")}
          empty={t("usual")}
          least={0}
          most={settings.bet}
          bind:value={settings.small_blind}
        />
      {/if}
      {#if has("stud")}
        <NumberField
          label={t("setting-bring_in")}
          empty={t("usual")}
          most={settings.bet}
          bind:value={settings.bring_in}
        />
      {/if}
      {#if has("ofc") && mix}
        <NumberField label={t("setting-point")} empty={t("usual")} bind:value={settings.point} />
      {/if}
      {#if !format.directed}<NumberField
          label={t("setting-hands")}
          empty={t("no-end")}
          most={10000}
          bind:value={settings.hands}
        />{/if}
      {#if format.rebuys}
        <NumberField
          label={t("setting-max_stack")}
          empty={t("no-cap")}
          least={settings.stack}
          bind:value={settings.max_stack}
        />
      {/if}
    </div>
  </Collapsible>
{/if}

{#if has("ofc") || (format.directed ? fixed : betting || mix)}
  <Collapsible title={t("settings-rules")}>
    {#if blinds && !format.directed}<Switch
        label={t("setting-straddles")}
        bind:checked={settings.straddles}
      />{/if}
    {#if has("board") && !format.directed}<Switch
        label={t("setting-run_it_twice")}
        bind:checked={settings.run_it_twice}
      />{/if}
    {#if has("board") && !format.directed}
      <Switch label={t("setting-rabbit_hunt")} bind:checked={settings.rabbit_hunt} />
      <RadioGroup
        label={t("setting-double_board")}
        options={["never", "bomb-pots", "always"] as const}
        text={(when) => t(`double-${when}`)}
        bind:value={settings.double_board}
      />
    {/if}
    {#if fixed}
      <RadioGroup
        label={t("setting-cap")}
        options={[4, 5, null] as const}
        text={(cap) => (cap ? String(cap) : t("no-cap"))}
        bind:value={settings.cap}
      />
    {/if}
    {#if has("ofc")}
      <RadioGroup
        label={t("setting-middle_stay")}
        options={[null, true, false]}
        text={(stay) => t(stay === null ? "usual" : stay ? "yes" : "no")}
        bind:value={settings.middle_stay}
      />
      {#if !format.directed}<Switch
          label={t("setting-button_stays")}
          bind:checked={settings.button_stays}
        />{/if}
    {/if}
    <div class="pairs">
      {#if has("board") && !format.directed}
        <NumberField
          label={t("setting-bomb_pot_every")}
          empty={t("never")}
          most={1000}
          bind:value={settings.bomb_pot_every}
        />
        <NumberField label={t("setting-bomb_pot_blinds")} most={100} bind:value={settings.bomb_pot_blinds} />
      {/if}
      {#if hasBounty(settings)}
        <NumberField label={t("setting-bounty")} empty={t("no")} bind:value={settings.bounty} />
      {/if}
      {#if mix && !format.directed}
        <NumberField
          label={t("setting-hands_per_game")}
          empty={t("one-orbit")}
          most={100}
          bind:value={settings.hands_per_game}
        />
      {/if}
    </div>
  </Collapsible>
{/if}

<Collapsible title={t("settings-table")}>
  {#if !format.directed}<Field label={t("setting-name")}>
      <input maxlength="40" bind:value={settings.name} />
    </Field>{/if}
  {#if !settings.slow}<div class="pairs">
      <NumberField
        label={t("setting-turn_seconds")}
        empty={format.directed ? undefined : t("no-clock")}
        most={600}
        bind:value={settings.turn_seconds}
      />
      <NumberField label={t("setting-time_bank")} least={0} most={3600} bind:value={settings.time_bank} />
    </div>{/if}
  <RadioGroup
    label={t("setting-pace")}
    options={[1.5, 1, 0.6]}
    text={(pace) => t(`pace-${paces[pace]}`)}
    bind:value={settings.pace}
  />
  {#if !format.directed}<Switch
      label={t("setting-approve_seats")}
      bind:checked={settings.approve_seats}
    />{/if}
  {#if format.rebuys}
    <Switch label={t("setting-approve_rebuys")} bind:checked={settings.approve_rebuys} />
  {/if}
  {#if listable}<Switch label={t("setting-public")} bind:checked={settings.public} />{/if}
</Collapsible>

<style>
  .pairs {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-5) var(--space-4);
    align-items: end;
  }
</style>
