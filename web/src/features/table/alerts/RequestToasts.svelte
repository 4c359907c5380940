<!-- Says what came of my requests and of changes to my chips, wherever on the page I am. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { t } from "../../../lib/i18n.svelte";
  import { showToast } from "../../../lib/toast.svelte";
  import type { Notice } from "../../../protocol";
  import { linesOf } from "../../../live/logText";
  import { useSession } from "../../../live/session.svelte";

  const session = useSession();
  const CHIP_NOTICES: Notice["what"][] = ["bought", "rebuy-cut", "correcting", "corrected", "removed"];

  const asked = $derived(session.me.asked?.what);
  const refused = $derived(session.me.refused?.id);
  const refusedBefore = session.me.refused?.id;
  const latest = $derived(
    session.log.findLast(
      ({ notice, fresh }) =>
        !fresh && notice?.player === session.me.player && CHIP_NOTICES.includes(notice.what),
    ),
  );

  $effect(() => {
    if (asked === "rebuy") untrack(() => showToast(t("asked-host")));
  });

  $effect(() => {
    if (refused !== undefined && refused !== refusedBefore)
      untrack(() => showToast(t(`refused-${session.me.refused?.what}`)));
  });

  $effect(() => {
    const entry = latest;
    untrack(() => {
      if (entry?.notice?.what === "bought")
        showToast(
          t(session.player?.buying ? "rebuy-waits" : "rebuy-added", { amount: entry.notice.amount ?? 0 }),
        );
      else if (entry) showToast(linesOf(entry, session)[0].text);
    });
  });
</script>
