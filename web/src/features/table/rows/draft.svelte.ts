// Where I have put the cards in my hand, until I confirm it. The server keeps it, and says what it makes.
import { untrack } from "svelte";
import { preferredOrder } from "../../../game/cardOrder";
import { cardsInHand } from "../../../game/rows/rowEditor";
import type { TableClient } from "../../../live/tableClient.svelte";
import type { TableModel } from "../../../live/tableModel.svelte";
import type { RowScore, SavedDraft } from "../../../protocol";

/** A row's number from the top, or the tray. */
export type Zone = number;
export const TRAY: Zone = -1;

/** A card goes by its place in the hand, since jokers repeat. */
interface Put {
  id: number;
  row: Zone;
}

const same = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

export class Draft {
  private saved = $state.raw<{ deal: string; puts: Put[] }>();
  private choice = $state.raw<{ deal: string; ids: number[] }>();
  /** The deal whose layout I have confirmed ahead. */
  private confirmedDeal = $state<string>();
  /** Whether I have changed it here since the server last answered. */
  private unsent = false;

  readonly cards = $derived.by(() => cardsInHand(this.model.view));
  readonly deal = $derived.by(() => [this.model.hand?.number, this.model.own?.rows, this.cards].join(" "));
  readonly confirmed = $derived(this.confirmedDeal === this.deal);
  /** Every card of the hand as the tray shows them, with those that have left it. */
  readonly order = $derived(preferredOrder(this.cards));
  /** Cards can be laid out before their turn comes, when there is no prompt yet. */
  readonly prompt = $derived.by(() => {
    const prompt = this.model.asked?.prompt;
    return prompt?.kind === "arrange" ? prompt : undefined;
  });
  private readonly answer = $derived.by(() => {
    const { previewed } = this.model;
    return same([...(previewed?.cards ?? [])].sort(), [...this.cards].sort()) ? previewed : undefined;
  });
  /** How many of the cards must be set. Before my turn, it is known once the server has answered. */
  private readonly place = $derived(this.prompt?.place ?? this.answer?.place);
  readonly wanted = $derived(this.place ?? this.cards.length);
  /** Oldest first. */
  readonly puts = $derived(this.saved?.deal === this.deal ? this.saved.puts.slice(0, this.wanted) : []);
  readonly chosen = $derived(this.choice?.deal === this.deal ? this.choice.ids : []);
  readonly complete = $derived(this.puts.length === this.place);
  readonly layout = $derived.by(() =>
    (this.model.own?.rows ?? []).map((set, row) => [...set, ...this.in(row).map((id) => this.cards[id])]),
  );
  /** Of the layout as it is now, once the server has answered. */
  readonly preview = $derived(same(this.answer?.layout, this.layout) ? this.answer?.preview : undefined);

  constructor(
    private model: TableModel,
    client: TableClient,
  ) {
    $effect(() => {
      const { savedDraft } = model;
      untrack(() => this.takeSaved(savedDraft));
    });
    $effect(() => {
      if (this.preview) this.unsent = false;
    });
    $effect(() => {
      // Each new frame may change what the layout makes, and a reconnect brings one too.
      const { asked, frame } = model;
      if (!(client.online && frame && this.cards.length && this.saved?.deal === this.deal)) return;
      client.sendDraft({ prompt: asked?.id ?? null, layout: this.layout, keep: this.unsent });
    });
  }

  in(zone: Zone): number[] {
    if (zone === TRAY) return this.order.filter((id) => this.zoneOf(id) === TRAY);
    return this.puts.filter(({ row }) => row === zone).map(({ id }) => id);
  }

  zoneOf(id: number): Zone {
    return this.puts.find((put) => put.id === id)?.row ?? TRAY;
  }

  room(row: Zone): number {
    return row === TRAY ? Infinity : (this.model.view?.rows[row].size ?? 0) - this.layout[row].length;
  }

  /** What a row with new cards in it makes, if the server has said. */
  scoreOf(row: Zone): RowScore | undefined {
    return same(this.answer?.layout[row], this.layout[row]) ? this.answer?.preview.rows[row] : undefined;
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
      cards.slice(this.model.own?.rows[row].length).map((card) => {
        const id = left.indexOf(card);
        left[id] = null;
        return { id, row };
      }),
    );
    this.set(puts);
  }

  /** A change that has not reached the server stands, unless a confirmed layout is about to be set. */
  private takeSaved(saved: SavedDraft | undefined): void {
    const cards = saved?.layout.flatMap((row, at) => row.slice(this.model.own?.rows[at].length));
    const fits = saved && cards?.every((card) => this.cards.includes(card));
    this.confirmedDeal = fits && saved.confirmed && cards?.length ? this.deal : undefined;
    if (!fits || (this.unsent && this.saved?.deal === this.deal && !saved.confirmed)) return;
    this.adopt(saved.layout);
    this.unsent = false;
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
    this.unsent = true;
  }
}
