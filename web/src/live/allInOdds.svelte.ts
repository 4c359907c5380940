// The odds of the hands that are face up while cards are still to come.
import { request } from "../lib/api";
import type { Chances, Equity } from "../protocol";
import type { TableModel } from "./tableModel.svelte";

/** Gives a seat's share of the pot, once it is known. The figures are a nicety, so a failure just leaves them out. */
export function watchAllInOdds(model: TableModel): (seat: number) => number | undefined {
  const question = $derived(model.frame?.all_in && JSON.stringify(model.frame.all_in));
  let found = $state.raw<{ question: string; seats: number[]; shares: number[] }>();
  $effect(() => {
    const asked = question;
    if (!asked) return;
    const { seats, ...cards }: Chances = JSON.parse(asked);
    void request<Equity>("odds", cards).then(({ value }) => {
      if (value && asked === question) found = { question: asked, seats, shares: value.shares };
    });
  });
  return (seat) =>
    found && found.question === question ? found.shares[found.seats.indexOf(seat)] : undefined;
}
