<!-- One line: whose turn it is, what is left to do, and any warning. -->
<script lang="ts">
  import { whyFouls } from "../../../game/rows/fouls";
  import StatusLine from "../../../game/rows/StatusLine.svelte";
  import { t } from "../../../lib/i18n.svelte";
  import { announce } from "../../../lib/screenReader";
  import { useLiveTable } from "../../../live/liveTable";
  import { waitingFor } from "../../../live/occupants";
  import { clockOf } from "../../../live/turnClock";
  import LatestNotice from "../controls/LatestNotice.svelte";
  import { promptText } from "../controls/promptText";
  import { useCardInput } from "../../../game/rows/editing/cardInput.svelte";

  const { model } = useLiveTable();
  const { draft } = useCardInput();

  const [tone, text] = $derived.by((): ["turn" | "bad" | "fantasy" | "", string] => {
    const { prompt, preview, puts } = draft;
    const { view } = model;
    if (model.table.paused) return ["", ""];
    if (draft.confirmed) return ["turn", t("confirmed-ahead")];
    if (!view || !(prompt || preview?.foul)) return ["", waitingFor(model)];
    if (preview?.foul && view.house) return ["bad", t("front-too-strong")];
    if (preview?.foul) {
      return [
        "bad",
        t("certain-foul", { why: whyFouls(view.rows, preview.rows) || t("foul-of-several-rows") }),
      ];
    }
    const count = draft.wanted - puts.length;
    if (count && puts.length) return ["turn", t("set-more", { count })];
    if (count && prompt) return ["turn", `${t("your-turn")}. ${promptText(prompt)}`];
    if (preview?.fantasyland) return ["fantasy", t("earns-fantasyland", { count: preview.fantasyland })];
    if (preview?.royalties) return ["turn", t("ready-with", { count: preview.royalties })];
    return ["turn", t("ready-to-confirm")];
  });

  // A slow match has its time at the top.
  const clock = $derived(model.table.settings.slow ? undefined : clockOf(model.myTurn, model));

  const verdict = $derived(draft.preview && (draft.preview.foul || draft.complete) ? text : "");
  $effect(() => announce(verdict));
</script>

<StatusLine {tone} {text} {clock}><LatestNotice /></StatusLine>
