<!-- What nobody may miss: a new game, new stakes, a lost connection. -->
<script lang="ts">
  import { fade } from "svelte/transition";
  import { t } from "../../lib/i18n.svelte";
  import { ms } from "../../lib/motion";
  import { play } from "../../lib/sounds";
  import { gameName, parseLeg, stakesText } from "../../lib/text";
  import { faultText } from "../../lib/toast.svelte";
  import { useLiveTable } from "../../live/liveTable";
  import { linesOf } from "../../live/logText";
  import type { Notice } from "../../protocol";

  const { model, log, client } = useLiveTable();
  const IMPORTANT: Notice["what"][] = [
    "game",
    "level",
    "last-hand",
    "extra-hand",
    "void",
    "hand-for-hand",
    "break",
  ];

  const latest = $derived(log.recentNotice(2.8, IMPORTANT));

  $effect(() => {
    if (latest) play("news");
  });
</script>

{#if !client.online || client.trouble}
  <div class="banner wrong" role="alert" in:fade={{ delay: 600, duration: ms(200) }}>
    <b>{client.trouble ? faultText(client.trouble) : t("reconnecting")}</b>
    {t("nothing-lost")}
  </div>
{:else if latest?.notice}
  <div class="banner news" aria-hidden="true" out:fade={{ duration: ms(300) }}>
    {#if latest.notice.what === "game"}
      {const { game, limit } = $derived(parseLeg(latest.notice.text))}
      {t("now-playing")}
      <b>{gameName(game)}</b>
      {[limit && t(`limit-${limit}`), stakesText(model.table.stakes)].filter(Boolean).join(" · ")}
    {:else}
      <b>{linesOf(latest, model)[0].text}</b>
    {/if}
  </div>
{/if}

<style>
  .banner {
    position: absolute;
    inset: 0 0 auto;
    z-index: 20;
    display: grid;
    padding: var(--space-4) var(--space-6);
    border-block: 1px solid var(--line);
    background: var(--veil);
    text-align: center;
    pointer-events: none;
  }
  b {
    font-size: var(--type-headline);
    line-height: 1.2;
  }
  .news {
    border-color: var(--gold);
  }
  .news b {
    color: var(--gold);
  }
  .wrong {
    border-color: var(--bad);
  }
</style>
