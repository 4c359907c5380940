<!-- In stud, the upcards that have been folded. -->
<script lang="ts">
  import { t } from "../../lib/i18n.svelte";
  import Cards from "../../ui/cards/Cards.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Sheet from "../../ui/Sheet.svelte";
  import { byRank } from "../cardOrder";
  import { useScene } from "../scene";

  const scene = useScene();
  const seats = $derived(scene.frame?.view.seats ?? []);
  const cards = $derived(seats.flatMap(({ out, up }) => (out ? up : [])).sort(byRank));
  let open = $state(false);
</script>

{#if cards.length}
  <button
    class="icon-button"
    aria-label={t("folded-cards")}
    title={t("folded-cards")}
    onclick={() => (open = true)}
  >
    <Icon name="cards" />
  </button>
{/if}
{#if open}
  <Sheet title={t("folded-cards")} onclose={() => (open = false)}>
    <div class="row wrap">
      {#each cards as card, at (at)}<Cards cards={[card]} width="44px" />{/each}
    </div>
  </Sheet>
{/if}
