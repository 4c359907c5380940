<script lang="ts">
  import { t } from "../../lib/i18n.svelte";
  import { useLiveTable } from "../../live/liveTable";
  import { REACTIONS } from "../../ui/faces";
  import Said from "../../ui/Said.svelte";

  const { onsent }: { onsent?: () => void } = $props();
  const { client } = useLiveTable();

  function react(text: string): void {
    void client.send({ kind: "say", text });
    onsent?.();
  }
</script>

<div role="group" aria-label={t("reactions")}>
  {#each Object.keys(REACTIONS) as text (text)}
    <button class="icon-button" onclick={() => react(text)}><Said {text} size={28} /></button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex: none;
    justify-content: space-around;
  }
</style>
