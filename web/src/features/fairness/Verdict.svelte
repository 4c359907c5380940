<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../../lib/i18n.svelte";
  import ShieldIcon, { type Look } from "./ShieldIcon.svelte";

  const { look, children }: { look: Look; children: Snippet } = $props();
</script>

<section class={look}>
  <p class="row"><ShieldIcon {look} size="28px" /><b>{t(`fair-${look}`)}</b></p>
  {@render children()}
</section>

<style>
  section {
    display: grid;
    gap: var(--space-3);
    padding: var(--space-4) var(--space-5);
    border-radius: var(--radius);
    background: var(--raised);
    font-size: var(--type-label);
  }
  .failed {
    border: 1px solid var(--bad);
    background: var(--deep-foul);
  }
  b {
    font-size: var(--type-body);
  }
</style>
