// How the viewer moves cards among their rows, at a live table or in a second try.
import type { Component } from "svelte";
import type { Preview, RowScore, View } from "../../protocol";

export interface RowEditor {
  /** The cards in hand, each known by its place there, and where they have been put so far. */
  draft: {
    readonly cards: string[];
    readonly preview: Preview | undefined;
    in(row: number): number[];
    scoreOf(row: number): RowScore | undefined;
  };
  /** Lies under a row, and takes cards for it. */
  DropTarget: Component<{ zone: number }>;
  MovableCard: Component<{ id: number }>;
}

/** The viewer's cards that are not set yet. */
export function cardsInHand(view: View | undefined): string[] {
  return view?.seat == null || view.result ? [] : view.seats[view.seat].down;
}
