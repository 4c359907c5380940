import { expect, test } from "vitest";
import vectors from "../../../../tests/fair/vectors.json";
import type { HandEvent, Incoming } from "../../lib/types";
import type { Lock, Proof, Update } from "../../protocol";
import { CardCheck, checkProof } from "./cardCheck";
import { cut, lockHash, pledgeOf, Shuffler, tableName } from "./seals";
import { Transcript, type KeyValueStore } from "./transcript";
import { DealVerifier } from "./dealVerifier";

const proof = vectors.deal.proof as Proof;
const seed = proof.seeds[0] as string;

test("the shuffle and its rejections", () => {
  const { key, order, bound, below } = vectors.shuffle;
  expect(new Shuffler(key).shuffle([...order.keys()])).toEqual(order);
  const shuffler = new Shuffler(key);
  expect(below.map(() => shuffler.below(bound))).toEqual(below);
});

test("the hashes and the cut", () => {
  expect(tableName(vectors.table_id)).toBe(proof.lock.table);
  expect(pledgeOf(seed)).toBe(proof.lock.pledges[0].pledge);
  expect(lockHash(proof.lock)).toBe(vectors.lock_hash);
  expect(cut(proof.lock, proof.seeds)).toEqual({ picked: vectors.picked, order: vectors.order });
});

test("the hand", () => {
  checkProof(proof, vectors.seating);
  const cards = new CardCheck(proof);
  Object.assign(cards.salts, vectors.deal.salts);
  for (const event of vectors.events) cards.watch(event as HandEvent);
  expect(cards.covered).toHaveLength(9);
});

function newStorage(): KeyValueStore {
  const items = new Map<string, string>();
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, value),
    removeItem: (key) => void items.delete(key),
    key: (at) => [...items.keys()][at],
    get length() {
      return items.size;
    },
  };
}

/** A page as it is loaded, whose first seed is the one given. */
function load(storage: KeyValueStore, first = "another seed") {
  const [sent, seeds]: [Incoming[], string[]] = [[], ["the next seed", first]];
  const transcript = new Transcript(proof.lock.table, storage);
  const verifier = new DealVerifier(
    transcript,
    (message) => sent.push(message),
    () => seeds.pop() as string,
  );
  const receive = (update: object) =>
    verifier.receive({ fresh: true, frames: [], ...update } as unknown as Update);
  return {
    sent,
    lock: (lock: Lock) => receive({ fair: { lock } }),
    deal: () => receive({ hand: vectors.seating, fair: { proof } }),
    status: () => transcript.get(1)?.status,
  };
}

test("a seed is told only to a lock that holds its pledge, and then a new one is pledged", () => {
  const [mine, stranger] = [load(newStorage(), seed), load(newStorage())];
  for (const page of [mine, stranger]) {
    page.lock(proof.lock);
    page.deal();
  }
  expect(mine.sent).toEqual([
    { type: "pledge", pledge: pledgeOf("the next seed") },
    { type: "seed", seed },
  ]);
  expect([mine.status(), stranger.status(), stranger.sent]).toEqual(["checked", "watched", []]);
});

test("after a reload it is told again to the same lock, and the hand is still mine", () => {
  const storage = newStorage();
  load(storage, seed).lock(proof.lock);
  const page = load(storage);
  page.lock(proof.lock);
  page.deal();
  expect([page.sent, page.status()]).toEqual([[{ type: "seed", seed }], "checked"]);
});

test("another lock after a reload gets no seed, and the hand stays failed", () => {
  const storage = newStorage();
  load(storage, seed).lock(proof.lock);
  const page = load(storage);
  page.lock({ ...proof.lock, decks: ["a", "b"] });
  page.deal();
  expect([page.sent, load(storage).status()]).toEqual([[], "failed"]);
});

test("a full storage loses nothing while the page is open", () => {
  const storage = newStorage();
  storage.setItem = () => {
    throw new Error("full");
  };
  const page = load(storage, seed);
  page.lock(proof.lock);
  page.deal();
  expect(page.status()).toBe("checked");
});

test("old and damaged entries make room, but not a hand that failed", () => {
  const storage = newStorage();
  const put = (hand: number, status: string) =>
    storage.setItem(`vabank-deal/table/${hand}`, JSON.stringify({ hand, status, seeds: [], at: hand }));
  for (let hand = 1; hand <= 2002; hand++) put(hand, hand === 1 ? "failed" : "checked");
  storage.setItem("vabank-deal/table/0", "{");
  storage.setItem("vabank", "{");
  const kept = new Transcript("table", storage).all.map(({ hand }) => hand);
  expect([kept.slice(0, 3), storage.length]).toEqual([[1, 3, 4], 2002]);
});
