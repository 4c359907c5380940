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
    gap: 12px 24px;
    font-size: var(--type-label);
  }
  dl {
    display: grid;
    gap: 4px;
    margin: 6px 0 0;
  }
  dd {
    margin: 0;
  }
  kbd {
    display: block;
    min-width: 26px;
    padding: 1px 6px;
    border-bottom: 2px solid var(--night);
    border-radius: 6px;
    background: var(--raised);
    font: inherit;
    font-weight: 700;
    text-align: center;
  }
</style>
