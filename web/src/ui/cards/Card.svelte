<!-- A playing card, as wide as `--card` says. Its index keeps to the left, so it reads when overlapped. -->
<script lang="ts" module>
  const SUITS: Record<string, string> = {
    s: "M50 2C62 22 94 38 94 60c0 22-28 28-39 10 1 13 5 21 13 28H32c8-7 12-15 13-28C34 88 6 82 6 60 6 38 38 22 50 2Z",
    h: "M50 96C38 74 4 56 4 30 4 2 42-4 50 24 58-4 96 2 96 30 96 56 62 74 50 96Z",
    d: "M50 0Q68 28 90 50 68 72 50 100 32 72 10 50 32 28 50 0Z",
    c: "M50 2a21 21 0 0 1 15 37 22 22 0 1 1-10 32c1 12 5 20 13 27H32c8-7 12-15 13-27a22 22 0 1 1-10-32A21 21 0 0 1 50 2Z",
  };
  const STAR = "M50 2 62 37h37L69 59l12 37-31-23-31 23 12-37L1 37h37Z";
  /** Each court card's hair and its crown or cap. */
  const COURTS: Record<string, [hair: string, hat: string]> = {
    K: ["M60 72h28v16q0 14-14 20-14-6-14-20Z", "M59 72 56 50l10 9 8-13 8 13 10-9-3 22Z"],
    Q: ["M74 64c16 0 17 14 17 24l4 14H53l4-14c0-10 1-24 17-24Z", "M63 70l-3-15 8 6 6-10 6 10 8-6-3 15Z"],
    J: ["M59 72h30l2 20H57Z", "M55 74q0-16 20-15 6-14 20-13-1 10-9 15 7 4 7 13Z"],
  };
</script>

<script lang="ts">
  import { t } from "../../lib/i18n.svelte";
  import { prefs } from "../../lib/prefs.svelte";
  import { cardName, rankText } from "../../lib/text";

  interface Props {
    card: string;
    dim?: boolean;
    marked?: boolean;
    /** Whether it is a joker that stands for this card. */
    wild?: boolean;
    /** Whether it is one's own, and hidden from the others, among cards that are not. */
    secret?: boolean;
  }
  const { card, dim = false, marked = false, wild = false, secret = false }: Props = $props();

  const sign = $derived(SUITS[card[1]] ?? STAR);
</script>

<svg
  class={["card", card[1], { dim, marked, wild, secret, four: prefs.fourColours }]}
  viewBox="0 0 100 140"
  role="img"
  aria-label={wild ? t("joker-became", { count: 1, cards: cardName(card) }) : cardName(card)}
  data-card={card}
>
  <rect class="paper" width="100" height="140" rx="11" />
  {#if card === "??"}
    <rect class="back" x="6" y="6" width="88" height="128" rx="7" />
    <path class="trim" d="M50 18 84 70 50 122 16 70ZM50 42 68 70 50 98 32 70Z" />
  {:else}
    {#if card[0] === "T" || card === "Jk"}
      <text x="3" y="54" textLength="56" lengthAdjust="spacingAndGlyphs">
        {card === "Jk" ? "JK" : rankText("T")}
      </text>
    {:else}
      <text x="29" y="54" text-anchor="middle">{card[0]}</text>
    {/if}
    <path d={sign} transform="translate(8 66) scale(.42)" />
    {#if wild}
      <path class="k" d={STAR} transform="translate(58 10) scale(.36)" />
    {:else if secret}
      <path class="closed-eye" d="M56 104q19 19 38 0M61 110l-5 8M75 114v10M89 110l5 8" />
    {:else}
      <path class="watermark" d={sign} transform="translate(50 88) scale(.44)" />
      {#if COURTS[card[0]]}
        {const [hair, hat] = $derived(COURTS[card[0]])}
        <g class="court">
          <path class="paper" d="M50 86h46v48H50Z" />
          <path d="M52 134q0-32 22-34 22 2 22 26 0 8-8 8Z" />
          <path class="gilt" d="M62 103l12 14 12-14-12-5ZM74 120l4 6-4 6-4-6Z" />
          <path class={card[0] === "K" ? "beard" : "hair"} d={hair} />
          <path
            class="skin"
            d={card[0] === "K" ? "M64 72h20v13q-4 5-10 2-6 3-10-2Z" : "M64 72h20v12a10 12 0 0 1-20 0Z"}
          />
          <path class="gilt" d={hat} />
          <path class="features" d="M69.5 79v1M78.5 79v1M72 90h4" />
        </g>
      {/if}
    {/if}
  {/if}
</svg>

<style>
  .card {
    /* Or a dimmed card would be painted over the next. */
    position: relative;
    display: block;
    flex: none;
    width: var(--card, 40px);
    aspect-ratio: 5 / 7;
    border-radius: var(--card-corner);
    fill: var(--ink);
    box-shadow:
      0 0 0 0.5px var(--card-edge),
      -1px 1px 3px var(--card-edge);
    user-select: none;
    transition: filter 0.3s;
  }
  .paper {
    fill: var(--paper);
  }
  .wild .paper {
    fill: var(--wild-paper);
  }
  .secret .paper {
    fill: var(--secret-paper);
  }
  .closed-eye {
    fill: none;
    stroke: var(--ink);
    stroke-width: 5;
    stroke-linecap: round;
  }
  /* The circle jumps from nothing to the whole card, once that is wide enough for a face. */
  .court {
    clip-path: circle(clamp(0px, (var(--card, 40px) - var(--least-for-a-face, 43px)) * 999, 200px));
  }
  .gilt {
    fill: var(--chip-5);
  }
  .hair {
    fill: var(--chip-3);
  }
  .beard {
    fill: var(--secret-paper);
    stroke: var(--chip-3);
  }
  .skin {
    fill: var(--skin);
  }
  .features {
    stroke: var(--ink);
    stroke-width: 2.6;
    stroke-linecap: round;
  }
  .h,
  .d {
    fill: var(--red-ink);
  }
  .four.d {
    fill: var(--blue-ink);
  }
  .four.c {
    fill: var(--green-ink);
  }
  .k {
    fill: var(--purple);
  }
  text {
    font-size: 60px;
    font-weight: 700;
    font-family:
      "Arial Narrow", "Roboto Condensed", "Helvetica Neue", Roboto, Arial, "Liberation Sans", sans-serif;
  }
  .watermark {
    opacity: 0.16;
  }
  .back {
    fill: var(--card-back);
  }
  .trim {
    fill: none;
    stroke: var(--gold-fill);
    stroke-width: 3;
    opacity: 0.65;
  }
  .secret {
    box-shadow:
      0 0 0 2px var(--card-back),
      0 0 0 3px var(--paper);
  }
  .dim {
    filter: brightness(0.7);
  }
  .marked {
    box-shadow:
      0 0 0 2px var(--gold-fill),
      0 0 10px var(--gold-fill);
  }
</style>
