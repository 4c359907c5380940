<script lang="ts">
  import { dayAndTime } from "../../lib/dates";
  import type { ClubModel } from "./clubModel";
  import { t } from "./text";

  const { club }: { club: ClubModel } = $props();

  const FIRST_FEW = 5;
  const { news } = $derived(club.info);
  let all = $state(false);
</script>

{#if news.length}
  <h2>{t("club-news")}</h2>
  <ul>
    {#each all ? news : news.slice(0, FIRST_FEW) as { at, what, member, by }, place (place)}
      <li class="row">
        <span class="grow">
          {t(`club-news-${what}`, {
            name: club.nameOf(member),
            by: by === null ? t("rooms-owner") : club.nameOf(by),
          })}
        </span>
        <span class="quiet fixed">{dayAndTime(at)}</span>
      </li>
    {/each}
  </ul>
  {#if !all && news.length > FIRST_FEW}
    <button class="button small" onclick={() => (all = true)}>{t("show-all")}</button>
  {/if}
{/if}

<style>
  li {
    padding: var(--space-3) 0;
    border-top: 1px solid var(--raised);
    font-size: var(--type-label);
    overflow-wrap: anywhere;
  }
</style>
