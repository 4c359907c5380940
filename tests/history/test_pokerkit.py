"""PokerKit, the reference reader of PHH, reads our PHH and our PokerStars text to the same hands."""

from random import Random

import pokerkit
import pytest

from tests.history.nights import AWKWARD, night_of, random_hand, seen, stacks_after
from vabank import View
from vabank.games import GAMES
from vabank.history.export import export
from vabank.history.phh_variants import STANDARD
from vabank.play import events as e

# It warns of a free fold, and of a card that it takes to be burnt or mucked.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")


def terms_for(game, limit, random, at_stars=False):
    players = random.choice(game.seats)
    depths = random.choice(((100,), (10, 100), (3, 10, 30)))
    terms = {
        "limit": limit,
        "stacks": [random.randint(20, 20 * random.choice(depths)) for _ in range(players)],
    }
    if game.family == "stud":
        return terms | {"small_bet": 10, "bring_in": random.choice((3, 5))}
    options = {"dead_small_blind": game.forced == "blinds", "small_blind": 4}
    # Its reader of PokerStars text knows neither antes nor straddles.
    if not at_stars:
        options["ante_by"] = random.choice(("each", "button", "big-blind"))
        options["straddle"] = players > 2 and game.forced == "blinds"
    return (
        terms | {"big_blind": 10} | {key: value for key, value in options.items() if random.random() < 0.25}
    )


def our_wagers(hand):
    wagers = []
    for event in hand.events:
        if isinstance(event, e.Posted) and event.what == "bring-in":
            wagers.append((event.seat, "bring-in", event.amount))
        elif isinstance(event, e.Folded | e.Called | e.Raised):
            wagers.append((event.seat, event.kind, getattr(event, "to", getattr(event, "amount", 0))))
        elif isinstance(event, e.Discarded):
            wagers.append((event.seat, event.kind, len(event.cards)))
    return wagers


def their_wagers(state):
    kinds = {
        pokerkit.BringInPosting: "bring-in",
        pokerkit.Folding: "folded",
        pokerkit.CheckingOrCalling: "called",
        pokerkit.CompletionBettingOrRaisingTo: "raised",
        pokerkit.StandingPatOrDiscarding: "discarded",
    }
    return [
        (done.player_index, kinds[type(done)], getattr(done, "amount", len(getattr(done, "cards", ()))))
        for done in state.operations
        if type(done) in kinds
    ]


def known_difference(hand):
    """Where PokerKit plays by other rules, and so would read any true record of the hand otherwise."""
    view, price, largest = View(None), 0, 0
    for event in hand.events:
        if isinstance(event, e.StreetBegan):
            price = max([player.bet for player in view.seats])
            largest, big = hand.stakes.small_bet, is_big(hand, event.street)
        elif isinstance(event, e.Folded) and view.seats[event.seat].bet == price:
            if sum(bool(player.stack) for player in view.seats if not player.out) == 2:
                return "it asks the last player with chips to check"
        elif isinstance(event, e.Raised):
            full = hand.stakes.big_bet if big and hand.stakes.limit == "fixed" else largest
            if event.to - price < full and not (event.how == "complete" and event.to == full):
                return "it has other rules for a short all-in"
            price, largest = event.to, max(largest, event.to - price)
        elif isinstance(event, e.Posted) and event.what == "bring-in":
            price = event.amount
        view.watch(event)
    if hand.game.family == "stud" and view.board:
        return "it counts no unknown card, and so does not find stud's deck short"
    return None


def is_big(hand, name):
    (street,) = [street for street in hand.game.streets if street.name == name]
    return any(getattr(step, "big", False) for step in street.steps)


def read_phh(night):
    return pokerkit.HandHistory.loads(export(night, "phh").text)


def read_stars(night):
    (history,) = pokerkit.HandHistory.from_pokerstars(export(night, "pokerstars").text, error_status=True)
    return history


def compare(code, read, count, random):
    game, limit = GAMES[STANDARD[code][0]], STANDARD[code][1]
    while count:
        terms = terms_for(game, limit, random, at_stars=read is read_stars)
        hand = random_hand(game, terms, random)
        if known_difference(hand):
            continue
        count -= 1
        viewer, names = random.choice([None, *range(hand.players)]), random.sample(AWKWARD, hand.players)
        history = read(night_of(seen(hand, terms, viewer, names=names)))
        *_, state = history
        assert history.variant == code
        assert read is read_stars or history.players == names
        assert their_wagers(state) == our_wagers(hand)
        # It gives all the odd chips of a pot to one player.
        odd_chips = sum(len(award.shares) - 1 + bool(award.half) for award in hand.view().awards)
        assert list(state.stacks) == pytest.approx(list(stacks_after(hand)), abs=odd_chips)


READERS = [*((code, read_phh) for code in STANDARD), ("NT", read_stars)]


@pytest.mark.parametrize(("code", "read"), READERS)
def test_random_hands(code, read):
    compare(code, read, 30 if read is read_stars else 10, Random(code))


@pytest.mark.exhaustive
@pytest.mark.parametrize(("code", "read"), READERS)
def test_many_random_hands(code, read):
    compare(code, read, 300, Random(f"many {code}"))


def test_a_night_is_read_hand_by_hand():
    game, random, terms = GAMES["holdem"], Random(1), {"stacks": [200] * 3}
    hands = [seen(random_hand(game, terms, random), terms, 0, number) for number in (1, 2, 3)]
    bomb_pot = terms | {"bomb_pot": 4}
    hands[1] = seen(random_hand(game, bomb_pot, random), bomb_pot, 0, 2)
    histories = pokerkit.HandHistory.loads_all(export(night_of(*hands), "phh").text)
    assert [history.hand for history in histories] == [1, 3]
    histories = pokerkit.HandHistory.from_pokerstars(export(night_of(*hands), "pokerstars").text)
    assert [history.hand for history in histories] == [4242_000_001, 4242_000_003]
