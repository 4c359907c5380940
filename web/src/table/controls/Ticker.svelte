<!-- The latest word of the chat or the table, in a line of its own, so that it covers nothing. -->
<script lang="ts">
  import { linesOf, plainText } from "../log";
  import { useSession } from "../session.svelte";

  const session = useSession();
  const latest = $derived(session.log.findLast(({ notice, fresh }) => notice && !fresh));

  let stale = $state(-1);
  $effect(() => {
    const key = latest?.key ?? -1;
    const timer = setTimeout(() => (stale = key), 12_000);
    return () => clearTimeout(timer);
  });
</script>

{#if latest && latest.key !== stale}
  <p class="ticker one-line" aria-hidden="true">{plainText(linesOf(latest, session)[0])}</p>
{/if}

<style>
  p {
    flex: none;
    color: var(--pale-gold);
    font-size: var(--type-note);
    text-align: center;
  }
</style>
