<script lang="ts">
  import { weekdayAndTime } from "../../lib/dates";
  import { t } from "../../lib/i18n.svelte";
  import { isolated, legName } from "../../lib/text";
  import type { ListedTournament } from "../../protocol";
  import Icon from "../../ui/Icon.svelte";
  import TileList from "../../ui/TileList.svelte";

  const { title, tournaments }: { title: string; tournaments: ListedTournament[] } = $props();
</script>

<TileList {title} items={tournaments}>
  {#snippet tile({ id, tournament })}
    {const { name, stage, starts_at, entries, left } = $derived(tournament)}
    <a class="row panel" href="/m/{id}">
      <Icon name="cup" />
      <div class="grow">
        <p class="one-line"><b>{isolated(name) || legName(tournament)}</b></p>
        <p class="quiet">
          {[name && legName(tournament), starts_at ? weekdayAndTime(starts_at) : t("format-tournament")]
            .filter(Boolean)
            .join(" · ")}
        </p>
      </div>
      <span class={["fixed", stage === "playing" ? "good" : "quiet"]}>
        {stage === "over"
          ? t("finished")
          : stage === "playing"
            ? t("so-many-of", { some: left, all: entries })
            : t("entered-count", { count: entries })}
      </span>
    </a>
  {/snippet}
</TileList>
