import random

import pytest
from pydantic import TypeAdapter

import vabank
from tests.ofc.helpers import PLAIN, QUEENS, move, play, scripted
from vabank.cards import without
from vabank.games import finish_draft, name_rows, preview
from vabank.play.actions import format_layout, parse_layout
from vabank.play.events import Scored


def draft(hand, layout, seat=0):
    return preview(hand.view(seat), hand.prompts()[seat], layout)


def named(rows):
    return [(str(row.made) if row.made else None, row.royalty) for row in rows]


def after(turns, game, layouts):
    hand = scripted(game, layouts)
    for _ in range(turns):
        for seat, layout in enumerate(layouts):
            move(hand, seat, layout)
    return hand


def test_rows_are_named_as_they_fill():
    hand = vabank.deal("ofc-progressive", players=2, deck="KsKd5c5d5h")
    assert named(draft(hand, " / / ").rows) == [(None, 0)] * 3
    found = draft(hand, "KsKd / 5c5d / ")
    assert named(found.rows) == [("a pair of kings", 8), ("a pair of fives", 0), (None, 0)]
    assert (found.foul, found.complete, found.allowed, found.fantasyland) == (False, False, False, 15)
    found = draft(hand, "KsKd / 5c5d5h / ")
    assert (found.complete, found.allowed, found.royalties) == (True, True, 10)
    hand.act(0, vabank.Arrange("KsKd / 5c5d5h / "))
    assert name_rows(hand.view(), 0) == name_rows(hand.view(1), 0) == found.rows


def test_a_joker_steps_down_under_a_full_row_but_not_under_one_that_can_grow():
    hand = vabank.deal("ofc-jokers", players=2, deck="JkKsKd9c9d8h7s4c2c3d3h3s5c6d", fantasyland=[14, 0])
    assert draft(hand, "JkKsKd / 9c9d / ").rows[0].jokers == ("Kh",)
    found = draft(hand, "JkKsKd / 9c9d3d3h2c / ")
    assert (found.rows[0].jokers, found.rows[0].royalty) == (("As",), 8)


def test_an_unfinished_low_earns_nothing_yet_and_a_jack_or_a_pair_fouls_it():
    hand = vabank.deal("ofc-27", players=2, deck="2c3d4hJs2d")
    found = draft(hand, " / 2c3d4h / ")
    assert (found.royalties, found.fantasyland, found.foul) == (0, 0, False)
    assert draft(hand, " / Js / ").foul
    assert draft(hand, " / 2c2d / ").foul


def test_a_certain_foul_is_warned_of_but_allowed():
    hand = vabank.deal("ofc-pineapple", players=2, deck="AsAd2c7d9h 3c4c5c6c8c Js3s4d")
    hand.act(0, vabank.Arrange("AsAd / / 2c7d9h"))
    hand.act(1, hand.prompts()[1].default)
    assert not draft(hand, "AsAd / Js3s / 2c7d9h").foul
    found = draft(hand, "AsAd / Js / 2c7d9h3s")
    assert (found.foul, found.allowed, found.royalties, found.fantasyland) == (True, True, 0, 0)
    hand.act(0, vabank.Arrange("AsAd / Js / 2c7d9h3s"))


@pytest.mark.parametrize(
    ("theirs", "foul"), [("3c4c5c6cKh", False), ("3c4c5cKhKc", False), ("KsKhKc3c4c", True)]
)
def test_outs_that_lie_in_other_rows_are_dead(theirs, foul):
    hand = vabank.deal("ofc-pineapple", players=2, deck=f"{theirs} QsQd2h7dKd 5d6d8d 9hJs4h")
    hand.act(0, hand.prompts()[0].default)
    hand.act(1, vabank.Arrange("QsQd / 2h7dKd / "))
    hand.act(0, hand.prompts()[0].default)
    assert draft(hand, "QsQd / 2h7dKd9h / Js", seat=1).foul == foul


def test_the_cards_in_hand_must_be_set_on_the_last_turn():
    hand = after(4, "ofc-pineapple", ["QsQd5c / QhQc5d3s2h / 8c8d9hTs3c", PLAIN])
    assert hand.prompts()[0].cards[:2] == ("Ts", "3c")
    assert draft(hand, "QsQd5c / QhQc5d3s2h / 8c8d9h").foul
    assert not draft(after(4, "ofc-pineapple", [QUEENS, PLAIN]), "QsQd5c / QhQc5d3s2h / 8c8d8h").foul


@pytest.mark.parametrize(
    ("terms", "cards"),
    [({}, 0), ({"middle_stay": True}, 16), ({"middle_stay": True, "streak": [2, 0]}, 0)],
)
def test_inside_fantasyland_the_preview_knows_the_tables_rules(terms, cards):
    layout = "2c3d5h / 6c6d6hKsKd / 9c9d9hAsAd"
    hand = scripted(
        "ofc-ultimate", [layout, "2d3h5s / 7c7d8hQsJd / TcTdThAcKh"], fantasyland=[16, 0], **terms
    )
    assert draft(hand, layout).fantasyland == cards
    assert draft(hand, "2c3d5h / 9c9d9hAsAd / 6c6d6hKsKd").foul


def test_an_extra_hand_promises_no_entry():
    hand = vabank.deal("ofc-pineapple", players=2, deck="KsKd", new_entries=False)
    assert draft(hand, "KsKd / / ").fantasyland == 0


@pytest.mark.parametrize(
    ("layout", "code"), [("As / / ", "not-held"), ("2c3c4c5c / / ", "row-full"), ("2c / 3c", "row-count")]
)
def test_an_impossible_draft_is_refused(layout, code):
    with pytest.raises(vabank.IllegalAction) as refusal:
        draft(vabank.deal("ofc-classic", players=2, deck="2c3c4c5c6c"), layout)
    assert refusal.value.code == code


def test_the_casino_preview_says_when_the_front_outranks_the_back():
    hand = vabank.deal("pai-gow-casino", stacks=[100], deck="JkAsKd9h7s4c2d")
    hand.act(0, vabank.Choose(10))
    found = draft(hand, "JkAs / Kd9h7s4c2d")
    assert (found.foul, found.complete, found.allowed, found.rows[0].jokers) == (True, True, False, ("Ah",))
    assert draft(hand, "Kd9h / JkAs7s4c2d").allowed
    assert not draft(hand, "Kd9h / 2d").foul
    assert draft(hand, "JkAs / 2d").foul


def test_a_game_without_rows_has_none_to_name():
    assert name_rows(vabank.deal("holdem", stacks=[9, 9]).view(), 0) == ()


def test_a_preview_needs_a_view():
    hand = vabank.deal("ofc-classic", players=2)
    with pytest.raises(vabank.Malformed, match="view is what"):
        preview(0, hand.prompts()[0], "/ /")


def blamed(rows):
    return [row.foul and (row.foul.beats or "unqualified") for row in rows]


@pytest.mark.parametrize(
    ("game", "layout", "reasons"),
    [
        ("ofc-pineapple", QUEENS, [None, None, None]),
        ("ofc-pineapple", "QsQdAs / QhQcKd3s2h / 8c8d8hJs3c", ["middle", None, None]),
        ("ofc-pineapple", "2s3s5c / 8c8d8hJs3c / QhQc5d7s2h", [None, "bottom", None]),
        ("ofc-pineapple", "AsAd5c / QhQc5d3s2h / 8c8d9hJs3c", ["middle", "bottom", None]),
        ("ofc-27", "2s3h5c / Jh7d5d3s2h / 8c8d8hJs3c", [None, "unqualified", None]),
        ("ofc-27", "AsAd5c / 9s7d5d3s2h / 8c8d9hJs3c", ["bottom", None, None]),
        ("ofc-27", "AsAd5c / 6s5d4s3s2h / 8c8d9hJs3c", ["bottom", "unqualified", None]),
        # The joker must step down under the bottom, and that leaves the top too strong.
        ("ofc-jokers", "QsQd5c / JkKd7d3s2h / 8c8d9hJs3c", ["middle", None, None]),
    ],
)
@pytest.mark.parametrize("fantasyland", [[0, 0], [14, 0]])
def test_a_foul_is_blamed_on_its_row_for_every_viewer_and_in_no_event(game, layout, reasons, fantasyland):
    hand = play(game, [layout, PLAIN], fantasyland=fantasyland)
    assert blamed(vabank.score_ofc(game, [layout]).rows[0]) == reasons
    assert [blamed(name_rows(hand.view(seat), 0)) for seat in (0, 1, None)] == [reasons] * 3
    scored = hand.view().seats[0].score
    assert (scored.fouled, blamed(scored.rows)) == (any(reasons), [None] * 3)
    stored = TypeAdapter(Scored).dump_python(scored, mode="json")
    assert [list(row) for row in stored["rows"]] == [["made", "royalty", "jokers"]] * 3


def holding(game, cards):
    """A first turn, or with more than five cards a Fantasyland or a hand of Pai Gow."""
    if game == "pai-gow-casino":
        hand = vabank.deal(game, stacks=[100], deck=cards)
        hand.act(0, vabank.Choose(10))
        return hand
    count = len(vabank.parse_cards(cards))
    return vabank.deal(game, players=2, deck=cards, fantasyland=[count * (count > 5), 0])


TWO_PAIRS = "AsAd Kh Qc Js 9d 8c 7h 6s 4d 3c 2h 2s"


@pytest.mark.parametrize(
    ("game", "cards", "layout", "reasons"),
    [
        ("ofc-27", "Js2c3d4h9s", " / Js / ", [None, "unqualified", None]),
        ("ofc-27", "AsAdKhKcQsQdJhJc9s9d2c3h4s", " / 2c / ", [None, "unqualified", None]),
        ("ofc-classic", TWO_PAIRS, "AsAd / / ", ["middle", None, None]),
        ("ofc-classic", TWO_PAIRS, " / AsAd / ", [None, "bottom", None]),
        ("ofc-classic", TWO_PAIRS, "As / / Kh9d8c4d3c", ["bottom", None, None]),
        # Either lower row could have the aces.
        ("ofc-classic", TWO_PAIRS, "2h2s / / ", [None, None, None]),
        ("pai-gow-casino", "JkAsKd9h7s4c2d", "JkAs / ", ["back", None]),
    ],
)
def test_a_certain_foul_is_blamed_before_the_rows_are_full_and_is_not_finished(game, cards, layout, reasons):
    hand = holding(game, cards)
    found = draft(hand, layout)
    assert (found.foul, blamed(found.rows)) == (True, reasons)
    assert finish_draft(hand.view(0), hand.prompts()[0], parse_layout(layout)) is None


@pytest.mark.parametrize(
    ("game", "cards", "layout", "finished"),
    [
        ("ofc-pineapple", "KsKd5c5dKh", " / 5c5d / KsKd", " / 5c5d / KsKdKh"),
        ("ofc-27", "Js2c3d4h9s", "9s / 2c3d4h / ", "9s / 2c3d4h / Js"),
        ("ofc-classic", TWO_PAIRS, "3c / / ", "3c6s4d / QcJs9d8c7h / AsAd2h2sKh"),
        ("pai-gow-casino", "AsKd9h9c7s4c2d", " / 9h", "AsKd / 9h9c7s4c2d"),
        ("pai-gow-casino", "AsKd9h9c7s4c2d", "2d / ", "As2d / Kd9h9c7s4c"),
        ("pai-gow-casino", "AsKd9h9c7s4c2d", " / As", "Kd7s / As9h9c4c2d"),
    ],
)
def test_a_draft_is_finished_sensibly(game, cards, layout, finished):
    hand = holding(game, cards)
    found = finish_draft(hand.view(0), hand.prompts()[0], parse_layout(layout))
    assert list(map(sorted, found)) == list(map(sorted, parse_layout(finished))), format_layout(found)


def test_a_draft_of_no_cards_or_too_many_is_not_finished():
    hand = after(1, "ofc-pineapple", [QUEENS, PLAIN])
    view, prompt = hand.view(0), hand.prompts()[0]
    top, middle, bottom = (row.cards for row in prompt.rows)
    assert finish_draft(view, prompt, (top, middle, bottom)) is None
    assert finish_draft(view, prompt, (top, middle, bottom + prompt.cards)) is None


@pytest.mark.parametrize("game", ["ofc-classic", "ofc-progressive", "ofc-jokers", "ofc-27"])
@pytest.mark.parametrize("seed", range(6))
def test_any_draft_is_finished_around_its_cards_unless_it_is_a_certain_foul(game, seed):
    chance, hand = random.Random(seed), vabank.deal(game, players=2, seed=seed, fantasyland=[0, 15])
    while prompts := hand.prompts():
        seat, prompt = next(iter(prompts.items()))
        rows = [row.cards for row in prompt.rows]
        for card in chance.sample(prompt.cards, chance.randint(1, prompt.place)):
            rows[chance.choice([at for at, row in enumerate(prompt.rows) if len(rows[at]) < row.size])] += (
                card,
            )
        found = finish_draft(hand.view(seat), prompt, tuple(rows))
        assert (found is None) == draft(hand, rows, seat).foul
        if found:
            assert not any(map(without, rows, found))
            assert not draft(hand, found, seat).foul
        hand.act(seat, vabank.Arrange(found) if found else prompt.default)
