// The odds of the hands that are on their backs while cards are still to come.
import { request } from "../lib/api";
import { GAMES } from "../lib/catalogue";
import type { Equity, OddsQuestion, View } from "../protocol";
import type { Session } from "./session.svelte";

function questionOf(view: View | undefined): { seats: number[]; question: OddsQuestion } | undefined {
  const game = GAMES.get(view?.game ?? "");
  if (!view?.limit || !game || view.awards.length) return undefined;
  const live = view.seats.filter((seat) => !seat.out);
  const board = view.boards.at(-1) ?? [];
  const toCome = game.board
    ? board.length < game.board
    : live[0].down.length + live[0].up.length + board.length < game.cards;
  if (
    live.length < 2 ||
    !toCome ||
    !live.every((seat) => seat.shown.length === seat.down.length && seat.shown.length)
  )
    return undefined;
  const gone = [
    ...view.seats.flatMap((seat) => (seat.out ? seat.up : [])),
    ...view.boards[0].filter((card) => !board.includes(card)),
  ];
  const hands = live.map((seat) => [...seat.down, ...seat.up].join(""));
  return {
    seats: live.map((seat) => view.seats.indexOf(seat)),
    question: { game: view.game, hands, board: board.join(""), dead: gone.join(""), draws: 1 },
  };
}

/** Gives a seat's share of the pot, once it is known. The figures are a nicety, so a failure just leaves them out. */
export function watchAllInOdds(session: Session): (seat: number) => number | undefined {
  const asked = $derived(session.live ? questionOf(session.view) : undefined);
  const key = $derived(asked && JSON.stringify(asked.question));
  let found = $state.raw<{ key: string; shares: number[] }>();

  $effect(() => {
    const wanted = key;
    if (!wanted) return;
    void request<Equity>("odds", JSON.parse(wanted)).then(({ value }) => {
      if (value && wanted === key) found = { key: wanted, shares: value.shares };
    });
  });

  return (seat) =>
    asked && found && found.key === key ? found.shares[asked.seats.indexOf(seat)] : undefined;
}
