<!-- Each part of each pot: who won it, and with which cards. -->
<script lang="ts">
  import Cards from "../../cards/Cards.svelte";
  import { GAMES } from "../../lib/catalogue";
  import { t } from "../../lib/i18n.svelte";
  import { amount, handName } from "../../lib/words";
  import type { View } from "../../protocol";
  import { potName } from "../log";
  import { useSession } from "../session.svelte";

  const { view }: { view: View } = $props();
  const session = useSession();

  const splits = $derived((GAMES.get(view.game)?.halves.length ?? 1) > 1);
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<ul aria-label={t("results")} tabindex="0">
  {#each view.awards as award, place (place)}
    {#each award.shares as { seat, made, amount: chips } (seat)}
      <li class="row">
        <div class="grow">
          <p class="row">
            <b class="one-line">{session.nameAt(seat)}</b><b class="good fixed">+{amount(chips)}</b>
          </p>
          <p class="hand">
            <span class="part">
              {potName(award, view.pots.length, view.boards.length)}{award.shares.length > 1
                ? `, 1/${award.shares.length}`
                : ""}
            </span>
            · {made ? handName(made) : t("won-unseen")}{made && splits && !award.half
              ? ` · ${t("no-low")}`
              : ""}
          </p>
        </div>
        {#if made}<Cards cards={made.cards} width="21px" />{/if}
      </li>
    {/each}
  {/each}
</ul>

<style>
  ul {
    display: grid;
    flex: 0 1 auto;
    gap: 2px;
    overflow-y: auto;
    font-size: 0.82rem;
    line-height: 1.2;
  }
  li {
    gap: 4px;
    padding: 1px 4px 1px 8px;
    border-radius: 8px;
    background: var(--panel);
  }
  p {
    gap: 6px;
  }

  .part {
    color: var(--gold);
  }
  .hand {
    color: var(--quiet);
  }
</style>
