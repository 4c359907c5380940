"""A slow match's deadlines, its challenge, moves confirmed ahead, and the button in Fantasyland."""

from itertools import pairwise

import pytest

import vabank
from tests.table.evening import HOST, Evening, passive
from vabank.errors import VabankError
from vabank.play.actions import Arrange
from vabank.play.events import Placed
from vabank.table import commands as c
from vabank.table import due, opening
from vabank.table.awaited import Alert, awaited
from vabank.table.opening import Guest
from vabank.table.settings import Settings
from vabank.table.state import Fantasyland
from vabank.table.table import Table

DAY = 24 * 3600


def slow(game="ofc-pineapple", seats="AB", **settings):
    return Evening(game, seats, **{"slow": True, "turn_seconds": DAY, **settings})


def asked(night):
    return night.state.players[night.state.turns[0].player].name


def waiting(night):
    return next(name for name in night.dealt() if name != asked(night))


@pytest.mark.parametrize(("is_slow", "most"), [(True, 14 * DAY), (False, 600)])
def test_the_longest_turn(is_slow, most):
    Evening(slow=is_slow, turn_seconds=most)
    with pytest.raises(VabankError, match=f"turn_seconds must be from 1 to {most},"):
        Evening(slow=is_slow, turn_seconds=most + 1)


def test_a_move_gets_its_time_and_no_more_even_in_fantasyland():
    night = slow()
    night["A"].fantasylands["ofc-pineapple"] = Fantasyland(14, 0)
    assert len(night.deal().state.turns) == 2
    assert {(turn.deadline - turn.starts, turn.bank) for turn in night.state.turns} == {(DAY, 0)}


@pytest.mark.parametrize(("seconds", "before"), [(DAY, DAY / 4), (14 * DAY, DAY)])
def test_one_reminder_comes_before_the_deadline(seconds, before):
    night = slow(turn_seconds=seconds).deal()
    (turn,) = night.state.turns
    assert due.unattended_due(night.state) == turn.deadline - before
    assert night.do(None, c.Remind(turn.prompt)).alerts == (Alert(asked(night), "reminder", turn.deadline),)
    assert due.unattended_due(night.state) == turn.deadline


@pytest.mark.parametrize("game", [*vabank.GAMES, "dealers-choice"])
def test_with_nobody_coming_each_misses_one_move_and_then_the_match_waits(game):
    legs = (
        tuple(Settings(game=one).rotation[0] for one in ("holdem", "razz"))
        if game == "dealers-choice"
        else ()
    )
    night = slow(game, legs=legs)
    for _ in range(30):
        if night.table.deal_due() is not None:
            night.deal()
        elif night.table.timeout_due():
            night.time_out()
    assert due.unattended_due(night.state) is None
    assert all(turn.overdue and turn.deadline is None for turn in night.state.turns)
    missed = [notice.name for notice in night.state.notices if notice.what == "missed"]
    assert 1 <= len(missed) == len(set(missed))
    assert (night.state.stage, any(player.away for player in night.state.players)) == ("playing", False)


def overdue(**settings):
    """The other moves on, and one misses every move until the match waits for them."""
    night = slow(**settings).deal()
    absent = asked(night)
    while not night.state.turns[0].overdue:
        outcome = night.time_out() if asked(night) == absent else night.act()
    assert outcome.alerts == (Alert(absent, "reminder", None),)
    return night, absent, waiting(night)


def test_one_who_is_overdue_can_come_back_and_may_then_miss_a_move_again():
    night, absent, other = overdue()
    assert [(one.person, one.reason) for one in awaited(night.state)] == [(absent, "overdue")]
    assert (night.act(), night.act()) == (absent, other)
    assert night.refusal(other, c.EndMatch()) == "nobody-overdue"
    assert night.time_out().events


def test_only_another_player_can_end_a_match_that_waits():
    night, absent, other = overdue()
    assert night.refusal(absent, c.EndMatch()) == "nobody-overdue"
    assert night.refusal("stranger", c.EndMatch()) == "not-seated"
    night.do(other, c.EndMatch())
    assert night.news()[-3:] == ["gave-up-waiting", "called-off", "over"]
    assert [player.net for player in night.state.players] == [0, 0]


def test_a_second_miss_with_a_draft_is_played():
    night = slow().deal()
    night.time_out(), night.act()
    (turn,) = night.state.turns
    assert night.do(None, c.Move(turn.prompt, night.table.prompt_of(turn).default)).events


def test_sitting_out_does_not_play_the_hand_away_but_leaving_does():
    night = slow().deal()
    (turn,) = night.state.turns
    night.do(asked(night), c.SitOut(True))
    assert night.table.timeout_due()[0] == turn.deadline
    night, absent, _ = overdue()
    night.do(absent, c.Stand())
    assert night.time_out().events


def test_nobody_is_awaited_in_a_pause_and_the_turn_is_told_again_after_it():
    night = slow().deal()
    night.do(HOST, c.Pause(True))
    assert (awaited(night.state), due.unattended_due(night.state)) == ([], None)
    night.now += 9 * DAY
    assert night.do(HOST, c.Pause(False)).alerts == (Alert(asked(night), "turn", night.now + DAY),)


def test_an_offer_to_show_awaits_nobody():
    night = slow("holdem")
    while not any(turn.optional for turn in night.state.turns):
        night.act(passive) if night.state.turns else night.deal()
    assert awaited(night.state) == []
    assert due.unattended_due(night.state) <= night.state.turns[0].starts + 6


@pytest.mark.parametrize(("hands", "goes_on"), [(None, False), (5, True)])
def test_bots_alone_play_unwatched_only_if_the_match_has_an_end(hands, goes_on):
    night = slow("holdem", "A", start=False, hands=hands)
    for command in c.AddBot(), c.AddBot(), c.Start():
        night.do(HOST, command)
    assert due.unattended_due(night.state) is not None
    night.do("A", c.SitOut(True))
    assert (due.unattended_due(night.state) is not None) == goes_on


def safe_layout_of(night, person):
    return night.table.layout_asked_of(person)[1].safe


def test_layouts_confirmed_ahead_are_hidden_until_they_are_set_in_turn():
    night = slow(seats="ABC").deal()
    first, second, third = night.dealt()
    layouts = [safe_layout_of(night, person) for person in (first, second, third)]
    for person, layout in (third, layouts[2]), (second, layouts[1]):
        outcome = night.do(person, c.SetAhead(layout))
        assert (outcome.events, outcome.notices) == ([], [])
    assert (night.table.confirmed_by(second), night.table.confirmed_by(first)) == (layouts[1], None)
    outcome = night.do(first, c.Act(night.state.turns[0].prompt, Arrange(layouts[0])))
    assert [event.rows for event in night.events(Placed)] == layouts
    assert ([alert.person for alert in outcome.alerts], night.state.hand.timeouts) == ([first], [])
    assert night.table.confirmed_by(second) is None


def test_a_layout_can_be_taken_back_and_one_that_comes_late_is_set_at_once():
    night = slow().deal()
    layout = safe_layout_of(night, second := waiting(night))
    night.do(second, c.SetAhead(layout)), night.do(second, c.SetAhead(None)), night.act()
    assert asked(night) == second
    night.do(second, c.SetAhead(layout))
    assert night.events(Placed)[1].rows == layout
    assert night.refusal(second, c.SetAhead(layout)) == "place-count"


def test_only_a_legal_layout_of_ones_own_cards_is_confirmed():
    night = slow().deal()
    own, theirs = safe_layout_of(night, second := waiting(night)), safe_layout_of(night, asked(night))
    assert night.refusal(second, c.SetAhead(theirs)) == "not-held"
    assert night.refusal(second, c.SetAhead(((), (), own[2][:1]))) == "place-count"
    assert night.refusal("stranger", c.SetAhead(own)) == "turn-passed"
    assert slow("holdem").deal().refusal("A", c.SetAhead(own)) == "turn-passed"


def test_a_seat_that_is_given_on_does_not_show_what_was_confirmed_in_it():
    night = slow().deal()
    night.do(second := waiting(night), c.SetAhead(safe_layout_of(night, second)))
    night.do("Z", c.Claim(night[second].id))
    night.do(HOST, c.Answer(night.state.requests[0].id, True))
    assert night.table.confirmed_by("Z") is night.table.confirmed_by(second) is None
    assert {night.refusal(person, c.SetAhead(None)) for person in ("Z", second)} == {"turn-passed"}


def challenged(*names, **settings):
    night = slow(start=False)
    wanted = Settings(game="ofc-pineapple", slow=True, **settings)
    guests = [Guest(person, name) for person, name in zip("BCD", names, strict=False)]
    night.table = Table(
        opening.open_table(wanted, HOST, night.now, seated=[Guest("A", "A")], challenged=guests)
    )
    return night


@pytest.mark.parametrize("how", ["cash", "freezeout", "points"])
@pytest.mark.parametrize(
    ("answers", "dealt"),
    [
        ({"B": c.Accept(), "C": c.Accept()}, "ABC"),
        ({"B": c.Accept(), "C": c.Stand()}, "AB"),
        ({"B": c.Stand(), "C": c.Accept()}, "AC"),
        ({"C": c.Accept(), "A": c.Start()}, "AC"),
        ({"B": c.Stand(), "C": c.Stand()}, ""),
        ({"A": c.Stand()}, ""),
    ],
)
def test_a_challenge_starts_with_those_who_accept(how, answers, dealt):
    night = challenged("B", "C", format=how)
    assert [(one.person, one.reason) for one in awaited(night.state)] == [
        ("B", "challenge"),
        ("C", "challenge"),
    ]
    assert night.refusal(HOST, c.Start()) == "too-few"
    for person, answer in answers.items():
        assert night.state.stage == "waiting"
        night.do(person, answer)
    assert (awaited(night.state), night.state.stage) == ([], "playing" if dealt else "over")
    if dealt:
        assert "".join(sorted(night.deal().dealt())) == dealt
        night.do(HOST, c.LastHand()), night.finish()
        assert {player.name for player in night.state.players if player.place} == set(dealt)


def test_friends_of_one_name_are_told_apart():
    assert [player.name for player in challenged("a", "A").state.players] == ["A", "a 2", "A 3"]


def test_playing_a_slow_match_again_is_a_challenge():
    night = slow(hands=1).play()
    again = opening.rematch(night.state, night.now, ())
    assert (again.stage, [one.person for one in awaited(again)]) == ("waiting", ["B"])


@pytest.mark.parametrize("stays", [True, False])
def test_the_button_may_stay_while_anyone_is_in_fantasyland(stays):
    night = Evening("ofc-pineapple", "ABC", format="points", button_stays=stays)
    buttons = []
    for owed in False, True, True, False:
        for player in night.state.players:
            player.fantasylands = {"ofc-pineapple": Fantasyland(14, 0)} if owed and player.name == "B" else {}
        buttons.append(night.play().state.hand.button)
    moved = [before != after for before, after in pairwise(buttons)]
    assert moved == [not stays, not stays, True]
