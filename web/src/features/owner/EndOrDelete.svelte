<!-- For a table or a tournament. Any table of a tournament stands for the whole of it. -->
<script lang="ts">
  import type { Method } from "../../lib/api";
  import { askFirst } from "../../lib/confirmation.svelte";
  import { t } from "./text";

  interface Props {
    id: string;
    over: boolean;
    what: "table" | "tournament";
    change: (method: Method, path: string) => Promise<boolean>;
  }
  const { id, over, what, change }: Props = $props();

  const path = $derived(`owner/tables/${id}`);
</script>

{#snippet asks(action: string, onyes: () => void)}
  <button class="button small risky" onclick={() => askFirst(t(action), t(`${action}-question`), onyes)}>
    {t(action)}
  </button>
{/snippet}

{#if !over}{@render asks(`end-${what}`, () => change("POST", `${path}/end`))}{/if}
{@render asks(`delete-${what}`, () => change("DELETE", path))}
