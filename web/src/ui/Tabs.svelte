<script lang="ts">
  const {
    tabs,
    current,
  }: { tabs: { id: string; href: string; label: string; count?: number }[]; current: string } = $props();
</script>

<nav>
  {#each tabs as { id, href, label, count } (id)}
    <a {href} data-tab aria-current={id === current ? "page" : undefined}>
      {label}{#if count}<b class="count">{count}</b>{/if}
    </a>
  {/each}
</nav>

<style>
  nav {
    display: flex;
    border-bottom: 1px solid var(--line);
  }
  a {
    display: flex;
    flex: auto;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
    min-height: 44px;
    color: var(--quiet);
    font-size: var(--type-label);
    font-weight: 700;
    text-decoration: none;
  }
  [aria-current] {
    color: var(--gold);
    box-shadow: inset 0 -2px var(--gold);
  }
</style>
