<!-- Holds the buttons of one prompt, and ignores a tap that was meant for whatever was there before. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { useSession } from "../session.svelte";

  const { children }: { children: Snippet } = $props();
  const session = useSession();
  const SETTLE_MS = 350;

  let armed = $state(false);
  let pressedWhileArmed = false;

  $effect(() => {
    const timer = setTimeout(() => (armed = true), SETTLE_MS);
    return () => clearTimeout(timer);
  });

  function guard(event: MouseEvent): void {
    const byPointer = event.detail > 0;
    if (armed && (pressedWhileArmed || !byPointer)) return;
    event.preventDefault();
    event.stopPropagation();
  }
</script>

<fieldset
  data-asked={session.asked?.id}
  data-prompt={session.asked?.prompt.kind}
  data-armed={armed && !session.answering}
  disabled={session.answering || session.table.paused}
  onpointerdowncapture={() => (pressedWhileArmed = armed)}
  onclickcapture={guard}
>
  {@render children()}
</fieldset>

<style>
  fieldset {
    display: grid;
    gap: 6px;
    margin: 0;
    padding: 0;
    border: 0;
    animation: settle 0.35s;
  }
  @keyframes settle {
    from {
      opacity: 0.2;
    }
  }
</style>
