<!-- A few figures, each under its name. -->
<script lang="ts">
  const { facts }: { facts: [name: string, value: string][] } = $props();
</script>

<dl>
  {#each facts as [name, value] (name)}
    <div class="panel">
      <dt class="quiet">{name}</dt>
      <dd><b>{value}</b></dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(104px, 1fr));
    gap: var(--space-4);
    margin: 0;
  }
  div {
    display: grid;
    align-content: space-between;
    padding: var(--space-4) var(--space-5);
  }
  dd {
    margin: 0;
    font-size: var(--type-title);
  }
</style>
