// Works out who must get the next cards, from the locked plan and the players' own moves.
import type { Round, Setting } from "../../protocol";
import { deckOf } from "./seals";

export type Owner = number | "board" | "second-board" | "house";
export type Why = "lock" | "setting" | "seed" | "deck" | "order" | "card" | "malformed";

interface Due {
  owner: Owner;
  down: number;
  up: number;
}

export class Unfair extends Error {
  constructor(
    readonly why: Why,
    readonly card?: string,
  ) {
    super(why);
  }
}

export class Plan {
  /** Those still to come. */
  private rounds: Round[];
  private secondRun: Round[] = [];
  private size: number;
  private live: number[];
  private due: Due[] = [];
  private drawing: number[] = [];
  private dealt = 0;

  constructor(setting: Setting) {
    this.rounds = [...setting.plan];
    this.size = deckOf(setting).length;
    this.live = [...setting.players.keys()];
  }

  /** The places of these cards in the order of dealing. */
  deal(owner: Owner, down: number, up: number): number[] {
    while (!this.due.length && !this.drawing.length) this.beginRound();
    const due = this.due.shift();
    if (!due || due.owner !== owner || due.down !== down || due.up !== up) throw new Unfair("order");
    return Array.from({ length: down + up }, () => this.dealt++);
  }

  draw(seat: number, cards: number): void {
    while (!this.due.length && !this.drawing.length) this.beginRound();
    if (this.drawing.shift() !== seat) throw new Unfair("order");
    if (cards) this.due.push({ owner: seat, down: cards, up: 0 });
  }

  fold(seat: number): void {
    this.live = this.live.filter((other) => other !== seat);
  }

  runTwice(): void {
    this.secondRun = this.rounds.filter(({ to }) => to === "board");
  }

  private beginRound(): void {
    const firstRun = this.rounds.length > 0;
    const round = this.rounds.shift() ?? this.secondRun.shift();
    if (!round) throw new Unfair("order");
    if (!firstRun) this.due = [{ owner: "second-board", down: 0, up: round.up }];
    else if (round.to === "draw") this.drawing = [...this.live];
    else if (round.to === "seats") this.due = this.toSeats(round);
    else this.due = [{ owner: round.to, down: sum(round.down), up: round.up }];
  }

  private toSeats({ down, up }: Round): Due[] {
    const due = down
      .map((cards, owner) => ({ owner, down: cards, up }))
      .filter((one) => this.live.includes(one.owner) && one.down + up);
    // Stud with a full table runs short, and all share the last card.
    const short = sum(due.map((one) => one.down + up)) > Math.max(0, this.size - this.dealt);
    return short ? [{ owner: "board", down: 0, up: due[0].down + up }] : due;
  }
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, one) => total + one, 0);
}
