// This browser's own record of a table's deals. Each hand has a key of its own, so that tabs can share it.
import type { Proof } from "../../protocol";
import type { Why } from "./dealPlan";

const PREFIX = "vabank-deal/";
const HANDS_KEPT = 2000;

export interface TranscriptEntry {
  hand: number;
  /** `locked`: its deal was not seen. `watched`: the cards match, but no seed was this browser's. */
  status: "locked" | "checked" | "watched" | "unchecked" | "failed";
  why?: Why | Proof["excuse"] | "unsealed";
  card?: string;
  /** The hash of the lock, as it was first seen. */
  lock?: string;
  /** Mine, in the lock. */
  seat?: number;
  /** Those that this browser told in answer to the lock. */
  seeds: string[];
  /** All that was received of a hand that failed. */
  evidence?: unknown;
  /** Whether its warning was put away. */
  read?: boolean;
  /** When it was written, in milliseconds. */
  at: number;
}

export type KeyValueStore = Pick<Storage, "getItem" | "setItem" | "removeItem" | "key" | "length">;

export class Transcript {
  private entries = new Map<number, TranscriptEntry>();

  /** With no storage, or a full one, it lasts until the page closes. */
  constructor(
    readonly table: string,
    private storage?: KeyValueStore,
  ) {
    const keys = Array.from({ length: storage?.length ?? 0 }, (_, at) => storage?.key(at) ?? "");
    const kept = keys.filter((key) => key.startsWith(PREFIX)).map((key) => ({ key, entry: this.read(key) }));
    kept.sort((one, other) => (other.entry?.at ?? 0) - (one.entry?.at ?? 0));
    for (const [age, { key, entry }] of kept.entries()) {
      if (!entry || (age >= HANDS_KEPT && entry.status !== "failed")) storage?.removeItem(key);
      else if (key === this.keyOf(entry.hand)) this.entries.set(entry.hand, entry);
    }
  }

  get all(): TranscriptEntry[] {
    return [...this.entries.values()].sort((one, other) => one.hand - other.hand);
  }

  get(hand: number): TranscriptEntry | undefined {
    const [own, stored] = [this.entries.get(hand), this.read(this.keyOf(hand))];
    return stored && stored.at >= (own?.at ?? 0) ? stored : own;
  }

  write(hand: number, changes: Partial<TranscriptEntry>): TranscriptEntry {
    const old = this.get(hand);
    const at = Math.max(Date.now(), (old?.at ?? 0) + 1);
    const entry: TranscriptEntry = { hand, status: "locked", seeds: [], ...old, ...changes, at };
    this.entries.set(hand, entry);
    try {
      this.storage?.setItem(this.keyOf(hand), JSON.stringify(entry));
    } catch {
      // It is still in memory.
    }
    return entry;
  }

  /** For `vabank verify --transcript`. */
  toJSON(): unknown {
    return { format: "vabank-transcript", version: 1, table: this.table, hands: this.all };
  }

  private keyOf(hand: number): string {
    return `${PREFIX}${this.table.slice(0, 16)}/${hand}`;
  }

  private read(key: string): TranscriptEntry | undefined {
    try {
      const entry = JSON.parse(this.storage?.getItem(key) ?? "null");
      return Array.isArray(entry?.seeds) ? entry : undefined;
    } catch {
      return undefined;
    }
  }
}
