<!-- The quiet mark in the header. At the table it stays red once a hand has failed; a replay's is for its `hand`. -->
<script lang="ts">
  import { t } from "../../lib/i18n.svelte";
  import type { Fairness } from "../../live/fairness/fairness.svelte";
  import ShieldIcon, { lookOf } from "./ShieldIcon.svelte";

  const { fairness, hand, onopen }: { fairness: Fairness; hand?: number; onopen: () => void } = $props();
  const look = $derived(fairness.failuresOf(hand).length ? "failed" : lookOf(fairness.reportOn(hand)));
  const label = $derived(t(`fair-${look}`));
</script>

<button class="icon-button" data-fair={look} aria-label={label} title={label} onclick={onopen}>
  <ShieldIcon {look} />
</button>
