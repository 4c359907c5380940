<!-- One line under the tray or the score. While a hand is scored it follows that, in place of its own text. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../../lib/i18n.svelte";
  import { signed } from "../../lib/text";
  import { sideName, useScene, type Clock } from "../scene";
  import { whyFouls } from "./fouls";
  import { fromSideOf } from "./scores";

  interface Props {
    tone?: "turn" | "bad" | "fantasy" | "";
    text?: string;
    clock?: Clock;
    /** Shown while there is nothing else to say. */
    children?: Snippet;
  }
  const { tone = "", text = "", clock, children }: Props = $props();
  const scene = useScene();

  const view = $derived(scene.frame?.view);
  const [shownTone, shownText] = $derived.by(() => {
    const { frame, hand } = scene;
    if (!view || !hand) return [tone, text];
    const pair = view.result ? undefined : view.settled.at(-1);
    if (pair && pair.against !== null) {
      const { seat, against, points } = fromSideOf(pair, view.seat);
      const [name, other] = [seat, against].map((side) => sideName(scene, hand, side));
      return ["turn", t("pair-settled", { name, other, change: signed(points) })];
    }
    if (view.seat !== null && view.seats[view.seat].score?.fouled)
      return ["bad", t("foul-because", { why: whyFouls(view.rows, frame?.rows[view.seat]) })];
    return [tone, text];
  });
</script>

<!-- A score against three opponents needs this line's room too. -->
{#if view && (view.house || !view.result || view.seats.length < 4)}
  <div class="row status">
    <p class={shownTone}>{shownText}</p>
    {#if clock}<b class={["fixed", { bad: clock.urgent }]}>{t("seconds", { count: clock.seconds })}</b>{/if}
    {#if !shownText}{@render children?.()}{/if}
  </div>
{/if}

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
