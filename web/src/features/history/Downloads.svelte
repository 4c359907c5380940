<!-- A hand, or the whole night, as the viewer saw it. -->
<script lang="ts">
  import { download } from "../../lib/files";
  import { maybe, t } from "../../lib/i18n.svelte";
  import { faultText } from "../../lib/toast.svelte";
  import type { Fault } from "../../protocol";

  const { table, hand }: { table: string; hand?: number } = $props();

  interface Outcome {
    format: string;
    fault?: Fault;
    /** Each reason, with its number of hands. */
    leftOut: [string, number][];
  }

  let busy = $state(false);
  let outcome = $state.raw<Outcome>();

  async function save(format: string): Promise<void> {
    if (busy) return;
    [busy, outcome] = [true, undefined];
    const { value, fault } = await download(
      `tables/${table}/export?format=${format}${hand ? `&hand=${hand}` : ""}`,
    );
    const reasons = value?.get("Vabank-Left-Out-Reasons")?.split(", ") ?? [];
    const leftOut = reasons.map((one): [string, number] => [one.split("=")[0], Number(one.split("=")[1])]);
    [busy, outcome] = [false, { format, fault, leftOut }];
  }

  const count = $derived(outcome?.leftOut.reduce((sum, [, hands]) => sum + hands, 0) ?? 0);
  const why = (reason: string): string => maybe(`left-out-${reason}`) ?? t("left-out-other");
  const show = (element: HTMLElement): void => element.scrollIntoView({ block: "nearest" });
</script>

<div class="row" aria-busy={busy}>
  {#each ["pokerstars", "phh", "json"] as format (format)}
    <button class="button small grow" onclick={() => save(format)}>{t(`export-${format}`)}</button>
  {/each}
</div>
{#if outcome?.fault}
  <p class="note" role="alert" {@attach show}>{faultText(outcome.fault)}</p>
{:else if outcome?.leftOut.length}
  <div class="note" role="alert" {@attach show}>
    <b>{t("left-out", { format: t(`export-${outcome.format}`), count })}</b>
    <ul>
      {#each outcome.leftOut as [reason, hands] (reason)}<li>{why(reason)}: {hands}</li>{/each}
    </ul>
    <p>{t("left-out-kept")}</p>
  </div>
{:else}
  <p class="quiet">{t("export-note")}</p>
{/if}

<style>
  .note {
    display: grid;
    gap: var(--space-2);
    padding: var(--space-4) var(--space-5);
    border-left: 3px solid var(--gold);
    border-radius: var(--radius-small);
    background: var(--night);
    font-size: var(--type-label);
  }
</style>
