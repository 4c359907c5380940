// The scheme's hashes and its shuffle, as docs/fairness.md gives them. Plain HTTP has no `crypto.subtle`.
import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Lock, Setting } from "../../protocol";

const RANKS = "23456789TJQKA";
const WORD = 2 ** 32;

function hashed(...parts: unknown[]): string {
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(["vabank-deal-1", ...parts]))));
}

export const newSeed = (): string => bytesToHex(crypto.getRandomValues(new Uint8Array(32)));
export const tableName = (id: string): string => hashed("table", id);
export const pledgeOf = (seed: string): string => hashed("pledge", seed);
export const deckHash = (seals: string[]): string => hashed("deck", seals);

export function sealOf(lock: Lock, deck: number, position: number, card: string, salt: string): string {
  return hashed("seal", lock.table, lock.setting.hand, deck, position, card, salt);
}

export function lockHash({ table, setting, decks, pledges }: Lock): string {
  const { hand, game, players, button, lowest, jokers } = setting;
  const plan = setting.plan.map(({ to, down, up }) => [to, down, up]);
  const pledged = pledges.map(({ player, pledge }) => [player, pledge]);
  return hashed("lock", table, hand, game, players, button, lowest, jokers, plan, decks, pledged);
}

export function deckOf({ lowest, jokers }: Setting): string[] {
  const ranks = [...RANKS.slice(lowest === "6" ? 4 : 0)];
  return [...ranks.flatMap((rank) => [..."cdhs"].map((suit) => rank + suit)), ...Array(jokers).fill("Jk")];
}

export class Shuffler {
  private block = 0;
  private words: number[] = [];

  constructor(private key: string) {}

  below(bound: number): number {
    // Words in the last, partial run of `bound` would favour small numbers.
    let word = this.word();
    while (word >= WORD - (WORD % bound)) word = this.word();
    return word % bound;
  }

  shuffle<T>(items: T[]): T[] {
    const all = [...items];
    for (let last = all.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      [all[last], all[other]] = [all[other], all[last]];
    }
    return all;
  }

  private word(): number {
    if (!this.words.length) {
      const counter = hexToBytes((this.block++).toString(16).padStart(16, "0"));
      const digits = bytesToHex(hmac(sha256, hexToBytes(this.key), counter));
      this.words = Array.from({ length: 8 }, (_, at) => parseInt(digits.slice(8 * at, 8 * at + 8), 16));
    }
    return this.words.shift() as number;
  }
}

/** The deck that the seeds pick, and its positions in the order of dealing. */
export function cut(lock: Lock, seeds: (string | null)[]): { picked: number; order: number[] } {
  const shuffler = new Shuffler(hashed("cut", lockHash(lock), seeds));
  return { picked: shuffler.below(2), order: shuffler.shuffle([...deckOf(lock.setting).keys()]) };
}

/** The seals of the true deck that follows from a key. */
export function openedSeals(lock: Lock, deck: number, key: string): string[] {
  return new Shuffler(hashed("cards", key))
    .shuffle(deckOf(lock.setting))
    .map((card, at) => sealOf(lock, deck, at, card, hashed("salt", key, at).slice(0, 32)));
}
