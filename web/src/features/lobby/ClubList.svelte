<script lang="ts">
  import { t } from "../../lib/i18n.svelte";
  import { isolated } from "../../lib/text";
  import type { MyClub } from "../../protocol";
  import Icon from "../../ui/Icon.svelte";
  import TileList from "../../ui/TileList.svelte";

  const { clubs }: { clubs: MyClub[] } = $props();
</script>

<TileList title={t("my-clubs")} items={clubs}>
  {#snippet tile({ id, name, status, playing })}
    <a class="row panel" href="/c/{id}">
      <Icon name="cup" />
      <div class="grow">
        <p class="one-line"><b>{isolated(name)}</b></p>
        {#if status !== "active"}<p class="quiet">{t(`my-club-${status}`)}</p>{/if}
      </div>
      {#if playing}<span class="good fixed">{t("club-tables", { count: playing })}</span>{/if}
    </a>
  {/snippet}
</TileList>

<style>
  a :global(svg) {
    color: var(--gold);
  }
  span {
    font-size: var(--type-label);
  }
</style>
