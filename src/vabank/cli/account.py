"""A replayed hand, told for people."""

from collections.abc import Iterable
from pathlib import PurePath

from rich.console import Console
from rich.text import Text

from vabank.cards import UNKNOWN, Card
from vabank.cli.output import LIMITS, plain, show_cards
from vabank.history.amounts import write_amount
from vabank.history.phh import Record
from vabank.history.replay import Replayed
from vabank.play import events as e
from vabank.play.view import View

_COLOURS = {"finished": "green", "unfinished": "yellow"}
_BETS = {"bet": "bets", "raise": "raises to", "complete": "completes to"}


class Account:
    def __init__(self, file: str, replayed: Replayed, out: Console) -> None:
        self._file, self._replayed, self._out = file, replayed, out
        self._view = View(None)
        self._lines: list[Text] = []

    def text(self) -> Text:
        record, hand = self._replayed.record, self._replayed.hand
        title = Text(_place(self._replayed, self._file), "bold")
        if not (record and hand):
            return verdict(self._replayed, self._file) + "\n"
        self._lines = [Text.assemble(title, f"  {record.game.name}, {LIMITS[record.stakes.limit]}")]
        self._lines.append(Text(f"  {_stacks(record, record.stacks)}", "dim"))
        for event in _shows_first(hand.events):
            self._view.watch(event)
            self._tell(record, event)
        return Text("\n").join([*self._lines, verdict(self._replayed), Text()])

    def _tell(self, record: Record, event: e.Event) -> None:
        def says(seat: int, *words: str | Text, stakes: bool = False) -> None:
            all_in = [(" and is all-in", "bold")] if stakes and not self._view.seats[seat].stack else []
            self._lines.append(Text.assemble(f"  {plain(record.players[seat])} ", *words, *all_in))

        match event:
            case e.StreetBegan(street):
                name = street.replace("-", " ").capitalize() + " street" * (record.game.family == "stud")
                pot = f"  pot {_chips(record, self._view.pot)}"
                self._lines.append(Text.assemble((name, "bold underline"), (pot, "dim")))
            case e.Posted(seat, what, amount):
                says(
                    seat,
                    f"posts the {what.replace('-blind', ' blind')}, {_chips(record, amount)}",
                    stakes=True,
                )
            case e.Dealt(seat, down, up) if set(down + up) != {UNKNOWN}:
                facing = Text.assemble(" and " * bool(down), self._cards(up), " up") if up else ""
                says(seat, "is dealt ", self._cards(down), facing)
            case e.BoardDealt():
                self._lines.append(Text.assemble("  Board ", self._cards(self._view.board)))
            case e.Folded(seat):
                says(seat, "folds")
            case e.Called(seat, amount):
                says(seat, f"calls {_chips(record, amount)}" if amount else "checks", stakes=True)
            case e.Raised(seat, to, how):
                says(seat, f"{_BETS[how]} {_chips(record, to)}", stakes=True)
            case e.Returned(seat, amount):
                says(seat, f"takes back {_chips(record, amount)}, uncalled")
            case e.Discarded(seat, cards, _):
                says(seat, *(("throws ", self._cards(cards)) if cards else ("stands pat",)))
            case e.Reshuffled():
                self._lines.append(Text("  The discards are shuffled into the deck"))
            case e.Shown(seat, cards) if cards:
                says(seat, "shows ", self._cards(cards))
            case e.Mucked(seat):
                says(seat, "mucks")
            case e.Awarded(_, shares, _, _):
                if len(self._view.awards) == 1:
                    self._lines.append(Text("Result", "bold underline"))
                for share in shares:
                    won = Text(f"wins {_chips(record, share.amount)}", "bold")
                    says(share.seat, won, self._source(event))
                    if share.made:
                        self._lines[-1] += Text(f" with {share.made}: ") + self._cards(share.made.cards)

    def _source(self, award: e.Awarded) -> str:
        pots = [f"side pot {award.pot}" if award.pot else "main pot"] * (len(self._view.pots) > 1)
        parts = pots + [f"{award.half} half"] * bool(award.half)
        return f" ({', '.join(parts)})" if parts else ""

    def _cards(self, cards: Iterable[Card]) -> Text:
        return show_cards(cards, self._out)


def _shows_first(events: list[e.Event]) -> list[e.Event]:
    """The engine begins a street before it is dealt, but all-in hands were turned up on the one before."""
    told: list[e.Event] = []
    for event in events:
        early = isinstance(event, e.Shown | e.Mucked) and isinstance(told[-1], e.StreetBegan)
        told.insert(len(told) - early, event)
    return told


def verdict(replayed: Replayed, file: str | None = None) -> Text:
    """How the hand came out, in a line; given its file, with its name in front."""
    place = "" if file is None else f"{_place(replayed, file)}: "
    status = (replayed.status, f"bold {_COLOURS.get(replayed.status, 'red')}")
    return Text.assemble(place, status, f": {_detail(replayed)}")


def _detail(replayed: Replayed) -> str:
    record = replayed.record
    if replayed.error or not (record and replayed.hand):
        return plain(replayed.error or "")
    if replayed.stacks and replayed.status == "finished":
        return _stacks(record, replayed.stacks)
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


def _place(replayed: Replayed, file: str) -> str:
    return plain(file if replayed.name == PurePath(file).stem else f"{file} [{replayed.name}]")


def _stacks(record: Record, stacks: Iterable[int]) -> str:
    named = zip(record.players, stacks, strict=True)
    return "; ".join(f"{plain(name)} {_chips(record, stack)}" for name, stack in named)


def _chips(record: Record, chips: int) -> str:
    return write_amount(record.in_units(chips), grouped=True)
