// Checks one hand as it arrives. `vabank/fair/check.py` does the same, and shares its test vectors.
import type { HandEvent } from "../../lib/types";
import type { HandInfo, Proof } from "../../protocol";
import { Plan, Unfair, type Owner } from "./dealPlan";
import { cut, deckHash, deckOf, openedSeals, pledgeOf, sealOf } from "./seals";

export type Seating = Pick<HandInfo, "number" | "players" | "button">;

export const UNKNOWN = "??";
const MOST_JOKERS = 4;

/** Throws `Unfair` unless the seeds, the decks and the seats are those of the lock. */
export function checkProof({ lock, seeds, excuse, opened, seals }: Proof, seating: Seating): void {
  const { hand, jokers, players, button } = lock.setting;
  if (hand !== seating.number || !(jokers >= 0 && jokers <= MOST_JOKERS)) throw new Unfair("setting");
  if (excuse === "void") return;
  if (!seeds.length || seeds.length !== lock.pledges.length) throw new Unfair("seed");
  for (const [at, seed] of seeds.entries()) {
    if (seed === null ? !excuse : pledgeOf(seed) !== lock.pledges[at].pledge) throw new Unfair("seed");
  }
  const picked = excuse ? undefined : cut(lock, seeds).picked;
  for (const deck of [0, 1]) {
    const key = opened[deck];
    if ((key === null) !== (deck === picked)) throw new Unfair("deck");
    const found = key === null ? seals : openedSeals(lock, deck, key);
    if (found.length !== deckOf(lock.setting).length || deckHash(found) !== lock.decks[deck])
      throw new Unfair("deck");
  }
  if (!excuse && (`${players}` !== `${seating.players}` || button !== seating.button))
    throw new Unfair("setting");
}

/** Follows each place in the deck to its owner, and throws `Unfair` at the first card that is wrong. */
export class CardCheck {
  /** By place in the order of dealing. */
  readonly salts: Record<string, string> = {};
  private known = new Map<number, string>();
  /** The places that each may still hold face down, and how many are held: a throw may be unseen. */
  private hands = new Map<Owner, { places: number[]; held: number }>();
  private deck: string[];
  private cut: ReturnType<typeof cut>;
  private plan: Plan;

  constructor(private proof: Proof) {
    this.deck = deckOf(proof.lock.setting);
    this.cut = cut(proof.lock, proof.seeds);
    this.plan = new Plan(proof.lock.setting);
  }

  /** The cards seen that match their seals. */
  get covered(): string[] {
    return [...this.known].filter(([place]) => place < this.deck.length).map(([, card]) => card);
  }

  /** The cards seen that came from a reshuffle. */
  get uncovered(): string[] {
    return [...this.known].filter(([place]) => place >= this.deck.length).map(([, card]) => card);
  }

  watch(event: HandEvent): void {
    switch (event.kind) {
      case "started":
        if (event.game !== this.proof.lock.setting.game) throw new Unfair("setting");
        return;
      case "dealt":
        return this.deal(event.seat, event.down, event.up);
      case "board":
      case "rabbit":
        return this.deal(event.run ? "second-board" : "board", [], event.cards);
      case "house-dealt":
        return this.deal("house", event.cards, []);
      case "folded":
        return this.plan.fold(event.seat);
      case "ran-twice":
        return event.double ? undefined : this.plan.runTwice();
      case "discarded":
        if (event.replaced) this.plan.draw(event.seat, event.cards.length);
        return this.giveUp(event.seat, event.cards);
      case "shown":
        return this.giveUp(event.seat, event.cards);
      case "placed":
        return this.giveUp(event.seat, event.face_down ? [] : event.rows.flat());
      case "rows-shown":
        return this.giveUp(event.seat ?? "house", event.rows.flat());
    }
  }

  private handOf(owner: Owner): { places: number[]; held: number } {
    const hand = this.hands.get(owner) ?? { places: [], held: 0 };
    this.hands.set(owner, hand);
    return hand;
  }

  private deal(owner: Owner, down: string[], up: string[]): void {
    const places = this.plan.deal(owner, down.length, up.length);
    const hand = this.handOf(owner);
    hand.places.push(...places.slice(0, down.length));
    hand.held += down.length;
    for (const [at, card] of [...down, ...up].entries()) {
      if (card !== UNKNOWN || at >= down.length) this.learn([places[at]], card);
    }
  }

  /** Face-down cards are shown or thrown. */
  private giveUp(owner: Owner, cards: string[]): void {
    const hand = this.handOf(owner);
    for (const card of cards) {
      if (card !== UNKNOWN) hand.places.splice(hand.places.indexOf(this.learn(hand.places, card)), 1);
      if (--hand.held <= 0) hand.places = [];
    }
  }

  /** Finds the card among those places, the sealed ones first. */
  private learn(places: number[], card: string): number {
    const place = places.find((one) => this.fits(one, card));
    if (place === undefined) throw new Unfair("card", card);
    this.known.set(place, card);
    const copies = (cards: string[]) => cards.filter((other) => other === card).length;
    if (!copies(this.deck) || copies(this.covered) > copies(this.deck)) throw new Unfair("card", card);
    return place;
  }

  private fits(place: number, card: string): boolean {
    if (this.known.has(place)) return this.known.get(place) === card;
    if (place >= this.deck.length) return true;
    const position = this.cut.order[place];
    const seal = sealOf(this.proof.lock, this.cut.picked, position, card, this.salts[place] ?? "");
    return seal === this.proof.seals[position];
  }
}
