<!-- The latest word of the chat or the table, in a line of its own, so that it covers nothing. -->
<script lang="ts">
  import { plainText } from "../../../game/eventText";
  import { useLiveTable } from "../../../live/liveTable";
  import { linesOf } from "../../../live/logText";
  import { isMuted } from "../../../live/tableLog.svelte";

  const { model, log } = useLiveTable();
  const latest = $derived(log.recentNotice(12));
</script>

{#if latest?.notice && !isMuted(latest.notice)}
  <p class="latest-notice one-line" aria-hidden="true">{plainText(linesOf(latest, model)[0])}</p>
{/if}

<style>
  p {
    flex: none;
    color: var(--pale-gold);
    font-size: var(--type-note);
    text-align: center;
  }
</style>
