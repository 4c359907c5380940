<script lang="ts">
  import EquityCalculator from "../features/odds/EquityCalculator.svelte";
  import OpenFaceCalculator from "../features/odds/OpenFaceCalculator.svelte";
  import GameSelect from "../features/settings/GameSelect.svelte";
  import { GAMES } from "../lib/catalogue";
  import { t } from "../lib/i18n.svelte";
  import { go, route } from "../lib/router.svelte";
  import Page from "../ui/Page.svelte";

  const { id = "" }: { id?: string } = $props();

  const counts = (id: string): boolean => Boolean(GAMES.get(id)?.cards || GAMES.get(id)?.rows.length);
  const game = $derived([...GAMES.values()].find((one) => (counts(id) ? one.id === id : counts(one.id))));
</script>

<Page title={t("calculator")} width="wide">
  {#if game}
    <div class="row">
      <GameSelect
        label={t("setting-game")}
        mixes="none"
        only={counts}
        bind:value={() => game.id, (id) => go(`/odds/${id}`, true)}
      />
      <button class="button small fixed" onclick={() => go(location.pathname, true)}>{t("clear")}</button>
    </div>
    <!-- Each is filled from the address, anew whenever it is gone to. -->
    {#key route.parts}{#if game.cards}<EquityCalculator {game} />{:else}<OpenFaceCalculator
          {game}
        />{/if}{/key}
  {/if}
</Page>

<style>
  button {
    align-self: stretch;
  }
  @media (min-width: 700px) {
    div {
      width: calc(50% - 14px);
    }
  }
</style>
