"""What the harness needs to know of the games with betting rounds."""

from datetime import UTC, datetime

from tests.harness import Family
from vabank.history.night import Seated, SeenHand, TableInfo
from vabank.history.phh_writer import write_phh
from vabank.history.seen_hands import Unsayable
from vabank.play import events as e


def _terms(game, players, setting, random):
    unit = random.choice((1, 2, 5, 10, 25))
    depths = random.choice(((1, 4, 30), (4, 30, 100), (100,)))
    terms = {**setting, "stacks": [random.randint(1, unit * random.choice(depths)) for _ in range(players)]}
    options = {"ante": random.randint(0, unit)}
    if setting["limit"] == "fixed":
        options["cap"] = random.choice((5, None))
    if game.family == "stud":
        terms["small_bet"] = unit
        options["bring_in"] = random.randint(1, unit)
    else:
        terms["big_blind"] = unit
        options |= {"small_blind": random.randint(0, unit), "dead_small_blind": True}
        options |= {"ante_by": random.choice(("each", "button", "big-blind")), "straddle": players > 2}
    if game.family == "board":
        options |= {"bomb_pot": random.choice((0, 2 * unit)), "run_it_twice": True}
    terms |= {name: value for name, value in options.items() if random.random() < 0.3}
    # Seats 0 to 2 may hold the blinds and a straddle, and the last a button blind.
    if game.family != "stud" and not terms.get("bomb_pot") and random.random() < 0.3:
        terms["posts"] = [seat for seat in range(3, players - 1) if random.random() < 0.5]
    return terms


def _entitled(events, seat):
    cards = set()
    for event in events:
        if isinstance(event, e.Dealt):
            cards.update(event.up, event.down if event.seat == seat else ())
        elif isinstance(event, e.BoardDealt | e.Shown):
            cards.update(event.cards)
    return cards


def _may_differ(message, twin_message):
    """A hand that was beaten, and so was asked whether to show, can win in the twin and is turned up."""
    return isinstance(twin_message, e.Shown) and message == {twin_message.seat: "show"}


def _check(run):
    _check_dealing(run.hand.events)
    stacks, net = run.terms["stacks"], run.hand.result.net
    dead = sum(run.hand.stakes.antes) * run.hand.stakes.dead_antes
    for seat, player in enumerate(run.hand.view().seats):
        assert net[seat] <= dead + sum(min(stacks[seat], other) for other in stacks) - stacks[seat]
        assert not (player.out and player.won)
    _check_as_phh(run)


def _check_dealing(events):
    """A card comes again only after a reshuffle, never to its thrower, and a folded hand is never shown."""
    dealt, thrown, folded, reshuffled = set(), {}, set(), False
    for event in events:
        if isinstance(event, e.Dealt | e.BoardDealt):
            cards = event.cards if isinstance(event, e.BoardDealt) else event.down + event.up
            assert reshuffled or dealt.isdisjoint(cards)
            dealt.update(cards)
            if isinstance(event, e.Dealt):
                assert not set(cards) & set(thrown.pop(event.seat, ()))
        elif isinstance(event, e.Discarded):
            thrown[event.seat] = event.cards
        elif isinstance(event, e.Folded | e.Mucked):
            folded.add(event.seat)
        elif isinstance(event, e.Shown):
            assert event.seat not in folded
        reshuffled |= isinstance(event, e.Reshuffled)


def _check_as_phh(run):
    """With every card known, as in no export. The writer refuses a hand that replays differently."""
    seats = tuple(Seated(player=seat, name="", chair=seat) for seat in range(run.hand.players))
    terms = {name: value for name, value in run.terms.items() if name != "stacks"}
    hand = SeenHand(
        number=1, ended_at=datetime.now(UTC), seats=seats, seat=None, terms=terms, events=run.hand.events
    )
    try:
        write_phh(TableInfo(name="", chairs=10, serial=1), hand)
    except Unsayable as why:
        if why.code not in ("bomb-pot", "run-twice", "straddle"):
            raise


BETTING = Family(
    settings=lambda game: [{"limit": limit} for limit in ("no", "pot", "fixed")],
    terms=_terms,
    entitled=_entitled,
    check=_check,
    may_differ=_may_differ,
)
