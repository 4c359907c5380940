<script lang="ts">
  import { GAMES } from "../lib/catalogue";
  import { t } from "../lib/i18n.svelte";
  import { go } from "../lib/router.svelte";
  import GameSelect from "../settings/GameSelect.svelte";
  import PageHeader from "../ui/PageHeader.svelte";
  import PotOdds from "./PotOdds.svelte";
  import RowsAdvice from "./RowsAdvice.svelte";

  const { id = "" }: { id?: string } = $props();

  const counts = (id: string): boolean => Boolean(GAMES.get(id)?.cards || GAMES.get(id)?.rows.length);
  const game = $derived([...GAMES.values()].find((one) => (counts(id) ? one.id === id : counts(one.id))));
  let cleared = $state(0);
</script>

<main class="page">
  <PageHeader title={t("calculator")} />
  {#if game}
    <div class="row">
      <GameSelect
        label={t("setting-game")}
        mixes="none"
        only={counts}
        bind:value={() => game.id, (id) => go(`/odds/${id}`, true)}
      />
      <button class="button fixed" onclick={() => cleared++}>{t("clear")}</button>
    </div>
    {#key `${game.id} ${cleared}`}{#if game.cards}<PotOdds {game} />{:else}<RowsAdvice {game} />{/if}{/key}
  {/if}
</main>

<style>
  main {
    gap: 10px;
    padding-inline: 10px;
  }
</style>
