<!-- A hand in which everyone went all-in, and where each pot went. -->
<script lang="ts">
  import { amount, gameName, handName, signed } from "../../../lib/text";
  import type { Awarded, WorkedPots } from "../../../protocol";
  import Hand from "../parts/Hand.svelte";
  import { inline, letterOf, text } from "../text";

  const { worked }: { worked: WorkedPots } = $props();

  function potName({ pot, half, shares }: Awarded): string {
    const name = half ? text(`half-for-${half}`) : text(pot ? "the-side-pot" : "main-pot");
    return `${name}, ${amount(shares.reduce((sum, share) => sum + share.amount, 0))}`;
  }
</script>

<div class="example">
  <Hand cards={worked.board} caption={text("board-of", { game: gameName(worked.game) })} />
  <div class="abreast hands">
    {#each worked.hands as cards, seat (seat)}
      <Hand {cards} caption={text("all-in-for", { letter: letterOf(seat), amount: worked.stacks[seat] })} />
    {/each}
  </div>
  {#each worked.awards as award, place (place)}
    <div>
      <b>{potName(award)}</b>
      {#each award.shares as { seat, amount, made } (seat)}
        <p>{text("takes", { letter: letterOf(seat), amount, hand: made ? inline(handName(made)) : "" })}</p>
      {/each}
    </div>
  {/each}
  {#each worked.returned as { seat, amount } (seat)}
    <p>{text("gets-back", { letter: letterOf(seat), amount })}</p>
  {/each}
  <p>
    <b>{text("in-all")}</b>
    {worked.net.map((net, seat) => `${letterOf(seat)}\u00a0${signed(net)}`).join(", ")}
  </p>
</div>

<style>
  div.abreast.hands {
    gap: var(--space-4) var(--space-6);
  }
</style>
