"""Exact odds against brute force through the engine."""

from collections import Counter
from itertools import product
from random import Random

import numpy as np
import pytest

import vabank
from tests.odds.helpers import NEW_GAMES, WITH_ODDS, assert_agrees, by_id, showdowns
from vabank import GAMES, equity, parse_cards
from vabank.cards import JOKER, without
from vabank.odds.counting import DealCounter
from vabank.odds.kernels.strength import count_strengths
from vabank.odds.question import read_question
from vabank.odds.ranges import parse_range
from vabank.odds.tables import bits_of, mask_of, order_of, tables_for
from vabank.ranking import BADUGI, CASINO_HIGH, HIGH, PAI_GOW_HIGH, SHORT_DECK_HIGH, TRITON_HIGH, Award
from vabank.ranking.high import USUAL_ORDER


def random_spot(game, random):
    """Few live cards, often of few suits or ranks, so that flushes, ties and lows all come up."""
    deck = random.sample(game.deck, len(game.deck))
    often = random.choice(["", "s", "sh", "A2345678", "AKQJT", "A23"])
    deck.sort(key=lambda card: card != JOKER and not (set(card) & set(often) and random.random() < 0.9))
    players = random.randint(2, min(4, game.seats[-1]))
    sizes = [game.own_cards] * players + [game.board_cards]
    live = deck[: sum(sizes) + 4]
    random.shuffle(live)
    groups = [[live.pop() for _ in range(size)] for size in sizes]
    for _ in range(random.randint(0, 3)):
        short = groups[-1] if groups[-1] and random.random() < 0.6 else random.choice(groups[:-1])
        live += [short.pop()] if short else []
    return groups[:-1], groups[-1], deck[sum(sizes) + 4 :]


def check_spots(game, seeds):
    for seed in seeds:
        hands, board, dead = random_spot(game, Random(f"{game.id} {seed}"))
        assert_agrees(equity(game, hands, board, dead=dead), showdowns(game, hands, board, dead))


@pytest.mark.parametrize("game", WITH_ODDS + NEW_GAMES, ids=by_id)
def test_every_game_agrees_with_the_showdown(game):
    check_spots(game, range(12))


@pytest.mark.exhaustive
@pytest.mark.parametrize("game", WITH_ODDS + NEW_GAMES, ids=by_id)
def test_many_more_spots_agree(game):
    check_spots(game, range(12, 150))


@pytest.mark.parametrize("game", [game for game in WITH_ODDS + NEW_GAMES[:3] if game.board_cards], ids=by_id)
@pytest.mark.parametrize("shown", range(4))
def test_grouped_boards_are_counted_as_single_ones(game, shown, monkeypatch):
    random = Random(f"{game.id} {shown}")
    deck = sorted(game.deck, key=lambda card: random.random() + 0.4 * (card[1] in "cd"))
    hands = [[deck.pop(0) for _ in range(game.own_cards)] for _ in range(2 + shown % 2)]
    board = [deck.pop(0) for _ in range(shown)]
    hands[-1] = hands[-1][: game.own_cards - (shown > 1)]
    counter = DealCounter(read_question(game, hands, board, random.sample(deck, max(0, len(deck) - 24))))
    monkeypatch.setattr(DealCounter, "_work_by_deals", lambda self: 1e9)
    assert counter._work_by_boards() < 1e9
    grouped = counter.exact(threads=1)
    monkeypatch.setattr(DealCounter, "_work_by_boards", lambda self: 1e10)
    assert grouped == counter.exact(threads=2)


@pytest.mark.parametrize(
    ("game", "hands", "share", "deals"),
    [
        ("holdem", ["AhKh", "QsQd"], 0.462144572459, 1_712_304),
        ("omaha", ["AsAhKsKh", "JdTd9c8c"], 0.614813150548, 1_086_008),
        ("omaha5-hilo", ["AsAh2s3hKd", "JdTd9c8c7h"], 0.612777840474, 850_668),
    ],
)
def test_before_the_flop_as_other_calculators_have_it(game, hands, share, deals):
    found = equity(game, hands)
    assert (found.exact, found.deals) == (True, deals)
    assert found.shares == pytest.approx([share, 1 - share], abs=1e-11)


def test_aces_against_any_hand():
    found = equity("holdem", ["AsAh", "??"])
    assert (found.exact, found.deals) == (True, 2_097_572_400)
    assert found.shares[0] == pytest.approx(0.852037, abs=1e-6)


@pytest.mark.parametrize("board", ["Kh7h2c9s", "Kh7h2h"])
def test_ranges_weigh_each_possible_pair_of_hands_alike(board):
    game, ranges, board = GAMES["holdem"], ["KK+,AKs", "AQs,KK"], parse_cards(board)
    dead = [card for card in without(game.deck, board) if card[0] not in "AKQ3"]
    winners = [
        found
        for one, other in product(*map(parse_range, ranges))
        if len({*one, *other, *board}) == 4 + len(board)
        for found in showdowns(game, [one, other], board, dead)
    ]
    assert_agrees(equity(game, ranges, board, dead=dead), winners)


def test_a_range_before_the_flop_is_the_mean_of_its_hands():
    hands = [hand for hand in parse_range("QQ+,AKs") if "Ah" not in hand and "Qd" not in hand]
    each = [equity("holdem", ["AhQd", hand]).shares[0] for hand in hands]
    assert equity("holdem", ["AhQd", "QQ+,AKs"]).shares[0] == pytest.approx(sum(each) / len(each), abs=1e-12)


def test_threads_share_out_the_same_deals():
    one, three = (equity("stud-hilo", ["As2s3d4h9c", "KsKh7d7c"], threads=count) for count in (1, 3))
    assert (one.exact, one.deals) == (True, 903 * 10_660)
    assert one.shares == pytest.approx(three.shares, abs=1e-12)
    assert three.deals == one.deals


def test_a_full_stud_table_shares_its_last_card():
    deck = Random(1).sample(GAMES["stud"].deck, 52)
    hands = [deck[6 * seat : 6 * seat + 6] for seat in range(8)]
    winners = [vabank.showdown("stud", hands, board=card).winners for card in deck[48:]]
    assert_agrees(equity("stud", hands), winners)
    assert_agrees(equity("stud", hands, board=deck[48]), winners[:1])


@pytest.mark.parametrize(
    ("game", "hand", "board", "kept"),
    [
        ("pineapple", "2cAsAh", "", "AsAh"),
        ("pineapple", "As7h7d", "", "7h7d"),
        ("pineapple", "AcAsAh", "", "AcAs"),
        ("crazy-pineapple", "AsAh7d", "7c7sAd", None),
        ("crazy-pineapple", "KsKh8d", "9cTsJd", None),
        ("crazy-pineapple", "2s2hQd", "Qc9s8d", None),
    ],
)
def test_a_pineapple_keeps_what_does_best_against_a_random_hand(game, hand, board, kept):
    found, cards = equity(game, [hand, "5c4c"], board), parse_cards(hand)
    if board:
        against_any = {
            thrown: equity(game, [without(cards, [thrown]), ""], board, dead=thrown).shares[0]
            for thrown in cards
        }
        (thrown,) = without(cards, found.hands[0])
        assert against_any[thrown] == pytest.approx(max(against_any.values()), abs=1e-12)
    else:
        assert found.hands[0] == parse_cards(kept)
    assert found == equity("holdem", found.hands, board, dead=without(cards, found.hands[0]))


CATEGORIES = ("five-aces", *reversed(USUAL_ORDER))
SEVEN_CARDS = {
    HIGH: "holdem 0 41584 224848 3473184 4047644 6180020 6461620 31433400 58627800 23294460",
    SHORT_DECK_HIGH: "short-deck 0 10560 44640 633024 175560 1139580 637560 3157056 2316600 233100",
    TRITON_HIGH: "short-deck 0 10560 44640 633024 175560 1169940 607200 3157056 2316600 233100",
    CASINO_HIGH: (
        "pai-gow-casino 1128 210964 307472 4188528 6172088 11236028 7470676 35553816 64221960 24780420"
    ),
    PAI_GOW_HIGH: "pai-gow 0 642264 493776 5197776 8895804 17340116 8498332 39921192 69844920 26266380",
}


def count_hands(ranking, deck, size):
    """By the engine's strength."""
    strengths = order_of(ranking, deck.count(JOKER)).strengths
    counts, tables = np.zeros_like(strengths), tables_for((Award(ranking),), size, 0, deck.count(JOKER))
    count_strengths(tables, np.array(bits_of(mask_of(deck))), size, np.zeros((2, size), np.int64), counts)
    return {int(strength): int(count) for strength, count in zip(strengths, counts, strict=True) if count}


@pytest.mark.parametrize("ranking", SEVEN_CARDS, ids=by_id)
@pytest.mark.slow
def test_the_counts_of_all_seven_card_hands(ranking):
    game, *wanted = SEVEN_CARDS[ranking].split()
    found = Counter()
    for strength, count in count_hands(ranking, GAMES[game].deck, 7).items():
        found[ranking.read(strength)[0].replace("royal", "straight")] += count
    assert [found[category] for category in CATEGORIES] == [int(count) for count in wanted]


def test_the_counts_of_all_badugi_hands():
    counts, found = count_hands(BADUGI, GAMES["badugi"].deck, 4), Counter()
    for strength, count in counts.items():
        found[len(BADUGI.read(strength)[1])] += count
    assert (len(counts), found) == (1092, {4: 17_160, 3: 154_440, 2: 96_252, 1: 2_873})
