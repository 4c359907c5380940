<!-- One line: whose turn it is, what is left to do, and any warning. -->
<script lang="ts">
  import { t } from "../../../lib/i18n.svelte";
  import { signed } from "../../../lib/text";
  import { clockOf } from "../../../live/turnClock";
  import { promptText } from "../controls/promptText";
  import LatestNotice from "../controls/LatestNotice.svelte";
  import { waitingFor } from "../../../live/occupants";
  import { useSession } from "../../../live/session.svelte";
  import { announce } from "../../../lib/screenReader";
  import { whyFouls } from "../../../game/rows/fouls";
  import { useCardInput } from "./cardInput.svelte";
  import { fromSideOf, sideName } from "../../../game/rows/scores";

  const session = useSession();
  const { draft } = useCardInput();

  const [tone, text] = $derived.by(() => {
    const { prompt, preview, puts } = draft;
    const { view, hand } = session;
    const pair = view?.result ? undefined : view?.settled.at(-1);
    if (pair && hand && pair.against !== null) {
      const { seat, against, points } = fromSideOf(pair, view?.seat ?? null);
      const [name, other] = [seat, against].map((side) => sideName(session, hand, side));
      return ["turn", t("pair-settled", { name, other, change: signed(points) })];
    }
    if (view && session.own?.score?.fouled && view.seat !== null) {
      return ["bad", t("foul-because", { why: whyFouls(view.rows, session.frame?.rows[view.seat]) })];
    }
    if (session.table.paused) return ["", ""];
    if (!prompt || !view) return ["", waitingFor(session)];
    if (preview?.foul && view.house) return ["bad", t("front-too-strong")];
    if (preview?.foul) {
      return [
        "bad",
        t("certain-foul", { why: whyFouls(view.rows, preview.rows) || t("foul-of-several-rows") }),
      ];
    }
    const count = prompt.place - puts.length;
    if (count && puts.length) return ["turn", t("set-more", { count })];
    if (count) return ["turn", `${t("your-turn")}. ${promptText(prompt)}`];
    if (preview?.fantasyland) return ["fantasy", t("earns-fantasyland", { count: preview.fantasyland })];
    if (preview?.royalties) return ["turn", t("ready-with", { count: preview.royalties })];
    return ["turn", t("ready-to-confirm")];
  });

  const clock = $derived(clockOf(session.myTurn, session));

  const verdict = $derived(draft.preview && (draft.preview.foul || draft.complete) ? text : "");
  $effect(() => announce(verdict));
</script>

<div class="row status">
  <p class={tone}>{text}</p>
  {#if clock}<b class={["fixed", { bad: clock.urgent }]}>{t("seconds", { count: clock.seconds })}</b>{/if}
  {#if !text}<LatestNotice />{/if}
</div>

<style>
  .status {
    flex: none;
    justify-content: center;
    min-height: 20px;
    line-height: 1.15;
    text-align: center;
    overflow-wrap: anywhere;
    color: var(--quiet);
    font-size: var(--type-label);
  }
  .status > :global(p) {
    flex: 0 1 auto;
  }
  .turn,
  .bad,
  .fantasy {
    font-weight: 700;
  }
  .turn {
    color: var(--gold);
  }
  .fantasy {
    color: var(--pale-purple);
  }
</style>
