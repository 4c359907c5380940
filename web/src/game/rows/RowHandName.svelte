<!-- The hand that a row makes, and its royalty. -->
<script lang="ts">
  import { t } from "../../lib/i18n.svelte";
  import { handName } from "../../lib/text";
  import type { RowScore } from "../../protocol";
  import { briefName } from "../briefHandName";

  const { score, brief }: { score: RowScore; brief: boolean } = $props();
</script>

{#if score.made}
  <p class="row-name tag">
    <span class="hand">{brief ? briefName(score.made) : handName(score.made)}</span>
    {#if score.royalty}
      <b title={t("royalties")}><span class="unseen">{t("royalties")}</span>+{score.royalty}</b>
    {/if}
  </p>
{/if}

<style>
  p {
    display: flex;
    flex: none;
    overflow: hidden;
    white-space: nowrap;
    border-radius: 1em;
    background: var(--veil);
    line-height: 1.3;
  }
  .hand,
  b {
    padding: 0 0.4em;
  }
  b {
    flex: none;
    padding-left: 0.35em;
    background: var(--gold-fill);
    color: var(--on-gold);
  }
</style>
