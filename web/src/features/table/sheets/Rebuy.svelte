<script lang="ts">
  import { t } from "../../../lib/i18n.svelte";
  import { useLiveTable } from "../../../live/liveTable";
  import AmountSheet from "../../../ui/AmountSheet.svelte";
  import Sheet from "../../../ui/Sheet.svelte";
  import { sheets } from "./sheets.svelte";

  const { model, client } = useLiveTable();

  // As of opening, so that play does not change an amount while it is being typed.
  const { stack, max_stack } = model.table.settings;
  const buying = model.player?.buying ?? 0;
  const held = ((model.settled ? undefined : model.own) ?? model.player)?.stack ?? 0;
  const most = Math.min(stack, (max_stack ?? Infinity) - held - buying);
</script>

{#if most > 0}
  <AmountSheet
    title={t("rebuy")}
    start={Math.min(most, Math.max(0, stack - held) || most)}
    least={1}
    {most}
    note={t("rebuy-note")}
    confirm={(amount) => t("rebuy-confirm", { amount })}
    onamount={(amount) => client.send({ kind: "rebuy", amount })}
    onclose={sheets.close}
  />
{:else}
  <Sheet title={t("rebuy")} onclose={sheets.close}>
    <p>{buying > 0 ? t("error-rebuy-waiting") : t("error-stack-capped", { most: max_stack ?? 0 })}</p>
  </Sheet>
{/if}
