<!-- The felt of a live table: its empty chairs can be taken, and an all-in shows its odds. -->
<script lang="ts">
  import Felt from "../../game/felt/Felt.svelte";
  import { t } from "../../lib/i18n.svelte";
  import { prefs } from "../../lib/prefs.svelte";
  import { useLiveTable } from "../../live/liveTable";
  import { occupants } from "../../live/occupants";
  import Icon from "../../ui/Icon.svelte";
  import Reactions from "../chat/Reactions.svelte";
  import { sheets } from "./sheets/sheets.svelte";
  import { useTableUi } from "./tableUi.svelte";

  const { model, client } = useLiveTable();
  const { allIn } = useTableUi();
  let reacting = $state(false);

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

<Felt {seated} {bottom} {openChairs} shareOf={(seat) => allIn.hands.find((one) => one.seat === seat)?.share}>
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
  {#if prefs.reactions && model.player && !model.player.muted}
    <button
      class="icon-button react"
      aria-label={t("reactions")}
      aria-expanded={reacting}
      onclick={() => (reacting = !reacting)}
    >
      <Icon name="smile" />
    </button>
    {#if reacting}<div class="reactions"><Reactions onsent={() => (reacting = false)} /></div>{/if}
  {/if}
  {#if model.table.hands_played}
    <button
      class="icon-button"
      aria-label={t("sheet-result")}
      title={t("sheet-result")}
      onclick={() => sheets.show("result")}
    >
      <Icon name="cup" />
    </button>
  {/if}
</Felt>

<style>
  .react {
    position: absolute;
    bottom: 0;
    left: 0;
  }
  .reactions {
    position: absolute;
    bottom: 0;
    left: 40px;
    z-index: 6;
    border-radius: var(--radius);
    background: var(--raised);
    box-shadow: var(--shadow-lifted);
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
