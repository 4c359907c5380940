<!-- What the reader has to decide: who gets in, and whether a link to their own entry may stand. -->
<script lang="ts">
  import { dayAndTime } from "../../lib/dates";
  import type { ClubModel } from "./clubModel";
  import { t } from "./text";

  const { club }: { club: ClubModel } = $props();
  const { me } = $derived(club);
</script>

{#if me.restore_until}
  <div class="panel notice stack" role="alert">
    <p>{t("restore-mine", { until: dayAndTime(me.restore_until) })}</p>
    <button class="button small" onclick={() => club.change("DELETE", `/members/${me.id}/restore`)}>
      {t("restore-cancel")}
    </button>
  </div>
{/if}
{#each club.admin ? club.withStatus("waiting") : [] as { id } (id)}
  <div class="panel notice row wrap">
    <p class="grow">{t("asks-to-join", { name: club.nameOf(id) })}</p>
    <button class="button small" onclick={() => club.change("PATCH", `/members/${id}`, { status: "left" })}>
      {t("refuse-member")}
    </button>
    <button
      class="button small primary"
      onclick={() => club.change("PATCH", `/members/${id}`, { status: "active" })}
    >
      {t("admit-member")}
    </button>
  </div>
{/each}

<style>
  .grow {
    flex-basis: 120px;
  }
</style>
