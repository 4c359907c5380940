<script lang="ts">
  import { t } from "../../../lib/i18n.svelte";
  import { prefs } from "../../../lib/prefs.svelte";
  import { formatName, isolated, legName, nameOf, stakesText } from "../../../lib/text";
  import { faultText } from "../../../lib/toast.svelte";
  import { useLiveTable } from "../../../live/liveTable";
  import type { Fault } from "../../../protocol";
  import Field from "../../../ui/Field.svelte";
  import LanguageSwitch from "../../../ui/LanguageSwitch.svelte";
  import { sheets } from "./sheets.svelte";

  const { model, client } = useLiveTable();
  const { settings, stakes, players, waiting } = $derived(model.table);
  const seated = $derived(players.filter(({ chair }) => chair !== null));

  let name = $state(model.me.name ?? model.player?.name ?? prefs.name);
  let fault = $state<Fault | null>(null);
  const namesake = $derived(
    fault?.code === "name-taken" && !model.player ? players[Number(fault.details.player)] : undefined,
  );

  async function sit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    fault = await client.attempt({ kind: "sit", name, chair: sheets.chair, program: false, wait: true });
    if (fault?.code === "chair-taken") sheets.chair = null;
    if (fault) return;
    if (!model.me.name) prefs.name = name;
    sheets.close();
  }

  async function claim(player: number): Promise<void> {
    if (await client.send({ kind: "claim", player })) sheets.close();
  }
</script>

<div class="about dark">
  <b>{isolated(settings.name) || legName(settings)}</b>
  <p>
    {[settings.name && legName(settings), stakesText(stakes), formatName(settings.format)]
      .filter(Boolean)
      .join(" · ")}
  </p>
  {#if seated.length}<p class="one-line">{t("seated-here", { names: seated.map(nameOf).join(", ") })}</p>{/if}
  {#if waiting.length}<p class="one-line">
      {t("waiting-list", { names: waiting.map(isolated).join(", ") })}
    </p>{/if}
</div>
<form class="stack" onsubmit={sit}>
  <Field label={t("your-name")}>
    <!-- svelte-ignore a11y_autofocus -->
    <input
      required
      autofocus={!model.me.name}
      readonly={Boolean(model.me.name)}
      maxlength="20"
      autocomplete="nickname"
      bind:value={name}
    />
  </Field>
  {#if fault}<p class="bad" role="alert">{faultText(fault)}</p>{/if}
  {#if namesake && !namesake.bot}
    <button type="button" class="button" onclick={() => claim(namesake.id)}>{t("claim-seat")}</button>
    <a class="button" href="/recover/t/{client.tableId}">{t("enter-words")}</a>
  {/if}
  <button class="button primary">{t(model.full ? "join-the-line" : "sit-down")}</button>
  <div class="row">
    <button type="button" class="button small grow" onclick={sheets.close}>{t("just-watch")}</button>
    <LanguageSwitch />
  </div>
</form>
{#await import("../../person/OwnLook.svelte") then { default: OwnLook }}<div><OwnLook /></div>{/await}

<style>
  .about {
    padding: var(--space-4) var(--space-5);
    border-radius: var(--radius);
    background: radial-gradient(ellipse at top, var(--felt), var(--felt-edge));
    overflow-wrap: anywhere;
  }
  .about p {
    color: var(--on-cloth);
    font-size: var(--type-label);
  }
</style>
