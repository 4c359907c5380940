<!-- The quiet mark in the header. Once a hand has failed at this table, it stays red. -->
<script lang="ts">
  import { t } from "../lib/i18n.svelte";
  import { sheets } from "../table/sheets.svelte";
  import type { Fairness } from "./fairness.svelte";
  import Shield, { lookOf } from "./Shield.svelte";

  const { fairness }: { fairness: Fairness } = $props();
  const look = $derived(fairness.failed.length ? "failed" : lookOf(fairness.report));
  const label = $derived(t(`fair-${look}`));
</script>

<button
  class="icon-button"
  data-fair={look}
  aria-label={label}
  title={label}
  onclick={() => sheets.show("fair")}
>
  <Shield {look} />
</button>
