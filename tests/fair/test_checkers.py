"""Honest and cheating rooms, before Python's checker (on sockets and exports) and the page's (in Node)."""

import json

import pytest

from tests.fair import cheats
from tests.fair.browser_checker import reports
from tests.fair.nights import SPECTATOR, SealedEvening, stay_and_draw
from tests.table.evening import all_in, timid
from vabank.errors import IllegalAction
from vabank.games import GAMES
from vabank.history.deal_audit import audit
from vabank.play import events as e
from vabank.table import commands as c
from vabank.table.state import Fantasyland

PEOPLE = "ABCDEFGH"
RUN_OUT_OF_CARDS = "stud", "triple-draw-27"


def honest(game):
    """Losers show cards afterwards; in open-face, the second hand has a Fantasyland."""
    most = GAMES[game].seats[-1]
    night = SealedEvening(game, PEOPLE[: most if game in RUN_OUT_OF_CARDS else min(3, most)])
    night.play(night.at_random)
    for person in PEOPLE[:3]:
        seat = night.state.hand.seat_seen_by(person)
        held = night.events(e.Dealt)[seat].down[:1] if seat is not None and person == "A" else ()
        try:
            night.do(person, c.Reveal(1, held))
        except IllegalAction:
            continue
    if GAMES[game].family == "ofc":
        night["B"].fantasylands[game] = Fantasyland(GAMES[game].set_cards + (GAMES[game].most_seats < 4), 0)
    night.deal().act(stay_and_draw)
    night.reconnect()
    return night.finish(stay_and_draw)


def all_in_twice(game):
    night = SealedEvening(game, "AB", run_it_twice=True, limit="no")
    return night.play(lambda prompt: all_in(prompt) if prompt.kind == "wager" else stay_and_draw(prompt))


def rabbit_hunt(game, boards):
    """The hand ends after the first round, or for two boards after the flop."""
    night = SealedEvening(game, rabbit_hunt=True, double_board="always" if boards == 2 else "never").deal()
    while len(night.events(e.BoardDealt)) < 2 and boards == 2:
        night.act(stay_and_draw)
    night.act(all_in)
    night.finish(timid).do("B", c.HuntRabbit(1))
    return night


def excused(how):
    night = SealedEvening().seal()
    if how == "changed":
        night.do("C", c.SitOut(True))
    if how == "void":
        night.do(None, c.Void())
        night.reconnect()
    return night.cut(late="B" if how == "late" else "").finish()


def cheated(cheat, hands=1, late=""):
    with pytest.MonkeyPatch.context() as patch:
        cheat(patch)
        night = SealedEvening(people="AB")
        for _ in range(hands):
            night.seal().cut(late).finish(timid if hands > 1 else stay_and_draw)
        # An export is made anew, and a cheat keeps to its story.
        night.exports = {person: night.export(person) for person in night.updates}
    return night


CHEATS = {
    cheats.swap_a_card: {"card"},
    cheats.swap_the_flop: {"card"},
    cheats.deal_from_the_wrong_position: {"card"},
    cheats.deal_to_the_wrong_seat_first: {"order"},
    cheats.leave_out_a_seed: {"seed"},
    cheats.leave_out_a_seed_quietly: {"card", "deck"},
    cheats.replace_a_seed: {"seed"},
    cheats.change_the_seats: {"setting"},
}
TWICE = ["holdem", "courchevel", "crazy-pineapple", "stud"]
RABBITS = [("holdem", 1), ("courchevel", 1), ("pineapple", 2), ("omaha", 2)]
EXCUSES = ["late", "changed", "void"]


@pytest.fixture(scope="module")
def nights(tmp_path_factory):
    """Node starts once for them all."""
    played = {game: honest(game) for game in GAMES}
    played |= {("twice", game): all_in_twice(game) for game in TWICE}
    played |= {
        ("double", game): SealedEvening(game, double_board="always").play(stay_and_draw) for game in TWICE
    }
    played |= {("rabbit", *case): rabbit_hunt(*case) for case in RABBITS}
    played |= {how: excused(how) for how in EXCUSES}
    played |= {cheat: cheated(cheat) for cheat in CHEATS}
    played["rigged"] = cheated(cheats.rig_one_deck, hands=40)
    played["rigged and late"] = cheated(cheats.rig_one_deck, hands=4, late="B")
    viewers = [viewer for night in played.values() for viewer in night.updates.items()]
    found = iter(reports(tmp_path_factory.mktemp("node"), viewers))
    for night in played.values():
        night.browsers = {person: next(found) for person in night.updates}
    return played


def agreed(night, person):
    """The verdicts, which must be the same from the socket, the export and the browser."""
    verdicts = night.verdicts(person)
    export = night.exports[person] if hasattr(night, "exports") else night.export(person)
    for python, offline, browser in zip(
        verdicts, audit(export), night.browsers[person]["hands"], strict=True
    ):
        status = "watched" if (python.status, person) == ("checked", SPECTATOR) else python.status
        assert (browser["status"], browser["why"]) == (status, python.why)
        assert (offline.verdict.status, offline.verdict.why) == (python.status, python.why)
        if python.status == "checked":
            cards = python.covered, python.uncovered
            assert (browser["covered"], browser["uncovered"]) == cards
            assert (offline.verdict.covered, offline.verdict.uncovered) == cards
    return verdicts


@pytest.mark.parametrize("game", GAMES)
def test_honest_hands_pass_from_every_seat(nights, game):
    night = nights[game]
    for person in night.updates:
        first, second = agreed(night, person)
        assert (first.status, second.status) == ("checked", "checked")
        assert second.covered > 0 or second.uncovered > 0


@pytest.mark.parametrize("game", TWICE)
def test_an_all_in_passes_and_so_does_its_second_board(nights, game):
    night = nights["twice", game]
    assert bool(night.events(e.RanTwice)) == (game != "stud")
    assert {agreed(night, person)[0].status for person in night.updates} == {"checked"}


@pytest.mark.parametrize("game", TWICE)
def test_only_a_double_board_has_the_second_scheme_and_it_passes(nights, game):
    night = nights["double", game]
    assert {agreed(night, person)[0].status for person in night.updates} == {"checked"}
    assert json.loads(night.export("A"))["hands"][0]["deal"]["scheme"] == (1 if game == "stud" else 2)


@pytest.mark.parametrize(("game", "boards"), RABBITS)
def test_a_rabbit_is_checked_against_the_sealed_deck(nights, game, boards):
    night = nights["rabbit", game, boards]
    (verdict,) = agreed(night, SPECTATOR)
    assert (verdict.status, verdict.covered, bool(night.events(e.Rabbit))) == ("checked", 5 * boards, True)
    exported = json.loads(night.export(SPECTATOR))
    assert exported["hands"][0]["deal"]["scheme"] == boards
    exported["hands"][0]["events"][-1]["cards"] = [night.events(e.Dealt)[0].down[0]]
    assert [one.verdict.why for one in audit(json.dumps(exported))] == ["card"]


def test_only_the_cards_after_a_reshuffle_are_not_covered(nights):
    night = nights["triple-draw-27"]
    assert night.events(e.Reshuffled)
    # Six players draw five cards three times, so seat 0 sees places 0-4 and 30-34 of the sealed deck.
    first = night.state.hand.seats[0].person
    assert agreed(night, first)[1].covered == 10
    assert agreed(night, first)[1].uncovered >= 10
    assert {verdict.uncovered for verdict in agreed(nights["holdem"], "A")} == {0}


def test_a_full_table_of_stud_shares_its_last_card(nights):
    assert len(nights["stud"].events(e.BoardDealt)) == 1


@pytest.mark.parametrize("how", EXCUSES)
def test_an_excused_hand_is_unchecked_for_everyone(nights, how):
    for person in nights[how].updates:
        (verdict,) = agreed(nights[how], person)
        assert (verdict.status, verdict.why) == ("unchecked", how)


@pytest.mark.parametrize("cheat", CHEATS, ids=lambda cheat: cheat.__name__)
def test_a_cheat_is_reported_by_both_checkers(nights, cheat):
    for person in nights[cheat].updates:
        (verdict,) = agreed(nights[cheat], person)
        assert verdict.status == "failed"
        assert verdict.why in CHEATS[cheat]


def test_a_rigged_deck_is_caught_in_about_half_the_hands(nights):
    verdicts = agreed(nights["rigged"], "A")
    assert len(verdicts) == 40
    assert 14 <= sum(verdict.why == "deck" for verdict in verdicts) <= 26


def test_calling_a_seed_late_does_not_hide_a_rigged_deck(nights):
    assert [verdict.why for verdict in agreed(nights["rigged and late"], "A")] == ["deck"] * 4
