// The odds of the hands that are face up while cards are still to come.
import { request } from "../lib/api";
import { play } from "../lib/sounds";
import type { Chances, Odds } from "../protocol";
import type { TableModel } from "./tableModel.svelte";

export interface AllInHand {
  seat: number;
  share: number;
  outs: string[];
}

/** `hands` is empty until the figures come. They are a nicety, so a failure just leaves them out. */
export function watchAllInOdds(model: TableModel): { readonly hands: AllInHand[] } {
  const question = $derived(model.frame?.all_in && JSON.stringify(model.frame.all_in));
  const underWay = $derived(Boolean(question));
  let found = $state.raw<{ question: string; hands: AllInHand[] }>();
  $effect(() => {
    const asked = question;
    if (!asked) return;
    const { seats, ...cards }: Chances = JSON.parse(asked);
    void request<Odds>("odds", cards).then(({ value }) => {
      if (!value || asked !== question) return;
      const hands = seats.map((seat, at) => ({ seat, share: value.shares[at], outs: value.outs[at] ?? [] }));
      found = { question: asked, hands };
    });
  });
  $effect(() => {
    if (underWay) play("allIn");
  });
  return {
    get hands() {
      return found && found.question === question ? found.hands : [];
    },
  };
}
