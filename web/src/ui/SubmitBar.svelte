<!-- A long form's button, which stays in sight. -->
<script lang="ts">
  const {
    label,
    disabled = false,
    problem,
  }: { label: string; disabled?: boolean; problem?: string } = $props();
</script>

<div class="go">
  {#if problem}<p class="bad" role="alert">{problem}</p>{/if}<button class="button primary" {disabled}>
    {label}
  </button>
</div>

<style>
  .go {
    display: grid;
    gap: var(--space-3);
    margin-top: -12px;
    padding: var(--space-4) 0 max(var(--space-5), env(safe-area-inset-bottom));
    background: var(--night);
  }
  .go button {
    min-height: 50px;
  }
  @media (min-height: 500px) {
    .go {
      position: sticky;
      bottom: 0;
    }
    /* A field that the keyboard moves to stops short of the button. */
    :global(form:has(> .go) *) {
      scroll-margin-bottom: 90px;
    }
  }
</style>
