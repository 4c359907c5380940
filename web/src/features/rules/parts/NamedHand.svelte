<!-- An example and its name. The cards that do not play come last, dimmed. -->
<script lang="ts">
  import { cardsText, handName } from "../../../lib/text";
  import type { Example } from "../../../protocol";
  import { inline, text } from "../text";
  import Hand from "./Hand.svelte";

  interface Props {
    example: Example;
    label?: string;
    /** Whether the name goes beside the cards, not under them. */
    beside?: boolean;
    /** Whether it stands for its whole category, which is then named and explained. */
    kind?: boolean;
  }
  const { example, label, beside = false, kind = false }: Props = $props();

  const played = $derived(example.made?.cards ?? []);
  const name = $derived(example.made ? handName(example.made) : text("does-not-qualify"));
  const jokers = $derived(
    example.jokers.length ? text("joker-as", { cards: cardsText(example.jokers) }) : "",
  );
  const caption = $derived(label ? `${label}: ${inline(name)}` : name);
</script>

<div class="row">
  <Hand
    cards={[...played, ...example.spare]}
    dim={(_, place) => place >= played.length}
    caption={beside ? undefined : [caption, jokers].filter(Boolean).join(", ")}
  />
  {#if beside && kind && example.made}
    <p>
      {text(`kind-${example.made.category}`)}
      <small class="quiet">{text(`kind-${example.made.category}.is`)}</small>
    </p>
  {:else if beside}
    <p>{caption}</p>
  {/if}
</div>

<style>
  .row {
    gap: var(--space-5);
    align-self: start;
  }
  p {
    font-size: var(--type-label);
    font-weight: 600;
    line-height: 1.2;
  }
  small {
    display: block;
    font-size: var(--type-note);
    font-weight: 500;
  }
</style>
