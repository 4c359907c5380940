"""Writes a hand as PHH. Each is read back first, to check that it plays as the hand did."""

from collections.abc import Iterator, Sequence
from datetime import UTC

from vabank.betting.game import Betting
from vabank.betting.stakes import Stakes
from vabank.history.night import SeenHand, TableInfo
from vabank.history.phh_loader import Fields
from vabank.history.phh_variants import write_variant
from vabank.history.replay import replay
from vabank.history.seen_hands import Parts, Unsayable, chip_moves, is_tabled, parts_of, stakes_of
from vabank.play import events as e
from vabank.play.view import View


def write_phh(table: TableInfo, hand: SeenHand) -> str:
    parts = parts_of(hand)
    if not isinstance(game := parts.game, Betting):
        raise Unsayable(f"PHH is for games with betting rounds, and {game.name} has none", "game")
    stakes = stakes_of(game, hand)
    if stakes.bomb_pot:
        raise Unsayable("it was a bomb pot, and PHH cannot skip the first betting round", "bomb-pot")
    if e.RanTwice() in parts.play:
        raise Unsayable("it was run twice, and PHH has one board", "run-twice")
    fields: Fields = {
        "variant": write_variant(game.id, stakes.limit),
        **_stakes(game, stakes, len(hand.seats)),
        "starting_stacks": list(parts.started.stacks),
        "actions": list(_actions(parts, hand.seat)),
        "finishing_stacks": list(parts.finishing_stacks),
    }
    again = replay("", fields)
    if not (again.status == "finished" and again.hand and _moves(again.hand.events) == _moves(parts.play)):
        raise Unsayable("written as PHH, it would be played differently", "other")
    when = hand.dated.astimezone(UTC)
    fields |= {
        "players": [seated.name for seated in hand.seats],
        "seats": [seated.chair + 1 for seated in hand.seats],
        "seat_count": hand.chairs_at(table),
        "venue": "vabank",
        **({"event": table.name} if table.name else {}),
        "table": table.serial,
        "hand": hand.number,
        **({"level": hand.level} if hand.level else {}),
        "year": when.year,
        "month": when.month,
        "day": when.day,
        "time": when.time(),
        "time_zone": "UTC",
    }
    return "".join(f"{key} = {_toml(value)}\n" for key, value in fields.items())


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


def _moves(events: Sequence[e.Event]) -> list[object]:
    """PHH does not name its blinds: a big blind and a straddle read as a small and a big one."""
    return [(one.seat, one.amount) if isinstance(one, e.Posted) else one for one in chip_moves(events)]


def _actions(parts: Parts, viewer: int | None) -> Iterator[str]:
    view, shows = View.of([parts.started], viewer), list[str]()
    for event in parts.play:
        view.watch(event)
        if isinstance(event, e.Shown):
            shows.append(_show(event, view))
            continue
        # All-in in stud, each last card is turned up as it comes. PHH deals them all first.
        if not isinstance(event, e.Dealt):
            yield from shows
            shows = []
        if action := _action(event):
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


def _action(event: e.Event) -> str | None:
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
            return f"p{seat + 1} cbr {to}"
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
    return str(value).lower()


def _escaped(sign: str) -> str:
    if sign in '"\\':
        return "\\" + sign
    return sign if sign.isprintable() else f"\\U{ord(sign):08X}"
