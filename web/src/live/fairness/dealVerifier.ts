// This browser's part in each deal: it pledges a seed, tells it once the deal is locked, and checks the cards.
import type { HandEvent, Incoming } from "../../lib/types";
import type { HandInfo, Lock, Proof, Update } from "../../protocol";
import { CardCheck, checkProof } from "./cardCheck";
import { Unfair } from "./dealPlan";
import { lockHash, newSeed, pledgeOf } from "./seals";
import type { Transcript, TranscriptEntry } from "./transcript";
import { ViewCheck } from "./viewCheck";

/** What is known of the hand on the table. */
export interface Report {
  entry: TranscriptEntry;
  covered: string[];
  uncovered: string[];
  /** The players whose seeds did not come. */
  late: number[];
}

interface Watched {
  hand: HandInfo;
  proof: Proof | null;
  events: HandEvent[];
  viewCheck: ViewCheck;
  cards?: CardCheck;
  late: number[];
}

export class DealVerifier {
  private player: number | null = null;
  /** The hand that was locked on this connection, and must be the next. */
  private awaited?: number;
  private watched?: Watched;
  /** Never stored or told before a lock holds its pledge, and never used for a second. */
  private seed: string;

  constructor(
    private transcript: Transcript,
    private send: (message: Incoming) => void,
    private drawSeed = newSeed,
  ) {
    this.seed = drawSeed();
  }

  get pledge(): string {
    return pledgeOf(this.seed);
  }

  get report(): Report | undefined {
    if (!this.watched) return undefined;
    const { hand, cards, late } = this.watched;
    const entry = this.transcript.get(hand.number);
    return entry && { entry, covered: cards?.covered ?? [], uncovered: cards?.uncovered ?? [], late };
  }

  receive(update: Update): void {
    const { hand, fair } = update;
    if (update.me) this.player = update.me.player;
    if (update.fresh) this.awaited = this.watched = undefined;
    if (hand) {
      const watched = { hand, proof: fair?.proof ?? null, events: [], viewCheck: new ViewCheck(), late: [] };
      this.watched = watched;
      this.failOnError(hand.number, () => this.begin(watched));
    }
    const { watched } = this;
    if (watched) this.failOnError(watched.hand.number, () => this.follow(watched, update));
    const lock = fair?.lock;
    if (lock) this.failOnError(lock.setting.hand, () => this.answer(lock));
  }

  private answer(lock: Lock): void {
    const { hand, players } = lock.setting;
    this.expect(hand);
    this.awaited = hand;
    const known = this.transcript.get(hand);
    const hash = this.sameLock(lock, known);
    const pledged = (seed: string) => lock.pledges.some(({ pledge }) => pledge === pledgeOf(seed));
    const seeds = [...(known?.seeds ?? []), ...[this.seed].filter(pledged)];
    const seat = known?.seat ?? players.indexOf(this.player ?? -1);
    this.transcript.write(hand, { lock: hash, seeds, seat });
    if (pledged(this.seed)) {
      this.seed = this.drawSeed();
      this.send({ type: "pledge", pledge: this.pledge });
    }
    // Those told before are told again, since a restart loses them.
    for (const seed of seeds) this.send({ type: "seed", seed });
  }

  private begin(watched: Watched): void {
    const { hand, proof } = watched;
    this.expect(hand.number);
    this.awaited = undefined;
    const known = this.transcript.get(hand.number);
    if (!proof) {
      if (known?.lock) throw new Unfair("lock");
      return this.record(hand.number, { status: "unchecked", why: "unsealed" });
    }
    const lock = this.sameLock(proof.lock, known);
    checkProof(proof, hand);
    if (proof.excuse) {
      if (proof.excuse !== "void" && known?.status === "checked") throw new Unfair("lock");
      const late = proof.lock.pledges.filter((_, at) => !proof.seeds[at]).map(({ player }) => player);
      watched.late = [...new Set(late)];
      return this.record(hand.number, { status: "unchecked", why: proof.excuse, lock });
    }
    watched.cards = new CardCheck(proof);
    const own = known?.seeds.some((seed) => proof.seeds.includes(seed));
    this.record(hand.number, { status: own ? "checked" : "watched", why: undefined, lock });
  }

  private follow({ hand, cards, viewCheck, events }: Watched, { fair, frames, asked }: Update): void {
    events.push(...frames.flatMap((frame) => frame.events));
    if (!cards) return;
    Object.assign(cards.salts, fair?.salts);
    const seat = this.transcript.get(hand.number)?.seat ?? -1;
    for (const frame of frames) {
      for (const event of frame.events) {
        cards.watch(event);
        viewCheck.watch(event);
      }
      viewCheck.checkView(frame.view);
      if (seat >= 0 && (frame.view.seat ?? seat) !== seat) throw new Unfair("setting");
    }
    if (asked) viewCheck.checkPrompt(asked);
  }

  /** A room that could drop a lock after hearing its seeds could choose among deals. */
  private expect(hand: number): void {
    if (this.awaited !== undefined && this.awaited !== hand) this.fail(this.awaited, new Unfair("lock"));
  }

  private sameLock(lock: Lock, known?: TranscriptEntry): string {
    const hash = lockHash(lock);
    if (lock.table !== this.transcript.table || (known?.lock ?? hash) !== hash) throw new Unfair("lock");
    return hash;
  }

  private failOnError(hand: number, step: () => void): void {
    try {
      step();
    } catch (error) {
      this.fail(hand, error instanceof Unfair ? error : new Unfair("malformed"));
    }
  }

  private fail(hand: number, { why, card }: Unfair): void {
    const watched = this.watched?.hand.number === hand ? this.watched : undefined;
    const evidence = watched && {
      hand: watched.hand,
      proof: watched.proof,
      salts: watched.cards?.salts,
      events: watched.events,
    };
    this.record(hand, { status: "failed", why, card, evidence });
  }

  /** A hand that failed stays failed, whatever the room sends later. */
  private record(hand: number, verdict: Partial<TranscriptEntry>): void {
    const known = this.transcript.get(hand);
    this.transcript.write(hand, known?.status === "failed" ? {} : verdict);
  }
}
