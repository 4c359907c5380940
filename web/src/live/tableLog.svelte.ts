// The table's notices and the events of its hands, in the order in which they were shown.
import type { EventContext } from "../game/eventText";
import { prefs } from "../lib/prefs.svelte";
import type { HandEvent } from "../lib/types";
import type { Notice } from "../protocol";
import { REACTIONS } from "../ui/faces";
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

/** Whether it is a message of a kind that I do not want over the table. */
export function isMuted({ what, text }: Notice): boolean {
  return what === "said" && !(Object.hasOwn(REACTIONS, text) ? prefs.reactions : prefs.bubbles);
}

export class TableLog {
  entries = $state.raw<LogEntry[]>([]);
  /** What has been said since the page connected. */
  readonly chat = $derived(this.entries.filter(({ notice, fresh }) => notice?.what === "said" && !fresh));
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

  /** For as long as it takes to read. */
  justSaid(player: number): Notice | undefined {
    const latest = this.chat.findLast(({ notice }) => notice?.player === player);
    if (!latest?.notice) return undefined;
    const seconds = 3.5 + Math.min(4, latest.notice.text.length / 12);
    return this.model.now - latest.at < seconds && !isMuted(latest.notice) ? latest.notice : undefined;
  }

  /** The latest notice of a wanted kind, if it came within so many seconds. */
  recentNotice(seconds: number, kinds?: Notice["what"][]): LogEntry | undefined {
    const latest = this.entries.findLast(({ notice }) => notice && (!kinds || kinds.includes(notice.what)));
    return latest && !latest.fresh && this.model.now - latest.at < seconds ? latest : undefined;
  }
}
