<!-- Says what came of my requests and of changes to my chips, wherever on the page I am. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { t } from "../lib/i18n.svelte";
  import { say } from "../lib/toast.svelte";
  import type { Notice } from "../protocol";
  import { linesOf } from "./log";
  import { useSession } from "./session.svelte";

  const session = useSession();
  const TOLD: Notice["what"][] = ["bought", "rebuy-cut", "correcting", "corrected", "removed"];

  const asked = $derived(session.me.asked?.what);
  const refused = $derived(session.me.refused?.id);
  const refusedBefore = session.me.refused?.id;
  const latest = $derived(
    session.log.findLast(
      ({ notice, fresh }) => !fresh && notice?.player === session.me.player && TOLD.includes(notice.what),
    ),
  );

  $effect(() => {
    if (asked === "rebuy") untrack(() => say(t("asked-host")));
  });

  $effect(() => {
    if (refused !== undefined && refused !== refusedBefore)
      untrack(() => say(t(`refused-${session.me.refused?.what}`)));
  });

  $effect(() => {
    const entry = latest;
    untrack(() => {
      if (entry?.notice?.what === "bought")
        say(t(session.player?.buying ? "rebuy-waits" : "rebuy-added", { amount: entry.notice.amount ?? 0 }));
      else if (entry) say(linesOf(entry, session)[0].text);
    });
  });
</script>
