<!-- Reaches a player who is not looking: sound, a buzz, the tab's title and a light round the screen. -->
<script lang="ts">
  import { t } from "../../../lib/i18n.svelte";
  import { prefs } from "../../../lib/prefs.svelte";
  import { play } from "../../../lib/sounds";
  import { gameName, isolated } from "../../../lib/text";
  import { useLiveTable } from "../../../live/liveTable";
  import { holdWakeLock } from "./wakeLock";

  const { model } = useLiveTable();
  const HURRY_SECONDS = 6;

  const myTurn = $derived(model.toAct?.prompt.kind === "show" ? undefined : model.toAct?.id);
  const deadline = $derived(myTurn === undefined ? undefined : model.myTurn?.deadline);
  const hurry = $derived(deadline != null && deadline - model.now < HURRY_SECONDS);
  const slow = $derived(model.table.settings.slow);
  const name = $derived(isolated(model.table.settings.name) || gameName(model.table.settings.game));

  $effect(() => {
    if (myTurn === undefined) return;
    play("turn");
    if (prefs.sound && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(120);
  });

  $effect(() => {
    if (hurry) play("hurry");
  });

  $effect(() => {
    for (const event of model.frame?.seconds ? model.frame.events : []) {
      if (event.kind === "raised" || (event.kind === "called" && event.amount)) play("chips");
      if (event.kind === "result" && (event.net[model.frame?.view.seat ?? -1] ?? 0) > 0) play("win");
    }
  });

  // A screen that is kept on would count as looking, and get no push message.
  $effect(() => (slow ? undefined : holdWakeLock()));
</script>

<svelte:head>
  <title>{myTurn === undefined ? "" : `● ${t("your-turn")} · `}{name} · vabank</title>
</svelte:head>

<!-- A silenced iPhone neither sounds nor buzzes. -->
{#if myTurn !== undefined && !model.answering}
  {#key `${myTurn} ${hurry}`}<div class={["turn-light", { hurry }]}></div>{/key}
{/if}

<style>
  .turn-light {
    --light: var(--gold);
    position: fixed;
    inset: 0;
    z-index: 30;
    box-shadow:
      inset 0 0 0 3px var(--light),
      inset 0 0 16px var(--light);
    pointer-events: none;
  }
  .turn-light::after {
    content: "";
    position: absolute;
    inset: 0;
    box-shadow: inset 0 0 110px 24px var(--light);
    opacity: 0;
    animation: flash 0.6s 2;
  }
  .hurry {
    --light: var(--bad);
  }
  @keyframes flash {
    40% {
      opacity: 0.8;
    }
  }
</style>
