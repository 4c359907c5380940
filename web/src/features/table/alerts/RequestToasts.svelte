<!-- Says what came of my requests and of changes to my chips, wherever on the page I am. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { t } from "../../../lib/i18n.svelte";
  import { showToast } from "../../../lib/toast.svelte";
  import { useLiveTable } from "../../../live/liveTable";
  import { linesOf } from "../../../live/logText";
  import type { Notice } from "../../../protocol";

  const { model, log } = useLiveTable();
  const CHIP_NOTICES: Notice["what"][] = ["bought", "rebuy-cut", "correcting", "corrected", "removed"];

  const asked = $derived(model.me.asked?.what);
  const refused = $derived(model.me.refused?.id);
  const refusedBefore = model.me.refused?.id;
  const latest = $derived(
    log.entries.findLast(
      ({ notice, fresh }) =>
        !fresh && notice?.player === model.me.player && CHIP_NOTICES.includes(notice.what),
    ),
  );

  $effect(() => {
    if (asked === "rebuy") untrack(() => showToast(t("asked-host")));
  });

  $effect(() => {
    if (refused !== undefined && refused !== refusedBefore)
      untrack(() => showToast(t(`refused-${model.me.refused?.what}`)));
  });

  $effect(() => {
    const entry = latest;
    untrack(() => {
      if (entry?.notice?.what === "bought")
        showToast(
          t(model.player?.buying ? "rebuy-waits" : "rebuy-added", { amount: entry.notice.amount ?? 0 }),
        );
      else if (entry) showToast(linesOf(entry, model)[0].text);
    });
  });
</script>
