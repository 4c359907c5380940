<script lang="ts">
  import { t } from "../../lib/i18n.svelte";
  import { prefs } from "../../lib/prefs.svelte";
  import { amount, tableAmount } from "../../lib/text";
  import type { Action } from "../../lib/types";
  import type { SeatView, WagerPrompt } from "../../protocol";
  import type { Turn } from "../turn";
  import ActionButton from "./ActionButton.svelte";
  import BetSizer from "./BetSizer.svelte";
  import { sizeAmount, sizeLabel } from "./betSizes";

  const { prompt, turn, act }: { prompt: WagerPrompt; turn: Turn; act: (action: Action) => void } = $props();

  const { call, price, bring_in, complete_to } = $derived(prompt);
  const [least, most] = $derived(prompt.raise_to ?? [0, 0]);
  const { stack, bet } = $derived(turn.own as SeatView);
  const unit = $derived(turn.view?.unit ?? 1);
  let to = $derived(least);

  // The first round's bets have not been gathered into a pot.
  const chosen = $derived(new Set(prefs.betSizes[turn.view?.pots.length ? 1 : 0]));
  const sizes: [string, number][] = $derived([
    [t("size-least"), least],
    ...[...chosen].map((size): [string, number] => [sizeLabel(size), sizeAmount(size, prompt, unit)]),
  ]);
  const shown = (chips: number): string => tableAmount(chips, turn.view, amount);

  function raiseWord(size: number): string {
    if (size === stack + bet) return t("all-in");
    const completes = complete_to !== null && size <= complete_to;
    return t(completes ? "do-complete" : price ? "do-raise" : "do-bet");
  }
</script>

{#if least < most}
  <BetSizer
    bind:value={to}
    {least}
    {most}
    {sizes}
    round={Math.max(1, Math.floor(unit / 2))}
    allIn={most === stack + bet}
    confirm={(size) => `${raiseWord(size)} ${amount(size)}`}
    ontyped={(size) => act({ kind: "raise", amount: size })}
  />
{/if}
<!-- Each button keeps its place whether or not it applies, so none moves under a finger. -->
<div class="row">
  <ActionButton
    label={t("do-fold")}
    key="F"
    tone="fold"
    disabled={!call || bring_in}
    onclick={() => act({ kind: "fold" })}
  />
  <ActionButton
    label={t(bring_in ? "do-bring-in" : !call ? "do-check" : call === stack ? "do-call-all-in" : "do-call")}
    detail={call ? shown(call) : undefined}
    key="C"
    tone="call"
    onclick={() => act({ kind: bring_in ? "bring-in" : "call" })}
  />
  <ActionButton
    label={most ? raiseWord(to) : t("move-raise")}
    detail={most ? shown(to) : undefined}
    key="R"
    tone="primary"
    disabled={!most}
    onclick={() => act({ kind: "raise", amount: to })}
  />
</div>
