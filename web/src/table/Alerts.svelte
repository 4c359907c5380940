<!-- Reaches a player who is not looking: sound, a buzz and the tab's title. -->
<script lang="ts">
  import { t } from "../lib/i18n.svelte";
  import { prefs } from "../lib/prefs.svelte";
  import { play } from "../lib/sounds";
  import { gameName, isolated } from "../lib/words";
  import { stayAwake } from "./awake";
  import { useSession } from "./session.svelte";

  const session = useSession();
  const HURRY_SECONDS = 6;

  const myTurn = $derived(session.asked?.prompt.kind === "show" ? undefined : session.asked?.id);
  const deadline = $derived(myTurn === undefined ? undefined : session.myTurn?.deadline);
  const hurry = $derived(deadline != null && deadline - session.now < HURRY_SECONDS && !session.table.paused);
  const name = $derived(isolated(session.table.settings.name) || gameName(session.table.settings.game));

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

  $effect(stayAwake);
</script>

<svelte:head>
  <title>{myTurn === undefined ? "" : `● ${t("your-turn")} · `}{name} · vabank</title>
</svelte:head>
