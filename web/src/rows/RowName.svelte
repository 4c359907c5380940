<!-- The hand that a row makes, and its royalty. -->
<script lang="ts">
  import { maybe, t } from "../lib/i18n.svelte";
  import { handName, rankText } from "../lib/words";
  import type { Made, RowScore } from "../protocol";

  const { score, brief }: { score: RowScore; brief: boolean } = $props();

  function briefName(made: Made): string {
    const [top, second = ""] = [...new Set(made.ranks)].map(rankText);
    return maybe(`brief-${made.category}`, { top, second }) ?? handName(made);
  }
</script>

{#if score.made}
  <p class="row-name">
    <span class="one-line">{brief ? briefName(score.made) : handName(score.made)}</span>
    {#if score.royalty}
      <b title={t("royalties")}><span class="unseen">{t("royalties")}</span>+{score.royalty}</b>
    {/if}
  </p>
{/if}

<style>
  p {
    display: flex;
    overflow: hidden;
    border-radius: 1em;
    background: #0e1419eb;
    line-height: 1.3;
  }
  .one-line,
  b {
    padding: 0 0.5em;
  }
  b {
    flex: none;
    padding-left: 0.35em;
    background: var(--gold);
    color: var(--on-gold);
  }
</style>
