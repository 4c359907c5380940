"""Writes a hand that was read from any format as PHH or Open Hand History."""

from typing import Literal, TypeAlias

from vabank.games import find_game
from vabank.history.json_report import write_json
from vabank.history.ohh_reader import read_hands
from vabank.history.ohh_writer import ohh_fields
from vabank.history.phh_writer import phh_fields, time_fields, write_fields
from vabank.history.replay import Checked, Replayed
from vabank.history.seen_hands import Parts, Unsayable
from vabank.history.site_replay import replay_site_hand
from vabank.play import events as e

Target: TypeAlias = Literal["phh", "ohh"]


def convert(hand: Checked, target: Target) -> str:
    """The fields of a PHH table, or a line of JSON. Each is read back first, to check that it ends alike."""
    if hand.status != "finished" or not hand.net:
        raise Unsayable(hand.error or f"its status is {hand.status}", "not-finished")
    record = hand.record if isinstance(hand, Replayed) else None
    stakes = record.stakes if record else getattr(hand, "stakes", None)
    source, unknown = hand.source, record.unknown_stacks if record else frozenset()
    parts = _parts(hand)
    if target == "ohh":
        if unknown:
            raise Unsayable("its stacks are unknown, and Open Hand History needs them", "stacks")
        text = write_json(
            {"ohh": ohh_fields(hand.name, parts, stakes, hand.players, hand.scale, hand.net, source)}
        )
        again = replay_site_hand(next(read_hands(text)))
        if again.status != "finished" or [net * hand.scale for net in again.net or ()] != [
            net * again.scale for net in hand.net
        ]:
            raise Unsayable("written as Open Hand History, it would be played differently", "other")
        return text + "\n"
    fields = phh_fields(parts, stakes, hand.scale, hand.net, unknown)
    known = {
        "venue": source.site,
        "seats": list(source.chairs),
        "currency": source.currency,
        "event": source.table,
    }
    fields |= {"players": list(hand.players), **{key: value for key, value in known.items() if value}}
    if hand.name.isdecimal() and len(hand.name) < 19:
        fields["hand"] = int(hand.name)
    return write_fields(fields | (time_fields(source.started_at) if source.started_at else {}))


def _parts(hand: Checked) -> Parts:
    started, *events = hand.events
    end = next(at for at, event in enumerate(events) if isinstance(event, e.Result))
    result = events[end]
    assert isinstance(started, e.Started)
    assert isinstance(result, e.Result)
    return Parts(find_game(started.game), started, events[:end], result, [])
