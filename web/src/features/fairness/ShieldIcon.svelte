<script lang="ts" module>
  import type { Report } from "../../live/fairness/dealVerifier";

  const SIGNS = {
    none: "",
    checked: "M8.7 12l2.4 2.4 4.2-4.6",
    partly: "M8.5 12.3c1.2-2 2.3-1.5 3.5-.5s2.3 1.5 3.5-.5",
    watched: "M8.7 12l2.4 2.4 4.2-4.6",
    unchecked: "M9 12h6",
    failed: "M12 7.5v5M12 15.8v.2",
  };
  export type Look = keyof typeof SIGNS;

  export function lookOf(report?: Report): Look {
    if (!report || report.entry.status === "locked") return "none";
    return report.entry.status === "checked" && report.uncovered.length ? "partly" : report.entry.status;
  }
</script>

<script lang="ts">
  const { look, size = "22px" }: { look: Look; size?: string } = $props();
</script>

<svg viewBox="0 0 24 24" class={look} style:width={size} style:height={size} aria-hidden="true">
  <path class="rim" d="M12 3 5 5.5V12c0 4.2 3 7.3 7 9 4-1.7 7-4.8 7-9V5.5Z" />
  <path d={SIGNS[look]} />
</svg>

<style>
  svg {
    flex: none;
    color: var(--quiet);
    fill: none;
    stroke: currentColor;
    stroke-width: 1.8;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .checked,
  .partly {
    color: var(--good);
  }
  .failed {
    color: var(--paper);
  }
  .failed .rim {
    fill: var(--foul);
    stroke: var(--bad);
  }
</style>
