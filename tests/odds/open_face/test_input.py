"""Bad input gets an error with a code, and input as people type it reads as clean input does."""

import numpy as np
import pytest

import vabank

HAND, ROWS, CARDS = "AsAhKsKd9s9h9d7s6c5d4s4h3c2d", "Qs / 5d5c / 8c8d", "Qd8h2c"
FULL = "QsQd5c / QhQc5d3s2h / 8c8d8hJs3c"


def refused(function, arguments):
    with pytest.raises(vabank.VabankError) as refusal:
        function(**arguments)
    return refusal.value.code


@pytest.mark.parametrize(
    ("code", "changed"),
    [
        ("no-such-game", {"game": "ofc-banana"}),
        ("no-such-game", {"game": None}),
        ("not-open-face", {"game": "holdem"}),
        ("fantasyland-size", {"cards": HAND[:24]}),
        ("fantasyland-size", {"cards": HAND + "QcQdQhQs"}),
        ("bad-card", {"cards": HAND + "X"}),
        ("bad-card", {"cards": None}),
        ("card-twice", {"cards": HAND + "As"}),
        ("card-twice", {"cards": HAND + "JkJkJk", "game": "ofc-jokers"}),
        ("not-in-deck", {"cards": HAND + "Jk"}),
        ("unknown-card", {"cards": HAND + "??"}),
        *(("bad-stay-value", {"stay_value": value}) for value in (-1, "5", None, True, float("nan"), 1j)),
        ("bad-middle-stay", {"middle_stay": "yes"}),
    ],
)
def test_the_solver_refuses(code, changed):
    assert refused(vabank.solve_fantasyland, {"game": "ofc-pineapple", "cards": HAND} | changed) == code


@pytest.mark.parametrize(
    ("code", "changed"),
    [
        ("not-open-face", {"game": "pai-gow"}),
        ("bad-layout", {"rows": None}),
        ("bad-card", {"rows": [1, 2, 3]}),
        ("row-count", {"rows": "Qs5d5c / 8c8d"}),
        ("row-full", {"rows": "Qs5d5c8c / / 8d"}),
        ("set-count", {"rows": "Qs / 5d / 8c8d"}),
        ("rows-full", {"rows": FULL}),
        ("turn-cards", {"cards": "Qd8h"}),
        ("turn-cards", {"rows": ""}),
        ("turn-cards", {"game": "ofc-classic"}),
        ("card-twice", {"cards": "Qs8h2c"}),
        ("card-twice", {"dead": "2c"}),
        ("card-twice", {"others": ["Qs / 2d3d / JcJh"]}),
        ("not-in-deck", {"cards": "Jk8h2c"}),
        ("unknown-card", {"others": ["?? / 2d3d / JcJh"]}),
        ("bad-others", {"others": "Kh / 2d3d / JcJh"}),
        ("bad-others", {"others": 14}),
        ("bad-layout", {"others": [None]}),
        ("set-count", {"others": ["Kh / 2d3d / Jc"]}),
        ("fantasyland-size", {"others": [18]}),
        ("too-many-opponents", {"others": ["", "", ""]}),
        ("too-few-cards", {"others": [17, 17], "dead": "AsAh"}),
        *(("bad-trials", {"trials": value}) for value in (0, 9, 10**9, 100.0, "100", None, True)),
        ("bad-seed", {"seed": "x"}),
        ("bad-middle-stay", {"middle_stay": 2}),
    ],
)
def test_the_adviser_refuses(code, changed):
    assert (
        refused(vabank.advise_ofc, {"game": "ofc-pineapple", "rows": ROWS, "cards": CARDS} | changed) == code
    )


def test_input_may_be_typed_in_any_form():
    clean = vabank.advise_ofc("ofc-pineapple", ROWS, CARDS, others=[14], trials=50, seed=1)
    for rows in "Д♠\n5♦ 5♣\n8♣, 8♦", [["Qs"], "5d 5c", ("8C", "8D")]:
        numbers = {"others": iter([np.int64(14)]), "trials": np.int32(50), "seed": np.int64(1)}
        assert vabank.advise_ofc("OFC Pineapple", rows, ["qd", "8H", "2♣"], **numbers) == clean
    solved = vabank.solve_fantasyland("ofc-pineapple", HAND, stay_value=5)
    assert (
        vabank.solve_fantasyland("ofc-pineapple", vabank.parse_cards(HAND)[::-1], stay_value=np.float32(5))
        == solved
    )
    assert vabank.solve_fantasyland("ofc-pineapple", HAND, stay_value=10**400) == solved


def test_the_very_last_cards_of_the_deck_are_enough():
    dead = [card for card in vabank.GAMES["ofc-pineapple"].deck if card not in ROWS + CARDS][9:]
    assert len(vabank.advise_ofc("ofc-pineapple", ROWS, CARDS, dead=dead, trials=10)) == 27
