// Where I have put the cards in my hand, until I confirm it.
import type { Preview, RowScore } from "../../../protocol";
import { preferredOrder } from "../../cardOrder";
import type { Turn } from "../../turn";
import { cardsInHand } from "../rowEditor";

/** A row's number from the top, or the tray. */
export type Zone = number;
export const TRAY: Zone = -1;

/** A card goes by its place in the hand, since jokers repeat. */
interface Put {
  id: number;
  row: Zone;
}

export class Draft {
  private saved = $state.raw<{ deal: string; puts: Put[] }>();
  private choice = $state.raw<{ deal: string; ids: number[] }>();

  readonly cards = $derived.by(() => cardsInHand(this.turn.view));
  readonly deal = $derived.by(() => [this.turn.hand?.number, this.turn.own?.rows, this.cards].join(" "));
  protected readonly isBegun = $derived(this.saved?.deal === this.deal);
  /** Every card of the hand as the tray shows them, with those that have left it. */
  readonly order = $derived(preferredOrder(this.cards));
  /** Cards can be laid out before their turn comes, when there is no prompt yet. */
  readonly prompt = $derived.by(() => {
    const prompt = this.turn.asked?.prompt;
    return prompt?.kind === "arrange" ? prompt : undefined;
  });
  readonly wanted = $derived(this.place ?? this.cards.length);
  /** Oldest first. */
  readonly puts = $derived(this.isBegun && this.saved ? this.saved.puts.slice(0, this.wanted) : []);
  readonly chosen = $derived(this.choice?.deal === this.deal ? this.choice.ids : []);
  readonly complete = $derived(this.puts.length === this.place);
  readonly layout = $derived.by(() =>
    (this.turn.own?.rows ?? []).map((set, row) => [...set, ...this.in(row).map((id) => this.cards[id])]),
  );

  constructor(readonly turn: Turn) {}

  get confirmed(): boolean {
    return false;
  }

  /** What the layout makes as it is now, where a server has said. */
  get preview(): Preview | undefined {
    return undefined;
  }

  /** How many of the cards must be set. */
  protected get place(): number | undefined {
    return this.prompt?.place;
  }

  /** The same as `preview`, for a row with new cards in it. */
  scoreOf(row: Zone): RowScore | undefined {
    return this.preview?.rows[row];
  }

  protected changed(): void {}

  in(zone: Zone): number[] {
    if (zone === TRAY) return this.order.filter((id) => this.zoneOf(id) === TRAY);
    return this.puts.filter(({ row }) => row === zone).map(({ id }) => id);
  }

  zoneOf(id: number): Zone {
    return this.puts.find((put) => put.id === id)?.row ?? TRAY;
  }

  room(row: Zone): number {
    return row === TRAY ? Infinity : (this.turn.view?.rows[row].size ?? 0) - this.layout[row].length;
  }

  choose(ids: number[]): void {
    this.choice = { deal: this.deal, ids };
  }

  /** Moves as many as fit. One that lands `onto` a card, where no more may go, changes places with it. */
  move(ids: number[], to: Zone, onto?: number): void {
    const coming = ids.filter((id) => this.zoneOf(id) !== to);
    const oneTooMany = this.puts.length === this.wanted && this.zoneOf(coming[0]) === TRAY;
    if (coming.length === 1 && onto !== undefined && (!this.room(to) || oneTooMany)) {
      return this.swap(coming[0], onto);
    }
    const moved = coming.slice(0, this.room(to));
    if (coming.length && !moved.length) return;
    const others = this.puts.filter(({ id }) => !moved.includes(id));
    // Past the most that may be set, the oldest goes back to the tray.
    this.set(to === TRAY ? others : [...others, ...moved.map((id) => ({ id, row: to }))].slice(-this.wanted));
    if (moved.length && !this.room(to)) this.fillLastRow();
  }

  swap(one: number, other: number): void {
    this.set(this.puts.map(({ id, row }) => ({ id: id === one ? other : id === other ? one : id, row })));
  }

  clear(): void {
    this.set([]);
  }

  /** Takes a whole layout, such as the house way. */
  adopt(layout: string[][]): void {
    const left: (string | null)[] = [...this.cards];
    const puts = layout.flatMap((cards, row) =>
      cards.slice(this.turn.own?.rows[row].length).map((card) => {
        const id = left.indexOf(card);
        left[id] = null;
        return { id, row };
      }),
    );
    this.set(puts);
  }

  /** Where every card must be set and one row is left, there is nothing more to decide. */
  private fillLastRow(): void {
    const open = [...this.layout.keys()].filter((row) => this.room(row));
    if (open.length !== 1 || this.place !== this.cards.length) return;
    this.set([...this.puts, ...this.in(TRAY).map((id) => ({ id, row: open[0] }))]);
  }

  private set(puts: Put[]): void {
    this.saved = { deal: this.deal, puts };
    this.choose([]);
    this.changed();
  }
}
