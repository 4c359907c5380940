<!-- Holds the buttons of one prompt, and disables them while its answer is on its way. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { useLiveTable } from "../../../live/liveTable";

  const { children }: { children: Snippet } = $props();
  const { model } = useLiveTable();
</script>

<fieldset
  data-asked={model.asked?.id}
  data-prompt={model.asked?.prompt.kind}
  data-armed={!model.answering}
  disabled={model.answering || model.table.paused}
>
  {@render children()}
</fieldset>

<style>
  fieldset {
    display: grid;
    gap: var(--space-3);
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
