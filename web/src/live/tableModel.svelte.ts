// What this browser knows of a table, as far as its updates have been played.
import { formatOf } from "../lib/catalogue";
import { nameOf } from "../lib/text";
import type { Asked, Frame, HandInfo, Me, Previewed, SavedDraft, TableInfo, Turn } from "../protocol";

export class TableModel {
  /** Until this is true, `table` and `me` are not set. */
  ready = $state(false);
  table = $state.raw() as TableInfo;
  me = $state.raw() as Me;
  hand = $state.raw<HandInfo>();
  frame = $state.raw<Frame>();
  turns = $state.raw<Turn[]>([]);
  /** The prompt that I can answer now. */
  asked = $state.raw<Asked>();
  /** Whether my answer to `asked` is on its way. */
  answering = $state(false);
  previewed = $state.raw<Previewed>();
  /** As the server last told of it, which it does not for this page's own changes. */
  savedDraft = $state.raw<SavedDraft>();
  /** Counts the times that the whole table has come: at first, and after each lost connection. */
  connections = $state(0);
  /** The server's time, in seconds. */
  now = $state(0);

  readonly format = $derived(formatOf(this.table.settings));
  readonly view = $derived(this.frame?.view);
  readonly player = $derived(this.me?.player == null ? undefined : this.table.players[this.me.player]);
  /** My seat in the hand on the table, if I was dealt in. */
  readonly own = $derived(this.view?.seat == null ? undefined : this.view.seats[this.view.seat]);
  /** Whether I have a chair, and can play from it now. */
  readonly present = $derived.by(() => {
    // In a slow match, one who sits out still plays the hand that they are in.
    const away = this.player?.away && !(this.table.settings.slow && this.own && !this.settled);
    return this.player?.chair != null && !away && !this.table.paused;
  });
  /** The prompt, unless a pause keeps me from answering it. */
  readonly toAct = $derived(this.table?.paused ? undefined : this.asked);
  readonly myTurn = $derived(this.turns.find(({ prompt }) => prompt === this.asked?.id));
  /** Whether the hand on the table is over and booked. */
  readonly settled = $derived(!this.hand || this.table.hands_played >= this.hand.number);
  /** Whether the seats are closed, and one who leaves is out for good. */
  readonly knockoutUnderWay = $derived(this.format.knockout && this.table.stage === "playing");
  /** Whether I have a say in who hosts: I have a seat, or have played here. */
  readonly inCompany = $derived(
    Boolean(
      !this.format.directed &&
      this.player &&
      !this.player.removed &&
      (this.player.chair !== null || this.player.hands),
    ),
  );
  readonly canJoin = $derived(
    this.table.stage !== "over" &&
      !this.knockoutUnderWay &&
      !this.me.asked &&
      !this.me.waits &&
      this.player?.chair == null,
  );
  /** Whether people have all the chairs. A bot's can be asked for. */
  readonly full = $derived(
    this.table.players.filter(({ chair, bot }) => chair !== null && !bot).length >=
      (this.table.settings.seats ?? 0),
  );

  setAsked(asked: Asked | undefined): void {
    this.asked = asked;
    this.answering = false;
  }

  nameOf(player: number): string {
    const found = this.table.players[player];
    return found ? nameOf(found) : "";
  }

  nameAt(seat: number, hand = this.hand): string {
    return hand ? this.nameOf(hand.players[seat]) : "";
  }
}
