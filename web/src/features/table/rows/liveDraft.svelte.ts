// The draft at a live table. The server keeps it, and says what it makes.
import { untrack } from "svelte";
import { Draft, type Zone } from "../../../game/rows/editing/draft.svelte";
import type { TableClient } from "../../../live/tableClient.svelte";
import type { TableModel } from "../../../live/tableModel.svelte";
import type { Preview, RowScore, SavedDraft } from "../../../protocol";

const same = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

export class LiveDraft extends Draft {
  /** The deal whose layout I have confirmed ahead. */
  private confirmedDeal = $state<string>();
  /** Whether I have changed it here since the server last answered. */
  private unsent = false;

  private readonly answer = $derived.by(() => {
    const { previewed } = this.model;
    return same([...(previewed?.cards ?? [])].sort(), [...this.cards].sort()) ? previewed : undefined;
  });
  private readonly previewed = $derived(
    same(this.answer?.layout, this.layout) ? this.answer?.preview : undefined,
  );

  constructor(
    private model: TableModel,
    client: TableClient,
  ) {
    super(model);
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
      if (!(client.online && frame && this.cards.length && this.isBegun)) return;
      client.sendDraft({ prompt: asked?.id ?? null, layout: this.layout, keep: this.unsent });
    });
  }

  override get confirmed(): boolean {
    return this.confirmedDeal === this.deal;
  }

  override get preview(): Preview | undefined {
    return this.previewed;
  }

  /** Before my turn, it is known once the server has answered. */
  protected override get place(): number | undefined {
    return this.prompt?.place ?? this.answer?.place;
  }

  override scoreOf(row: Zone): RowScore | undefined {
    return same(this.answer?.layout[row], this.layout[row]) ? this.answer?.preview.rows[row] : undefined;
  }

  protected override changed(): void {
    this.unsent = true;
  }

  /** A change that has not reached the server stands, unless a confirmed layout is about to be set. */
  private takeSaved(saved: SavedDraft | undefined): void {
    const cards = saved?.layout.flatMap((row, at) => row.slice(this.model.own?.rows[at].length));
    const fits = saved && cards?.every((card) => this.cards.includes(card));
    this.confirmedDeal = fits && saved.confirmed && cards?.length ? this.deal : undefined;
    if (!fits || (this.unsent && this.isBegun && !saved.confirmed)) return;
    this.adopt(saved.layout);
    this.unsent = false;
  }
}
