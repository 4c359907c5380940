"""Random hands of any game, as their viewers would export them."""

from datetime import UTC, datetime

from tests.harness_actions import offered
from tests.harness_betting import BETTING
from tests.harness_rows import CASINO, OPEN_FACE, PAI_GOW
from vabank import IllegalAction, deal
from vabank.betting.game import Betting
from vabank.games import find_game
from vabank.history.night import Night, Seated, SeenHand, TableInfo

TABLE = TableInfo(name="Friday", chairs=10, serial=4242)
NAMES = ("Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal", "Ida", "Joe")
AWKWARD = (
    *('O\'Neil "Q" \\', "a: folds", "# [x] (y)", "two\nlines\r\n\n\n[2]", "🂡👨‍👩‍👧 Юля", "folds", "calls 5"),
    *("*** SUMMARY ***", "Seat 1: Ann (5 in chips)", "x\u2028y\x85\x7f\ufeff\0", "Dealt to Ann [As Ks]"),
    *("a b", "a_b", "PokerStars", "collected 9 from pot", "'''\"\"\""),
)


def family_of(game):
    if isinstance(game, Betting):
        return BETTING
    return OPEN_FACE if game.family == "ofc" else CASINO if hasattr(game, "commission") else PAI_GOW


def random_terms(game, random, players=None):
    family = family_of(game)
    players = players or random.choice([*game.seats, game.seats[-1]])
    return family.terms(game, players, random.choice(family.settings(game)), random)


def random_hand(game, terms, random, leavers=0.02):
    """Some players leave, and some show cards once it is over."""
    hand, boldness = deal(game, seed=random.getrandbits(64), **terms), random.choice((0.02, 0.15, 0.5))
    while prompts := hand.prompts():
        seat = random.choice(list(prompts))
        actions = offered(prompts[seat], random)
        if random.random() < leavers:
            hand.abandon(seat)
        else:
            hand.act(seat, random.choice(actions) if random.random() < boldness else actions[0])
    if random.random() < 0.3:
        seat = random.randrange(hand.players)
        try:
            hand.show(seat, random.choice(((), hand.view(seat).cards[:1])))
        except IllegalAction as error:
            if error.code != "nothing-to-show":
                raise
    return hand


def played(game, actions, deck, **terms):
    """A hand whose prompts are answered with these actions, and then with their defaults."""
    hand, actions = deal(find_game(game), deck=deck, **terms), list(actions)
    while prompts := hand.prompts():
        seat, prompt = next(iter(prompts.items()))
        hand.act(seat, actions.pop(0) if actions else prompt.default)
    return hand, terms


def seen(hand, terms, seat, number=1, names=NAMES):
    return SeenHand(
        number=number,
        ended_at=datetime(2026, 7, 3, 21, 5, 9, tzinfo=UTC),
        seats=tuple(Seated(player=at, name=names[at], chair=at) for at in range(hand.players)),
        seat=seat,
        terms={key: value for key, value in terms.items() if key not in ("stacks", "players")},
        events=hand.view(seat).events,
    )


def night_of(*hands, table=TABLE):
    return Night(table=table, viewer=None, hands=list(hands))


def stacks_after(hand):
    return tuple(stack + net for stack, net in zip(hand.events[0].stacks, hand.result.net, strict=True))
