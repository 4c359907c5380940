<!-- Running totals, each from zero. -->
<script lang="ts">
  import { shortAmount } from "../lib/text";

  interface Props {
    label: string;
    /** Where each value of a curve stands, from 0 at the left. */
    steps: number[];
    curves: { colour: string; values: number[] }[];
    /** Goes under the right end. */
    caption: string;
  }
  const { label, steps, curves, caption }: Props = $props();
  const [HEIGHT, LEFT, PAD] = [180, 60, 10];

  let width = $state(300);
  const least = $derived(Math.min(0, ...curves.map(({ values }) => Math.min(...values))));
  const most = $derived(Math.max(1, ...curves.map(({ values }) => Math.max(...values))));
  const last = $derived(steps.at(-1) || 1);
  const x = (step: number): number => LEFT + ((width - LEFT - PAD) * step) / last;
  const y = (value: number): number => PAD + ((HEIGHT - 3.2 * PAD) * (most - value)) / (most - least);
  const marks = $derived([0, ...[least, most].filter((value) => Math.abs(y(value) - y(0)) > 14)]);
</script>

<div bind:clientWidth={width}>
  <svg {width} height={HEIGHT} role="img" aria-label={label}>
    {#each marks as value (value)}
      <line class={{ zero: !value }} x1={LEFT} x2={width - PAD} y1={y(value)} y2={y(value)} />
      <text x={LEFT - 6} y={y(value) + 4}>{shortAmount(Math.round(value))}</text>
    {/each}
    <text x={width - PAD} y={HEIGHT - 4}>{caption}</text>
    {#each curves as { colour, values }, number (number)}
      <polyline stroke={colour} points={values.map((one, at) => `${x(steps[at])},${y(one)}`).join(" ")} />
      <circle fill={colour} r="3" cx={x(last)} cy={y(values.at(-1) ?? 0)} />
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
