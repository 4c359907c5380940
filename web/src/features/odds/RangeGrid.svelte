<!-- Starting hands to paint. It is one stop for Tab: the arrows move within it, and with Shift they paint. -->
<script lang="ts">
  import { clamp } from "../../lib/numbers";
  import { percent } from "../../lib/text";
  import { cellsOf, shares, type Weights } from "./rangeCells";

  interface Props {
    label: string;
    ranks: string;
    weights: Weights;
    /** The weight that painting gives. */
    brush: number;
    disabled: boolean;
    onpaint: (cell: string, weight: number) => void;
  }
  const { label, ranks, weights, brush, disabled, onpaint }: Props = $props();

  const cells = $derived(cellsOf(ranks));
  const filled = $derived(shares(weights));
  let grid: HTMLElement;
  let current = $state(0);
  /** The weight that the last stroke gave, which is 0 if it began on a cell that had the brush's. */
  let stroke = 1;
  let pointer: { id: number; x: number; y: number } | undefined;

  function paint(place: number): void {
    if (!disabled && (stroke ? weights[cells[place]] !== stroke : filled[cells[place]]))
      onpaint(cells[place], stroke);
  }

  function begin(place: number): void {
    stroke = weights[cells[place]] === brush ? 0 : brush;
    paint(place);
  }

  /** In cells from the grid's corner. */
  function pointOf({ pointerId, clientX, clientY }: PointerEvent): NonNullable<typeof pointer> {
    const { left, top, width, height } = grid.getBoundingClientRect();
    const size = ranks.length;
    return { id: pointerId, x: (size * (clientX - left)) / width, y: (size * (clientY - top)) / height };
  }

  function placeAt(x: number, y: number): number | undefined {
    const inside = [x, y].every((at) => at >= 0 && at < ranks.length);
    return inside ? Math.floor(y) * ranks.length + Math.floor(x) : undefined;
  }

  function press(event: PointerEvent): void {
    const point = pointOf(event);
    const place = placeAt(point.x, point.y);
    if (event.button || !event.isPrimary || place === undefined) return;
    grid.setPointerCapture(event.pointerId);
    pointer = point;
    begin((current = place));
  }

  function drag(event: PointerEvent): void {
    if (pointer?.id !== event.pointerId) return;
    const [from, to] = [pointer, (pointer = pointOf(event))];
    // A quick stroke is reported only now and then, so the cells between are painted too.
    // With one step to a cell, a step could fall on each side of a cell's middle.
    const steps = Math.ceil(4 * Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y)));
    for (let step = 1; step <= steps; step++) {
      const [x, y] = [from.x + ((to.x - from.x) * step) / steps, from.y + ((to.y - from.y) * step) / steps];
      const place = placeAt(x, y);
      // Only near a cell's middle, so that a stroke down the pairs leaves the corners beside them alone.
      if (place !== undefined && Math.abs((x % 1) - 0.5) + Math.abs((y % 1) - 0.5) < 0.7) paint(place);
    }
  }

  function move(event: KeyboardEvent): void {
    const size = ranks.length;
    const steps: Partial<Record<string, number[]>> = {
      ArrowLeft: [-1, 0],
      ArrowRight: [1, 0],
      ArrowUp: [0, -1],
      ArrowDown: [0, 1],
      Home: [-size, 0],
      End: [size, 0],
    };
    const step = steps[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    const [x, y] = [(current % size) + step[0], Math.floor(current / size) + step[1]];
    const [from, to] = [current, clamp(y, 0, size - 1) * size + clamp(x, 0, size - 1)];
    grid.querySelectorAll("button")[to].focus();
    if (!event.shiftKey) return;
    stroke &&= brush;
    for (let place = Math.min(from, to); place <= Math.max(from, to); place += step[1] ? size : 1)
      paint(place);
  }
</script>

<div
  bind:this={grid}
  role="toolbar"
  aria-label={label}
  aria-disabled={disabled}
  tabindex="-1"
  style:--across={ranks.length}
  onkeydown={move}
  onpointerdown={press}
  onpointermove={drag}
  onlostpointercapture={({ target }) => target === grid && (pointer = undefined)}
>
  {#each cells as cell, place (cell)}
    {const share = $derived(filled[cell] ?? 0)}
    {const partly = $derived(share > 0 && weights[cell] !== 1)}
    <!-- A pointer has painted already when its click comes. A key's click has no count. -->
    <button
      class={{ pair: cell.length === 2, suited: cell.endsWith("s") }}
      style:--share={share && Math.max(share, 0.08)}
      aria-pressed={partly ? "mixed" : share > 0}
      title={partly ? percent(share) : undefined}
      tabindex={place === current ? 0 : -1}
      onfocus={() => (current = place)}
      onclick={({ detail }) => detail || begin(place)}
    >
      {cell}
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(var(--across), minmax(0, 1fr));
    gap: 1px;
    outline: none;
    touch-action: none;
    user-select: none;
  }
  [aria-disabled="true"] {
    opacity: 0.4;
  }
  button {
    --empty: var(--panel);
    aspect-ratio: 1;
    padding: 0;
    border-radius: 3px;
    background: linear-gradient(0deg, var(--call) calc(100% * var(--share)), var(--empty) 0);
    color: var(--quiet);
    font-size: var(--type-tiny);
    font-weight: 600;
    letter-spacing: -0.02em;
    touch-action: none;
  }
  .suited {
    --empty: var(--raised);
  }
  .pair {
    --empty: var(--line);
    color: var(--text);
  }
  button:not([aria-pressed="false"]) {
    color: var(--text);
  }
  button:focus-visible {
    z-index: 1;
    outline-offset: 0;
  }
  @media (max-width: 380px) {
    div {
      margin-inline: -6px;
    }
  }
  @media (min-width: 1000px) {
    button {
      font-size: var(--type-note);
    }
  }
  @media (forced-colors: active) {
    button:not([aria-pressed="false"]) {
      border: 2px solid;
    }
  }
</style>
