<!-- Each player's winnings, hand by hand. -->
<script lang="ts" module>
  const COLOURS = [
    "#f2c14e",
    "#6cb8ff",
    "#62d996",
    "#ff8f86",
    "#c69bff",
    "#5fe0dc",
    "#ff9bd2",
    "#c4dd5b",
    "#d8dee6",
    "#ffa95e",
  ];

  export function colourOf(player: number): string {
    return COLOURS[player % COLOURS.length];
  }
</script>

<script lang="ts">
  import { t } from "../../lib/i18n.svelte";
  import { shortAmount } from "../../lib/text";
  import type { Ledger } from "../../protocol";

  const { ledger }: { ledger: Ledger } = $props();
  const [HEIGHT, LEFT, PAD] = [180, 60, 10];

  let width = $state(300);
  const nets = $derived(ledger.curves.flatMap((curve) => curve.net));
  const [least, most] = $derived([Math.min(0, ...nets), Math.max(1, ...nets)]);
  const last = $derived(ledger.hands.at(-1) ?? 1);
  const x = (hand: number): number => LEFT + ((width - LEFT - PAD) * hand) / last;
  const y = (net: number): number => PAD + ((HEIGHT - 3.2 * PAD) * (most - net)) / (most - least);
  const marks = $derived([0, ...[least, most].filter((net) => Math.abs(y(net) - y(0)) > 14)]);
</script>

<div bind:clientWidth={width}>
  <svg {width} height={HEIGHT} role="img" aria-label={t("graph")}>
    {#each marks as net (net)}
      <line class={{ zero: !net }} x1={LEFT} x2={width - PAD} y1={y(net)} y2={y(net)} />
      <text x={LEFT - 6} y={y(net) + 4}>{shortAmount(net)}</text>
    {/each}
    <text x={width - PAD} y={HEIGHT - 4}>{t("hands-played", { count: last })}</text>
    {#each ledger.curves as { player, net } (player)}
      <polyline
        stroke={colourOf(player)}
        points={net.map((one, at) => `${x(ledger.hands[at])},${y(one)}`).join(" ")}
      />
      <circle fill={colourOf(player)} r="3" cx={x(last)} cy={y(net.at(-1) ?? 0)} />
    {/each}
  </svg>
</div>

<style>
  svg {
    display: block;
  }
  line {
    stroke: var(--raised);
  }
  .zero {
    stroke: var(--line);
  }
  text {
    fill: var(--quiet);
    font-size: var(--type-tiny);
    text-anchor: end;
  }
  polyline {
    fill: none;
    stroke-width: 2;
    stroke-linejoin: round;
  }
</style>
