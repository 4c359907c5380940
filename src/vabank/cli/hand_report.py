"""A replayed hand, told for people."""

from collections.abc import Iterable
from functools import partial
from pathlib import PurePath

from rich.console import Console
from rich.text import Text

from vabank.cli.event_text import Teller
from vabank.cli.output import LIMITS, plain
from vabank.games import find_game
from vabank.history.amounts import to_units, write_amount
from vabank.history.replay import Checked, Replayed, Rerun
from vabank.play import events as e

_COLOURS = {"finished": "green", "unfinished": "yellow"}


def account(file: str, checked: Checked, out: Console) -> Text:
    events = checked.events
    if not (events and isinstance(started := events[0], e.Started)):
        return verdict(checked, file) + "\n"
    limit = f", {LIMITS[started.limit]}" if started.limit else ""
    lines = [Text.assemble((_place(checked, file), "bold"), f"  {find_game(started.game).name}{limit}")]
    if any(started.stacks) and not (
        isinstance(checked, Replayed) and checked.record and checked.record.unknown_stacks
    ):
        lines.append(Text(f"  {_stacks(checked, started.stacks)}", "dim"))
    told = Teller(checked.players, partial(_chips, checked), out).tell(events)
    return Text("\n").join([*lines, *told, verdict(checked), Text()])


def verdict(replayed: Checked, file: str | None = None) -> Text:
    """How the hand came out, in a line; given its file, with its name in front."""
    place = "" if file is None else f"{_place(replayed, file)}: "
    status = (replayed.status, f"bold {_COLOURS.get(replayed.status, 'red')}")
    return Text.assemble(place, status, f": {_detail(replayed)}")


def _detail(replayed: Checked) -> str:
    if isinstance(replayed, Rerun):
        return plain(replayed.error) if replayed.error else _stacks(replayed, replayed.stacks or ())
    record = replayed.record
    if replayed.error or not (record and replayed.hand):
        return plain(replayed.error or "")
    if replayed.net and replayed.status == "finished":
        rake = f"; rake {_chips(replayed, -sum(replayed.net))}" if sum(replayed.net) else ""
        return (
            _stacks(replayed, replayed.stacks)
            if replayed.stacks
            else f"won: {_stacks(replayed, replayed.net)}"
        ) + rake
    if replayed.stacks:
        pairs = zip(record.players, replayed.stacks, record.finishing_stacks or (), strict=True)
        return "; ".join(
            f"{plain(name)} ends with {_chips(replayed, true)}, and the file says {_chips(replayed, written)}"
            for name, true, written in pairs
            if true != written
        )
    if not replayed.awaited:
        return replayed.hand.lacking()
    seat, prompt = replayed.awaited
    call = (
        f"{'bring in' if prompt.bring_in else 'call'} {_chips(replayed, prompt.call)}"
        if prompt.call
        else "check"
    )
    sizes = " to ".join(dict.fromkeys(_chips(replayed, amount) for amount in prompt.raise_to or ()))
    return f"{plain(record.players[seat])} may {call}" + f", or make it {sizes}" * bool(sizes)


def _place(replayed: Checked, file: str) -> str:
    return plain(file if replayed.name == PurePath(file).stem else f"{file} [{replayed.name}]")


def _stacks(checked: Checked, stacks: Iterable[int]) -> str:
    pairs = zip(checked.players, stacks, strict=True)
    return "; ".join(f"{plain(name)} {_chips(checked, stack)}" for name, stack in pairs)


def _chips(checked: Checked, chips: int) -> str:
    return write_amount(to_units(chips, checked.scale), grouped=True)
