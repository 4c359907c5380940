<!-- One line: whose turn it is, what is left to do, and any warning. -->
<script lang="ts">
  import { t } from "../lib/i18n.svelte";
  import { signed } from "../lib/words";
  import Ticker from "../table/controls/Ticker.svelte";
  import { useSession } from "../table/session.svelte";
  import { useHandling } from "./handling.svelte";
  import { facing, sideName } from "./scores";

  const session = useSession();
  const { draft } = useHandling();

  const [tone, text] = $derived.by(() => {
    const { prompt, preview, cards, puts } = draft;
    const { view, hand } = session;
    const pair = view?.result ? undefined : view?.settled.at(-1);
    if (pair && hand && pair.against !== null) {
      const { seat, against, points } = facing(pair, view?.seat ?? null);
      const [name, other] = [seat, against].map((side) => sideName(session, hand, side));
      return ["turn", t("pair-settled", { name, other, change: signed(points) })];
    }
    if (!prompt) {
      const names = session.turns.map(({ player }) => session.nameOf(player));
      return ["", names.length ? t("waiting-for", { names: names.join(", ") }) : ""];
    }
    if (preview?.foul) return ["bad", t(session.view?.house ? "front-too-strong" : "certain-foul")];
    const [count, spare] = [prompt.place - puts.length, cards.length - prompt.place];
    if (count && puts.length) return ["turn", t("set-more", { count })];
    if (count) return ["turn", t(spare ? "set-and-throw" : "set-cards", { count, spare })];
    if (preview?.fantasyland) return ["fantasy", t("earns-fantasyland", { count: preview.fantasyland })];
    if (preview?.royalties) return ["turn", t("ready-with", { count: preview.royalties })];
    return ["turn", t("ready-to-confirm")];
  });

  const clock = $derived.by(() => {
    const turn = session.turns.find(({ prompt }) => prompt === session.asked?.id);
    if (!turn?.deadline || session.table.paused) return undefined;
    const banked = session.now > turn.deadline;
    const left = turn.deadline + (banked ? turn.bank : 0) - Math.max(session.now, turn.starts);
    return { urgent: banked || left <= 10, count: Math.max(0, Math.ceil(left)) };
  });
</script>

<div class="row status">
  <p class="one-line {tone}" role={draft.prompt ? "status" : undefined}>{text}</p>
  {#if clock}<b class={["fixed", { bad: clock.urgent }]}>{t("seconds", { count: clock.count })}</b>{/if}
  {#if !text}<Ticker />{/if}
</div>

<style>
  .status {
    flex: none;
    justify-content: center;
    height: 20px;
    color: var(--quiet);
    font-size: 0.85rem;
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
    color: #d4b0ff;
  }
</style>
