<!-- Reaches a player who is not looking: sound, a buzz, the tab's title, and a screen reader. -->
<script lang="ts">
  import { t } from "../lib/i18n.svelte";
  import { prefs } from "../lib/prefs.svelte";
  import { play } from "../lib/sounds";
  import { gameName, isolated } from "../lib/words";
  import { linesOf, plainText } from "./log";
  import { useSession } from "./session.svelte";

  const session = useSession();
  const HURRY_SECONDS = 6;

  const myTurn = $derived(session.asked?.prompt.kind === "show" ? undefined : session.asked?.id);
  const deadline = $derived(session.turns.find((turn) => turn.prompt === myTurn)?.deadline);
  const hurry = $derived(deadline != null && deadline - session.now < HURRY_SECONDS && !session.table.paused);
  const name = $derived(isolated(session.table.settings.name) || gameName(session.table.settings.game));
  const spoken = $derived(session.log.slice(-12).filter((entry) => !entry.fresh));

  $effect(() => {
    if (myTurn === undefined) return;
    play("turn");
    if (prefs.sound && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(120);
  });

  $effect(() => {
    if (hurry) play("hurry");
  });

  $effect(() => {
    for (const event of session.frame?.seconds ? session.frame.events : []) {
      if (event.kind === "raised" || (event.kind === "called" && event.amount)) play("chips");
      if (event.kind === "result" && (event.net[session.frame?.view.seat ?? -1] ?? 0) > 0) play("win");
    }
  });

  // Only a secure page may keep the screen on, and the lock is lost whenever the page is hidden.
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  function stayAwake(): void {
    if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => undefined);
  }
  $effect(() => {
    stayAwake();
    return () => void lock?.then((held) => held?.release());
  });
</script>

<svelte:document onvisibilitychange={stayAwake} />
<svelte:head>
  <title>{myTurn === undefined ? "" : `● ${t("your-turn")} · `}{name} · vabank</title>
</svelte:head>

<div class="unseen" aria-live="polite">
  {#each spoken as entry (entry.key)}<p>{linesOf(entry, session).map(plainText).join(". ")}</p>{/each}
  {#key myTurn}
    {#if myTurn !== undefined}<p>{t("your-turn")}</p>{/if}
  {/key}
</div>
