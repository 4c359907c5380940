<!-- The quiet mark in the header. At the table it stays red once a hand has failed; a replay's is for its `hand`. -->
<script lang="ts">
  import { t } from "../../lib/i18n.svelte";
  import { sheets } from "../table/sheets/sheets.svelte";
  import type { Fairness } from "../../live/fairness/fairness.svelte";
  import ShieldIcon, { lookOf } from "./ShieldIcon.svelte";

  const { fairness, hand }: { fairness: Fairness; hand?: number } = $props();
  const look = $derived(fairness.failuresOf(hand).length ? "failed" : lookOf(fairness.reportOn(hand)));
  const label = $derived(t(`fair-${look}`));
</script>

<button
  class="icon-button"
  data-fair={look}
  aria-label={label}
  title={label}
  onclick={() => sheets.show("fair")}
>
  <ShieldIcon {look} />
</button>
