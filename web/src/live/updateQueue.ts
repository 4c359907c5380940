// Applies updates to the model and the log in order, a frame at a time, at the server's pace.
import type { Frame, HandInfo, Update } from "../protocol";
import type { TableLog } from "./tableLog.svelte";
import type { TableModel } from "./tableModel.svelte";

/** With more updates than this waiting, frames are applied without their pauses. */
const MOST_BEHIND = 3;

export class UpdateQueue {
  private waiting: Update[] = [];
  /** How many of the hand's events have been played. */
  private events = 0;

  constructor(
    private model: TableModel,
    private log: TableLog,
  ) {}

  push(update: Update): void {
    if (this.waiting.push(update) === 1) void this.drain();
  }

  private async drain(): Promise<void> {
    for (; this.waiting.length; this.waiting.shift()) await this.play(this.waiting[0]);
  }

  private async play(update: Update): Promise<void> {
    const { model } = this;
    // A hand's result is in the table's figures too, so they wait until the cards have shown it.
    const hasResult = !update.fresh && update.frames.some((frame) => frame.view.result);
    if (update.fresh) {
      this.log.clear();
      model.connections++;
    }
    if (!hasResult) this.applyTable(update);
    if (update.asked?.id !== model.asked?.id) model.setAsked(undefined);
    model.turns = model.turns.filter((turn) => update.turns.some(({ prompt }) => prompt === turn.prompt));
    if (update.hand) this.events = 0;
    model.hand = update.hand ?? model.hand;
    for (const frame of update.frames) {
      this.applyFrame(frame, update);
      const hurry = document.hidden || this.waiting.length > MOST_BEHIND || this.waiting.at(-1)?.fresh;
      if (!hurry) await new Promise((resolve) => setTimeout(resolve, 1000 * frame.seconds));
    }
    if (hasResult) this.applyTable(update);
    model.turns = update.turns;
    if (update.asked?.id !== model.asked?.id) model.setAsked(update.asked ?? undefined);
    if (update.draft || update.fresh) model.savedDraft = update.draft ?? undefined;
    model.ready = true;
  }

  private applyTable({ table, me, notices, fresh }: Update): void {
    if (table) this.model.table = table;
    if (me) this.model.me = me;
    this.log.append(notices.map((notice) => ({ notice, fresh })));
  }

  private applyFrame(frame: Frame, { timeouts, fresh }: Update): void {
    this.model.frame = frame;
    this.log.append(
      frame.events.map((event) => ({
        event,
        fresh,
        context: {
          hand: this.model.hand as HandInfo,
          rows: frame.view.rows,
          frame: event.kind === "awarded" ? frame : undefined,
          timedOut: timeouts.includes(this.events++),
        },
      })),
    );
  }
}
