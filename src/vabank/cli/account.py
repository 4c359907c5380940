"""A replayed hand, told for people."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import PurePath

from rich.console import Console
from rich.text import Text

from vabank.cli.output import LIMITS, plain
from vabank.cli.telling import Teller
from vabank.games import find_game
from vabank.history.amounts import write_amount
from vabank.history.phh import Record
from vabank.history.replay import Checked, Rerun
from vabank.play import events as e

_COLOURS = {"finished": "green", "unfinished": "yellow"}


def account(file: str, checked: Checked, out: Console) -> Text:
    events = checked.events if isinstance(checked, Rerun) else checked.hand.events if checked.hand else ()
    if not (events and isinstance(started := events[0], e.Started)):
        return verdict(checked, file) + "\n"
    names, chips = _names_and_chips(checked)
    limit = f", {LIMITS[started.limit]}" if started.limit else ""
    lines = [Text.assemble((_place(checked, file), "bold"), f"  {find_game(started.game).name}{limit}")]
    if any(started.stacks):
        lines.append(Text(f"  {_stacks(checked, started.stacks)}", "dim"))
    return Text("\n").join([*lines, *Teller(names, chips, out).tell(events), verdict(checked), Text()])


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
    if replayed.stacks and replayed.status == "finished":
        return _stacks(replayed, replayed.stacks)
    if replayed.stacks:
        pairs = zip(record.players, replayed.stacks, record.finishing_stacks or (), strict=True)
        return "; ".join(
            f"{plain(name)} ends with {_chips(record, true)}, and the file says {_chips(record, written)}"
            for name, true, written in pairs
            if true != written
        )
    if not replayed.awaited:
        return replayed.hand.lacking()
    seat, prompt = replayed.awaited
    call = (
        f"{'bring in' if prompt.bring_in else 'call'} {_chips(record, prompt.call)}"
        if prompt.call
        else "check"
    )
    sizes = " to ".join(dict.fromkeys(_chips(record, amount) for amount in prompt.raise_to or ()))
    return f"{plain(record.players[seat])} may {call}" + f", or make it {sizes}" * bool(sizes)


def _place(replayed: Checked, file: str) -> str:
    return plain(file if replayed.name == PurePath(file).stem else f"{file} [{replayed.name}]")


def _stacks(checked: Checked, stacks: Iterable[int]) -> str:
    names, chips = _names_and_chips(checked)
    return "; ".join(f"{plain(name)} {chips(stack)}" for name, stack in zip(names, stacks, strict=True))


def _names_and_chips(checked: Checked) -> tuple[Sequence[str], Callable[[int], str]]:
    if isinstance(checked, Rerun):
        return checked.players, "{:,}".format
    assert checked.record is not None
    return checked.record.players, partial(_chips, checked.record)


def _chips(record: Record, chips: int) -> str:
    return write_amount(record.in_units(chips), grouped=True)
