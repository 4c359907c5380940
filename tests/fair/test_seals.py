"""The vectors that the page's tests share, and how even the shuffle is."""

import json
from collections import Counter
from pathlib import Path

import pytest

from tests.fair.nights import EVIDENCE
from vabank.cards import DECK
from vabank.fair import seals
from vabank.fair.check import Seating, Verdict, check_hand
from vabank.fair.sealing import Cut, Sealed
from vabank.fair.shuffle import KeyedDealer

VECTORS = json.loads(Path(__file__).with_name("vectors.json").read_text("utf-8"))
PROOF = EVIDENCE.validate_python(VECTORS["deal"]).proof
SEATING = Seating(1, tuple(VECTORS["seating"]["players"]), VECTORS["seating"]["button"])


def test_the_shuffle_and_its_rejections():
    given = VECTORS["shuffle"]
    assert KeyedDealer(bytes.fromhex(given["key"])).shuffle(range(20)) == given["order"]
    dealer, words = KeyedDealer(bytes.fromhex(given["key"])), KeyedDealer(bytes.fromhex(given["key"]))
    assert [dealer.below(given["bound"]) for _ in given["below"]] == given["below"]
    assert max(words.below(2**32) for _ in given["below"]) > given["bound"]


def test_the_hashes_and_the_cut():
    assert seals.table_name(VECTORS["table_id"]) == PROOF.lock.table
    assert [seals.pledge_of(seed) for seed in PROOF.seeds] == [one.pledge for one in PROOF.lock.pledges]
    assert seals.lock_hash(PROOF.lock) == VECTORS["lock_hash"]
    assert seals.cut(PROOF.lock, PROOF.seeds) == (VECTORS["picked"], VECTORS["order"])


def test_the_hand():
    evidence = EVIDENCE.validate_python(VECTORS["deal"])
    assert check_hand(evidence, SEATING, VECTORS["events"]) == Verdict("checked", covered=9)


def cut_with(secret, seed):
    return Cut(Sealed(secret, PROOF.lock, (seed, "0"))).cards()


@pytest.mark.parametrize(
    "deck",
    [
        pytest.param(lambda number: cut_with("one secret", str(number)), id="only a seed varies"),
        pytest.param(lambda number: cut_with(str(number), "one seed"), id="only the secret varies"),
    ],
)
def test_every_card_is_as_likely_at_every_place(deck):
    assert 2300 < chi_squared(deck) < 2925


def test_that_would_notice_a_shuffle_that_is_off_by_one():
    def never_stays(number):
        dealer, cards = KeyedDealer(str(number).encode()), list(DECK)
        for last in range(51, 0, -1):
            other = dealer.below(last)
            cards[last], cards[other] = cards[other], cards[last]
        return cards

    assert chi_squared(never_stays) > 2925


def chi_squared(deck, deals=2080):
    """With 51 x 51 degrees of freedom, 1 fair shuffle in 70,000 falls outside 2300 to 2925."""
    counts = Counter(pair for number in range(deals) for pair in enumerate(deck(number)))
    expected = deals / 52
    total = sum((counts[place, card] - expected) ** 2 for place in range(52) for card in DECK) / expected
    # A deck holds each card once, which makes the plain sum larger by this much.
    return total * 51 / 52


def test_the_code_in_the_docs_is_enough_to_check_that_hand():
    page, spec = (Path(__file__).parents[2] / "docs/fairness.md").read_text("utf-8"), {}
    exec(page.partition("```python")[2].partition("```")[0], spec)
    proof, salts = VECTORS["deal"]["proof"], VECTORS["deal"]["salts"]
    lock, (picked, order) = proof["lock"], spec["cut"](proof["lock"], proof["seeds"])
    assert (picked, order) == (VECTORS["picked"], VECTORS["order"])
    opened = spec["opened_seals"](lock, 1 - picked, proof["opened"][1 - picked])
    assert spec["H"]("deck", opened) == lock["decks"][1 - picked]
    assert spec["H"]("deck", proof["seals"]) == lock["decks"][picked]
    board = [card for event in VECTORS["events"] if event["kind"] == "board" for card in event["cards"]]
    found = [spec["seal"](lock, picked, order[at], card, salts[str(at)]) for at, card in enumerate(board, 4)]
    assert found == [proof["seals"][position] for position in order[4:9]]
