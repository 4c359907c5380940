<script lang="ts">
  import { day } from "../../lib/dates";
  import type { SeasonCurve } from "../../protocol";
  import LineGraph from "../../ui/LineGraph.svelte";
  import type { Total } from "./seasons";
  import { t } from "./text";

  interface Props {
    times: number[];
    curves: SeasonCurve[];
    total: Total;
    colourOf: (member: number) => string;
  }
  const { times, curves, total, colourOf }: Props = $props();
</script>

{#if times.length > 1}
  <LineGraph
    label={t("season-graph")}
    steps={[0, ...times].map((_, night) => night)}
    curves={curves.map((curve) => ({ colour: colourOf(curve.member), values: [0, ...curve[total]] }))}
    caption={[...new Set([times[0], times[times.length - 1]].map(day))].join(" – ")}
  />
{/if}
