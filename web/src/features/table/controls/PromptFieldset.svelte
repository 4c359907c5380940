<!-- Holds the buttons of one prompt, and disables them while its answer is on its way. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { useSession } from "../../../live/session.svelte";

  const { children }: { children: Snippet } = $props();
  const session = useSession();
</script>

<fieldset
  data-asked={session.asked?.id}
  data-prompt={session.asked?.prompt.kind}
  data-armed={!session.answering}
  disabled={session.answering || session.table.paused}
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
