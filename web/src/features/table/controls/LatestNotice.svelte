<!-- The latest word of the chat or the table, in a line of its own, so that it covers nothing. -->
<script lang="ts">
  import { linesOf, plainText, recentNotice } from "../../../live/logText";
  import { useSession } from "../../../live/session.svelte";

  const session = useSession();
  const latest = $derived(recentNotice(session, 12));
</script>

{#if latest}
  <p class="latest-notice one-line" aria-hidden="true">{plainText(linesOf(latest, session)[0])}</p>
{/if}

<style>
  p {
    flex: none;
    color: var(--pale-gold);
    font-size: var(--type-note);
    text-align: center;
  }
</style>
