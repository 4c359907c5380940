// An action chosen before one's turn. It holds for one street, and only while it still means the same.
import { untrack } from "svelte";
import { prefs } from "../../../lib/prefs.svelte";
import type { Action } from "../../../lib/types";
import type { TableClient } from "../../../live/tableClient.svelte";
import type { TableModel } from "../../../live/tableModel.svelte";
import type { Asked } from "../../../protocol";

export type PreActionKind = "fold" | "call" | "call-any";

export class PreAction {
  private choice = $state.raw<{ kind: PreActionKind; street: string; owed: number }>();

  constructor(
    private model: TableModel,
    client: TableClient,
  ) {
    $effect(() => {
      if (!this.kind) this.choice = undefined;
    });
    $effect(() => {
      const { asked, table } = model;
      const action = asked && !table.paused && this.answerTo(asked);
      if (asked?.prompt.kind === "wager" && !table.paused) this.choice = undefined;
      if (action) untrack(() => void client.act(asked.id, action, true));
    });
  }

  /** What a call would cost now. */
  get owed(): number {
    const { view, own } = this.model;
    return view && own ? Math.min(own.stack, Math.max(...view.seats.map((seat) => seat.bet)) - own.bet) : 0;
  }

  /** Whether a turn to bet may still come to me. */
  get possible(): boolean {
    const { view, own } = this.model;
    if (!view?.limit || !own || own.out || !own.stack || view.awards.length) return false;
    return view.seats.every((seat) => !seat.shown.length);
  }

  get kind(): PreActionKind | undefined {
    const { choice } = this;
    const holds =
      choice?.street === this.street &&
      this.possible &&
      (choice.kind !== "call" || choice.owed === this.owed);
    return holds ? choice.kind : undefined;
  }

  toggle(kind: PreActionKind): void {
    this.choice = this.kind === kind ? undefined : { kind, street: this.street, owed: this.owed };
  }

  private get street(): string {
    return `${this.model.hand?.number} ${this.model.view?.street}`;
  }

  private answerTo({ prompt }: Asked): Action | undefined {
    if (prompt.kind === "show" && prefs.muckLosers) return { kind: "muck" };
    if (prompt.kind !== "wager" || prompt.bring_in || !this.kind) return undefined;
    if (this.kind === "fold") return { kind: prompt.call ? "fold" : "call" };
    return this.kind === "call-any" || prompt.call === this.owed ? { kind: "call" } : undefined;
  }
}
