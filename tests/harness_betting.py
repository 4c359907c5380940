"""What the harness needs to know of the games with betting rounds."""

from tests.harness import Family
from vabank.history.replay import replay_text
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
    return terms | {name: value for name, value in options.items() if random.random() < 0.3}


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
    if text := write_phh(run.hand, stacks):
        (replayed,) = replay_text(text)
        assert replayed.status == "finished", (replayed.error, text)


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


def write_phh(hand, stacks):
    """The hand with its result; None for a bomb pot, two boards or a straddle past the button."""
    stakes, seats = hand.stakes, [1, 0] if hand.players == 2 else range(hand.players)
    blinds = {blind.seat: blind.amount for blind in stakes.blinds}
    if stakes.bomb_pot or e.RanTwice() in hand.events or list(blinds) != [s for s in seats if s in blinds]:
        return None
    fields = {
        "variant": f"{stakes.limit[0]}:{hand.game.id}",
        "antes": [stakes.antes[seat] if stakes.antes else 0 for seat in seats],
        "blinds_or_straddles": [blinds.get(seat, 0) for seat in seats],
        "bring_in": stakes.bring_in,
        "min_bet": stakes.small_bet,
        "small_bet": stakes.small_bet,
        "big_bet": stakes.big_bet,
        "starting_stacks": stacks,
        "actions": [line for line in map(_line, hand.events) if line],
        "finishing_stacks": [stack + net for stack, net in zip(stacks, hand.result.net, strict=True)],
    }
    lines = [f"{key} = {value!r}" for key, value in fields.items()]
    return "\n".join([*lines, f"ante_trimming_status = {str(not stakes.dead_antes).lower()}"])


def _line(event):
    player, cards = f"p{getattr(event, 'seat', 0) + 1}", "".join(getattr(event, "cards", ()))
    match event:
        case e.Dealt(_, down, up):
            return f"d dh {player} {''.join(down + up)}"
        case e.BoardDealt():
            return f"d db {cards}"
        case e.Raised(_, to):
            return f"{player} cbr {to}"
        case e.Posted(_, "bring-in"):
            return f"{player} pb"
        case e.Shown():
            return f"{player} sm {cards or '-'}"
    verb = {"called": "cc", "folded": "f", "discarded": "sd", "mucked": "sm"}.get(event.kind)
    return verb and f"{player} {verb} {cards}"


BETTING = Family(
    settings=lambda game: [{"limit": limit} for limit in ("no", "pot", "fixed")],
    terms=_terms,
    entitled=_entitled,
    check=_check,
    may_differ=_may_differ,
)
