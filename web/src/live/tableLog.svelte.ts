// The table's notices and the events of its hands, in the order in which they were shown.
import type { EventContext } from "../game/eventText";
import type { HandEvent } from "../lib/types";
import type { Notice } from "../protocol";
import type { TableModel } from "./tableModel.svelte";

const LENGTH = 400;

export interface LogEntry {
  key: number;
  /** Whether it had happened before the page connected. */
  fresh: boolean;
  /** When it was shown, by the server's clock. */
  at: number;
  notice?: Notice;
  event?: HandEvent;
  context?: EventContext;
}

export class TableLog {
  entries = $state.raw<LogEntry[]>([]);
  private nextKey = 0;

  constructor(private model: TableModel) {}

  append(entries: Omit<LogEntry, "key" | "at">[]): void {
    if (!entries.length) return;
    const numbered = entries.map((entry) => ({ ...entry, key: this.nextKey++, at: this.model.now }));
    const all = [...this.entries, ...numbered];
    // Play would soon push the chat out, so what was said is kept longer.
    this.entries = all.filter(
      ({ notice }, at) => all.length - at <= LENGTH * (notice?.what === "said" ? 2 : 1),
    );
  }

  clear(): void {
    this.entries = [];
  }

  /** The latest notice of a wanted kind, if it came within so many seconds. */
  recentNotice(seconds: number, kinds?: Notice["what"][]): LogEntry | undefined {
    const latest = this.entries.findLast(({ notice }) => notice && (!kinds || kinds.includes(notice.what)));
    return latest && !latest.fresh && this.model.now - latest.at < seconds ? latest : undefined;
  }
}
