// An action ticked before one's turn. It holds for one street, and only while it still means the same.
import { untrack } from "svelte";
import { prefs } from "../../lib/prefs.svelte";
import type { Action } from "../../lib/types";
import type { Asked } from "../../protocol";
import type { Session } from "../session.svelte";

export type Tick = "fold" | "call" | "call-any";

export class Ahead {
  private ticked = $state.raw<{ tick: Tick; street: string; owed: number }>();

  constructor(private session: Session) {
    $effect(() => {
      if (!this.tick) this.ticked = undefined;
    });
    $effect(() => {
      const { asked, table } = session;
      const action = asked && !table.paused && this.answerTo(asked);
      if (asked?.prompt.kind === "wager" && !table.paused) this.ticked = undefined;
      if (action) untrack(() => void session.act(asked.id, action, true));
    });
  }

  /** What a call would cost now. */
  get owed(): number {
    const { view, own } = this.session;
    return view && own ? Math.min(own.stack, Math.max(...view.seats.map((seat) => seat.bet)) - own.bet) : 0;
  }

  /** Whether a turn to bet may still come to me. */
  get possible(): boolean {
    const { view, own } = this.session;
    if (!view?.limit || !own || own.out || !own.stack || view.awards.length) return false;
    return view.seats.every((seat) => !seat.shown.length);
  }

  get tick(): Tick | undefined {
    const { ticked } = this;
    const holds =
      ticked?.street === this.street &&
      this.possible &&
      (ticked.tick !== "call" || ticked.owed === this.owed);
    return holds ? ticked.tick : undefined;
  }

  toggle(tick: Tick): void {
    this.ticked = this.tick === tick ? undefined : { tick, street: this.street, owed: this.owed };
  }

  private get street(): string {
    return `${this.session.hand?.number} ${this.session.view?.street}`;
  }

  private answerTo({ prompt }: Asked): Action | undefined {
    if (prompt.kind === "show" && prefs.muckLosers) return { kind: "muck" };
    if (prompt.kind !== "wager" || prompt.bring_in || !this.tick) return undefined;
    if (this.tick === "fold") return { kind: prompt.call ? "fold" : "call" };
    return this.tick === "call-any" || prompt.call === this.owed ? { kind: "call" } : undefined;
  }
}
