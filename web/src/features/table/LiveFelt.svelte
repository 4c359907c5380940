<!-- The felt of a live table: its empty chairs can be taken, and an all-in shows its odds. -->
<script lang="ts">
  import Felt from "../../game/felt/Felt.svelte";
  import { t } from "../../lib/i18n.svelte";
  import { prefs } from "../../lib/prefs.svelte";
  import { watchAllInOdds } from "../../live/allInOdds.svelte";
  import { useLiveTable } from "../../live/liveTable";
  import { occupants } from "../../live/occupants";
  import Icon from "../../ui/Icon.svelte";
  import { sheets } from "./sheets/sheets.svelte";

  const { model, client } = useLiveTable();
  const shareOf = watchAllInOdds(model);

  const seated = $derived(occupants(model));
  const bottom = $derived.by(() => {
    const { hand, view, player } = model;
    const dealtAt = view?.seat == null ? undefined : hand?.chairs[view.seat];
    return (model.settled ? (player?.chair ?? dealtAt) : (dealtAt ?? player?.chair)) ?? 0;
  });
  // Empty chairs would only take room from the cards of one who is playing.
  const open = $derived(model.table.stage === "waiting" || model.canJoin || !seated.size);
  const openChairs = $derived(open ? [...Array(model.table.settings.seats).keys()] : []);
</script>

<Felt {seated} {bottom} {openChairs} {shareOf}>
  {#snippet emptyChair(chair)}
    {#if model.canJoin}
      <button class="empty" onclick={() => sheets.show("join", chair)}>{t("sit-here")}</button>
    {:else if model.me.host}
      <button class="empty" onclick={() => client.send({ kind: "add-bot", level: prefs.botLevel, chair })}>
        {t("bot-here")}
      </button>
    {:else}
      <span class="empty">{t("empty-chair")}</span>
    {/if}
  {/snippet}
  {#if model.table.hands_played}
    <button
      class="icon-button last-result"
      aria-label={t("sheet-result")}
      title={t("sheet-result")}
      onclick={() => sheets.show("result")}
    >
      <Icon name="cup" />
    </button>
  {/if}
</Felt>

<style>
  .last-result {
    position: absolute;
    right: 2px;
    bottom: 0;
    height: 36px;
  }

  .empty {
    position: absolute;
    display: grid;
    place-items: center;
    translate: -50% -50%;
    width: 96px;
    height: 40px;
    border: 1.5px dashed var(--faint);
    border-radius: 20px;
    background: var(--veil);
    color: var(--on-cloth);
  }
  button.empty:hover {
    border-color: var(--gold);
    color: var(--gold);
  }
</style>
