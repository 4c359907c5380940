<!-- The time for a move in a slow match. -->
<script lang="ts">
  import { duration } from "../../lib/dates";
  import { t } from "../../lib/i18n.svelte";
  import Field from "../../ui/Field.svelte";
  import { DAY } from "./presets";

  let { seconds = $bindable() }: { seconds: number | null } = $props();

  const USUAL_TIMES = [DAY / 24, DAY / 6, DAY / 2, DAY, 2 * DAY, 3 * DAY, 7 * DAY, 14 * DAY];
  // A program may have set another.
  const times = $derived(seconds && !USUAL_TIMES.includes(seconds) ? [seconds, ...USUAL_TIMES] : USUAL_TIMES);
</script>

<Field label={t("setting-move-time")}>
  <select bind:value={seconds}>
    {#each times as time (time)}<option value={time}>{duration(time)}</option>{/each}
    <option value={null}>{t("no-clock")}</option>
  </select>
</Field>
