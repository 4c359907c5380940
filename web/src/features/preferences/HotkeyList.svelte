<script lang="ts">
  import { t } from "../../lib/i18n.svelte";

  const KEYS = {
    betting: {
      fold: "F",
      call: "C",
      raise: "R",
      size: "1–4",
      type: "T",
      pick: "1–7",
      draw: "D",
      show: "S",
      muck: "M",
    },
    rows: { row: "1–3 ↑↓", "take-back": "0", undo: "U", sort: "S", "house-way": "H", confirm: "C" },
  };
</script>

<div class="keys">
  {#each Object.entries(KEYS) as [group, keys] (group)}
    <section>
      <h3>{t(`keys-${group}`)}</h3>
      <dl>
        {#each Object.entries(keys) as [action, key] (action)}
          <div class="row">
            <dt class="grow">{t(`key-${action}`)}</dt>
            <dd class="fixed"><kbd>{key}</kbd></dd>
          </div>
        {/each}
      </dl>
    </section>
  {/each}
</div>

<style>
  .keys {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(200px, 1fr));
    gap: var(--space-5) var(--space-7);
    font-size: var(--type-label);
  }
  dl {
    display: grid;
    gap: var(--space-2);
    margin: var(--space-3) 0 0;
  }
  dd {
    margin: 0;
  }
  kbd {
    display: block;
    min-width: 26px;
    padding: 1px var(--space-3);
    border-bottom: 2px solid var(--night);
    border-radius: 6px;
    background: var(--raised);
    font: inherit;
    font-weight: 700;
    text-align: center;
  }
</style>
