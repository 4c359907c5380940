"""Writes a hand as PHH. Each is read back first, to check that it plays as the hand did."""

from collections.abc import Collection, Iterator, Sequence
from datetime import UTC, datetime
from decimal import Decimal
from operator import add

from vabank.betting.game import Betting
from vabank.betting.stakes import Stakes
from vabank.history.amounts import to_units, write_amount
from vabank.history.night import SeenHand, TableInfo
from vabank.history.payouts import paid_in
from vabank.history.phh_loader import Fields
from vabank.history.phh_variants import write_variant
from vabank.history.replay import replay
from vabank.history.seen_hands import (
    Parts,
    Unsayable,
    chip_moves,
    is_tabled,
    parts_of,
    refuse_bounty,
    stakes_of,
)
from vabank.play import events as e
from vabank.play.view import View


def write_phh(table: TableInfo, hand: SeenHand) -> str:
    parts = parts_of(hand)
    fields = phh_fields(parts, stakes_of(parts.game, hand) if isinstance(parts.game, Betting) else None)
    fields |= {
        "players": [seated.name for seated in hand.seats],
        "seats": [seated.chair + 1 for seated in hand.seats],
        "seat_count": hand.chairs_at(table),
        "venue": "vabank",
        **({"event": table.name} if table.name else {}),
        "table": table.serial,
        "hand": hand.number,
        **({"level": hand.level} if hand.level else {}),
        **time_fields(hand.dated),
    }
    return write_fields(fields)


def phh_fields(
    parts: Parts,
    stakes: Stakes | None,
    scale: int = 1,
    net: Sequence[int] | None = None,
    unknown: Collection[int] = (),
) -> Fields:
    """The play. `net` is after any rake, and `unknown` has the seats whose stacks are."""
    if not (isinstance(game := parts.game, Betting) and stakes):
        raise Unsayable(f"PHH is for games with betting rounds, and {game.name} has none", "game")
    refuse_bounty(parts, "PHH")
    if stakes.boards > 1:
        raise Unsayable("it had a double board, and PHH has one board", "double-board")
    if stakes.bomb_pot:
        raise Unsayable("it was a bomb pot, and PHH cannot skip the first betting round", "bomb-pot")
    if e.RanTwice() in parts.play:
        raise Unsayable("it was run twice, and PHH has one board", "run-twice")
    stacks, net = parts.started.stacks, net or parts.result.net
    fields: Fields = {
        "variant": write_variant(game.id, stakes.limit),
        **_stakes(game, stakes, len(stacks)),
        "starting_stacks": list(stacks),
        "actions": list(_actions(parts, scale)),
        "finishing_stacks": list(map(add, stacks, net)),
    }
    if unknown:
        fields["starting_stacks"] = [
            Decimal("inf") if seat in unknown else one for seat, one in enumerate(stacks)
        ]
        del fields["finishing_stacks"]
    if net != parts.result.net:
        fields["winnings"] = list(map(add, paid_in(parts.play, parts.result.net).lost, net))
    fields = {key: _in_units(value, scale) for key, value in fields.items()}
    again = replay("", fields)
    moves = _moves(again.events, again.scale)
    if not (again.status == "finished" and moves == _moves(parts.play, scale)):
        raise Unsayable("written as PHH, it would be played differently", "other")
    return fields


def time_fields(moment: datetime) -> Fields:
    when = moment.astimezone(UTC)
    return {"year": when.year, "month": when.month, "day": when.day, "time": when.time(), "time_zone": "UTC"}


def write_fields(fields: Fields) -> str:
    return "".join(f"{key} = {_toml(value)}\n" for key, value in fields.items())


def _in_units(value: object, scale: int) -> object:
    if isinstance(value, list):
        return [_in_units(each, scale) for each in value]
    return to_units(value, scale) if type(value) is int else value


def _stakes(game: Betting, stakes: Stakes, players: int) -> Fields:
    """As they were set, not as they were paid: a short stack posts what it has."""
    order = [1, 0] if players == 2 else list(range(players))
    fields: Fields = {
        "ante_trimming_status": not stakes.dead_antes,
        "antes": [stakes.antes[seat] if stakes.antes else 0 for seat in order],
    }
    blinds = {blind.seat: blind.amount for blind in stakes.blinds}
    if list(blinds) != [seat for seat in order if seat in blinds]:
        raise Unsayable("its straddle came round past the button, which PHH cannot say", "straddle")
    if game.family == "stud":
        fields["bring_in"] = stakes.bring_in
    else:
        blinds |= {post.seat: -post.amount for post in stakes.posts}
        fields["blinds_or_straddles"] = [blinds.get(seat, 0) for seat in order]
    if stakes.limit == "fixed":
        return fields | {"small_bet": stakes.small_bet, "big_bet": stakes.big_bet}
    return fields | {"min_bet": stakes.small_bet}


def _moves(events: Sequence[e.Event], scale: int) -> list[object]:
    """In the file's units, and without the blinds' names, which PHH lacks."""
    moves: list[object] = []
    for one in chip_moves(events):
        amounts = (
            [pot.amount for pot in one.pots]
            if isinstance(one, e.Gathered)
            else [getattr(one, "to", getattr(one, "amount", 0))]
        )
        moves.append((one.kind, getattr(one, "seat", None), [to_units(amount, scale) for amount in amounts]))
    return moves


def _actions(parts: Parts, scale: int) -> Iterator[str]:
    view, shows = View.of([parts.started], None), list[str]()
    for event in parts.play:
        view.watch(event)
        if isinstance(event, e.Shown):
            shows.append(_show(event, view))
            continue
        # All-in in stud, each last card is turned up as it comes. PHH deals them all first.
        if not isinstance(event, e.Dealt):
            yield from shows
            shows = []
        if action := _action(event, scale):
            yield action
    for shown in parts.afterwards:
        yield f"# p{shown.seat + 1} shows {''.join(shown.cards)} after the hand"


def _show(shown: e.Shown, view: View) -> str:
    player, verb = view.seats[shown.seat], f"p{shown.seat + 1} sm"
    if not is_tabled(player):
        return f"{verb} # shows only {''.join(shown.cards)}" if shown.cards else verb
    # Stud's last card is dealt after the upcards.
    down = player.shown
    return f"{verb} {''.join(down[:2] + player.up + down[2:])}"


def _action(event: e.Event, scale: int) -> str | None:
    match event:
        case e.Dealt(seat, down, up):
            return f"d dh p{seat + 1} {''.join(down + up)}"
        case e.BoardDealt(cards):
            return f"d db {''.join(cards)}"
        case e.Posted(seat, "bring-in"):
            return f"p{seat + 1} pb"
        case e.Folded(seat):
            return f"p{seat + 1} f"
        case e.Called(seat):
            return f"p{seat + 1} cc"
        case e.Raised(seat, to):
            return f"p{seat + 1} cbr {write_amount(to_units(to, scale))}"
        case e.Discarded(seat, cards):
            return f"p{seat + 1} sd {''.join(cards)}".rstrip()
        case e.Mucked(seat):
            return f"p{seat + 1} sm"
        case e.Reshuffled():
            return "# the discards are shuffled into the deck"
    return None


def _toml(value: object) -> str:
    if isinstance(value, str):
        return '"' + "".join(map(_escaped, value)) + '"'
    if isinstance(value, Sequence):
        return "[" + ", ".join(map(_toml, value)) + "]"
    return (
        write_amount(value).replace("Infinity", "inf") if isinstance(value, Decimal) else str(value).lower()
    )


def _escaped(sign: str) -> str:
    if sign in '"\\':
        return "\\" + sign
    return sign if sign.isprintable() else f"\\U{ord(sign):08X}"
