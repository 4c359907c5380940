<script lang="ts">
  import { sizeLabel } from "../../game/controls/betSizes";
  import { prefs } from "../../lib/prefs.svelte";
  import { percent } from "../../lib/text";
  import { t } from "./text";

  const SHARES = [25, 33, 40, 50, 60, 66, 75, 80, 100, 125, 150, 200].map((share) => `${share}%`);
  const MULTIPLES = [2.2, 2.5, 3, 3.5, 4, 5].map((times) => `x${times}`);
  // A share's name, such as "½ pot" in Russian, is too wide for a third of a phone.
  const label = (size: string): string =>
    size.endsWith("%") ? percent(parseInt(size) / 100) : sizeLabel(size);
</script>

{#each ["sizes-first", "sizes-later"] as key, round (key)}
  <span class="quiet">{t(key)}</span>
  <div class="row">
    {#each prefs.betSizes[round].keys() as at (at)}
      <select aria-label="{t(key)}: {at + 1}" bind:value={prefs.betSizes[round][at]}>
        {#each [...SHARES, ...MULTIPLES] as size (size)}<option value={size}>{label(size)}</option>{/each}
      </select>
    {/each}
  </div>
{/each}
<p class="quiet">{t("sizes-about")}</p>
