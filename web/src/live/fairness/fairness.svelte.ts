// What the page shows of the checkable deal.
import type { Incoming } from "../../lib/types";
import type { Update } from "../../protocol";
import { DealVerifier, type Report } from "./dealVerifier";
import { tableName } from "./seals";
import { Transcript, type TranscriptEntry } from "./transcript";

function storage(): Storage | undefined {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}

export class Fairness {
  report = $state.raw<Report>();
  entries = $state.raw<TranscriptEntry[]>([]);
  readonly failed = $derived(this.entries.filter(({ status }) => status === "failed"));
  readonly transcript: Transcript;

  private verifier: DealVerifier;
  private offer = (): void => this.send({ type: "pledge", pledge: this.pledge });

  constructor(
    table: string,
    private send: (message: Incoming) => void,
  ) {
    this.transcript = new Transcript(tableName(table), storage());
    this.verifier = new DealVerifier(this.transcript, send);
    document.addEventListener("visibilitychange", this.offer);
  }

  /** A phone that is put away would be late with its seed, and spoil the check for everyone. */
  get pledge(): string | null {
    return document.hidden && matchMedia("(pointer: coarse)").matches ? null : this.verifier.pledge;
  }

  /** Takes each update as it arrives, ahead of the animations. */
  receive(update: Update): void {
    this.verifier.receive(update);
    if (update.fresh) this.offer();
    this.report = this.verifier.report;
    this.entries = this.transcript.all;
  }

  /** On a past hand, as this browser noted it then; with none, on the one that is on the table. */
  reportOn(hand?: number): Report | undefined {
    if (!hand) return this.report;
    const noted = this.entries.find((entry) => entry.hand === hand && entry.status !== "locked");
    const entry: TranscriptEntry = noted ?? { hand, status: "unchecked", seeds: [], at: 0 };
    return { entry, covered: [], uncovered: [], late: [] };
  }

  /** Of one hand, or with none, of all. */
  failuresOf(hand?: number): TranscriptEntry[] {
    return this.failed.filter((entry) => !hand || entry.hand === hand);
  }

  dismissWarnings(only?: number): void {
    for (const { hand } of this.failuresOf(only)) this.transcript.write(hand, { read: true });
    this.entries = this.transcript.all;
  }

  close(): void {
    document.removeEventListener("visibilitychange", this.offer);
  }
}
