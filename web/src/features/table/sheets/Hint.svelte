<!-- What the strong bot would do in my place, and why. -->
<script lang="ts">
  import { actionCards, actionText } from "../../../game/actionText";
  import { DebouncedRequest } from "../../../lib/debouncedRequest.svelte";
  import { t } from "../../../lib/i18n.svelte";
  import { percent } from "../../../lib/text";
  import { faultText } from "../../../lib/toast.svelte";
  import type { Action } from "../../../lib/types";
  import { useLiveTable } from "../../../live/liveTable";
  import type { Advice, Asked } from "../../../protocol";
  import Cards from "../../../ui/cards/Cards.svelte";
  import { sheets } from "./sheets.svelte";

  const { asked }: { asked: Asked } = $props();
  const { client } = useLiveTable();

  const calculation = new DebouncedRequest<Advice>(() => [
    `tables/${client.tableId}/hint`,
    { prompt: asked.id },
  ]);
  const advice = $derived(calculation.answer?.value);

  function follow(action: Action): void {
    void client.act(asked.id, action);
    sheets.close();
  }
</script>

{#if advice}
  {const action = $derived(advice.action)}
  <p class="move">{actionText(action, asked.prompt)}</p>
  {#each actionCards(action) as cards, row (row)}
    <Cards {cards} width="36px" />
  {/each}
  <p>{t(`reason-${advice.reason}`)}</p>
  <dl>
    {#each Object.entries(advice.chances) as [name, chance] (name)}
      <dt class="quiet">{t(`hint-${name}`)}</dt>
      <dd>{percent(chance)}</dd>
    {/each}
  </dl>
  <button class="button primary" onclick={() => follow(action)}>{t("hint-follow")}</button>
{:else}
  <p class="quiet" role="status">
    {calculation.answer?.fault ? faultText(calculation.answer.fault) : t("counting")}
  </p>
{/if}

<style>
  .move {
    color: var(--gold);
    font-size: var(--type-headline);
    font-weight: 800;
  }
  dl {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: var(--space-2) var(--space-5);
    margin: 0;
  }
  dd {
    margin: 0;
    font-weight: 700;
  }
</style>
