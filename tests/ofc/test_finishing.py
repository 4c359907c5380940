"""Certain fouls and safe layouts, against trying everything."""

from itertools import combinations
from random import Random

import pytest

import vabank
from vabank.cards import DECK, parse_cards, without
from vabank.ofc.finishing import strongest
from vabank.ofc.fouls import foul_is_certain
from vabank.ofc.safe import safe_layout
from vabank.ofc.scoring import strengths
from vabank.ranking import wild_strengths

GAMES = pytest.mark.parametrize(
    "game", [vabank.GAMES[id_] for id_ in ("ofc-pineapple", "ofc-jokers", "ofc-27")]
)
SIZES = (3, 5, 5)


def completions(rows, pool):
    at = next((at for at, row in enumerate(rows) if len(row) < SIZES[at]), None)
    if at is None:
        yield rows
        return
    for added in combinations(pool, SIZES[at] - len(rows[at])):
        yield from completions((*rows[:at], rows[at] + added, *rows[at + 1 :]), without(pool, added))


def hopeless(game, rows, pool):
    return all(strengths(game, full)[1] for full in completions(rows, pool))


def position(game, random, empty, spare):
    """Rows near to a foul, with that many empty places, and a pool to fill them from."""
    deck = [*random.choice([DECK, DECK[:36], DECK[::2], DECK[-28:]]), *game.deck[52:]]
    cards = random.sample(deck, 13 + spare)
    rows = [cards[:3], cards[3:8], cards[8:13]]
    if game.rows[1].qualifier:
        cards.sort(key=lambda card: DECK.index(card) // 4 + 9 * random.random())
        rows = [cards[5:8], cards[:5], cards[8:13]]
    pool = cards[13:] + [random.choice([row for row in rows if row]).pop() for _ in range(empty)]
    return tuple(map(tuple, rows)), tuple(random.sample(pool, len(pool)))


def test_strongest_is_the_best_of_all_fillings():
    random, game = Random(1), vabank.GAMES["ofc-jokers"]
    for number in range(400):
        rules = game.rows[0 if number % 5 == 0 else 2]
        cards = random.sample([*random.choice([DECK, DECK[::2], DECK[-20:]]), "Jk", "Jk"], 11)
        row, pool = tuple(cards[: (held := random.randrange(rules.size + 1))]), cards[held:]
        fillings = combinations(pool, rules.size - held)
        strength, full = strongest(rules, row, pool)
        assert strength == max(wild_strengths(rules.ranking, row + added)[-1] for added in fillings)
        assert (len(full), full[:held], without(full, cards)) == (rules.size, row, [])


@GAMES
@pytest.mark.parametrize("positions", [250, pytest.param(10000, marks=pytest.mark.exhaustive)])
def test_a_foul_is_certain_exactly_when_no_completion_escapes(game, positions):
    random, certain = Random(positions), 0
    for _ in range(positions):
        rows, pool = position(game, random, empty=random.randint(1, 4), spare=random.randint(0, 4))
        wanted = hopeless(game, rows, pool)
        assert foul_is_certain(game, rows, (), 0, pool) == wanted, (rows, pool)
        certain += wanted
    assert positions / 10 < certain < positions * 0.9


@GAMES
@pytest.mark.parametrize("empty", [2, 4])
def test_the_safe_layout_fouls_only_where_every_layout_must(game, empty):
    random = Random(empty)
    for _ in range(80):
        rows, pool = position(game, random, empty, spare=3)
        cards, unseen = pool[:3], pool[3:]
        if hopeless(game, safe_layout(game, rows, cards, 2, unseen), unseen):
            for one, other in combinations(cards, 2):
                for full in completions(rows, (one, other, *unseen)):
                    used = without([card for row in full for card in row], [c for row in rows for c in row])
                    assert without((one, other), used) or strengths(game, full)[1], (rows, cards, unseen)


@GAMES
def test_the_safe_fantasyland_fouls_only_for_want_of_a_low(game):
    random = Random(3)
    for number in range(100):
        cards = tuple(random.sample(game.deck[number % 3 * 12 :], 13 + number % 5))
        layout = safe_layout(game, ((), (), ()), cards, 13, ())
        assert not without([card for row in layout for card in row], cards)
        if vabank.score_ofc(game, [layout]).fouled[0]:
            low = game.rows[1]
            assert all(low.ranking.strength(five) < low.qualifier.strength for five in combinations(cards, 5))


def test_the_safe_fantasyland_avoids_a_straight_and_a_flush_in_the_low():
    game, cards = vabank.GAMES["ofc-27"], parse_cards("2c3c4c5c6c7c6dJsJhQsQhKsKh")
    assert sorted(safe_layout(game, ((), (), ()), cards, 13, ())[1]) == ["2c", "3c", "4c", "6d", "7c"]
