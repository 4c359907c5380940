<!-- Running totals, each from zero. -->
<script lang="ts">
  import { roundMarks } from "../lib/numbers";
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
  const DASHES = ["none", "6 4", "2 4"];

  let width = $state(300);
  const marks = $derived.by(() => {
    const values = curves.flatMap((curve) => [Math.min(...curve.values), Math.max(...curve.values)]);
    return roundMarks(Math.min(0, ...values), Math.max(1, ...values), 5);
  });
  const [least, most] = $derived([marks[0], marks[marks.length - 1]]);
  const last = $derived(steps.at(-1) || 1);
  const x = (step: number): number => LEFT + ((width - LEFT - PAD) * step) / last;
  const y = (value: number): number => PAD + ((HEIGHT - 3.2 * PAD) * (most - value)) / (most - least);
  /** Players may have the same colour. */
  const dashesOf = (number: number): string =>
    DASHES[
      curves.slice(0, number).filter(({ colour }) => colour === curves[number].colour).length % DASHES.length
    ];
</script>

<div class="dark" bind:clientWidth={width}>
  <svg {width} height={HEIGHT} role="img" aria-label={label}>
    {#each marks as value (value)}
      <line class={{ zero: !value }} x1={LEFT} x2={width - PAD} y1={y(value)} y2={y(value)} />
      <text x={LEFT - 6} y={y(value) + 4}>{shortAmount(value)}</text>
    {/each}
    <text x={width - PAD} y={HEIGHT - 4}>{caption}</text>
    {#each curves as { colour, values }, number (number)}
      <polyline
        stroke={colour}
        stroke-dasharray={dashesOf(number)}
        points={values.map((one, at) => `${x(steps[at])},${y(one)}`).join(" ")}
      />
      <circle fill={colour} r="3" cx={x(last)} cy={y(values.at(-1) ?? 0)} />
    {/each}
  </svg>
</div>

<style>
  div {
    border-radius: var(--radius);
    background: var(--panel);
  }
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
