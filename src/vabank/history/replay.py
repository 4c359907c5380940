"""Plays recorded hands through the engine, and says how each came out."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import starmap
from operator import add, sub
from types import MappingProxyType
from typing import Literal, NamedTuple, TypeAlias

from vabank.betting.recorded import RecordedHand
from vabank.betting.stakes import Stakes
from vabank.cards import UNKNOWN
from vabank.errors import IllegalAction, Malformed, VabankError
from vabank.history.amounts import to_chips, write_amount
from vabank.history.payouts import agreed, paid_in
from vabank.history.phh import ActionLine, Record, read_record
from vabank.history.phh_loader import Fields, read_tables
from vabank.history.site_hand import Source
from vabank.play.actions import Action, BringIn, Call, Discard, Fold, RaiseTo
from vabank.play.events import Event, Result
from vabank.play.prompts import Prompt, WagerPrompt

Status: TypeAlias = Literal["finished", "mismatch", "unfinished", "illegal", "unreadable"]

_BARE: dict[str, Action] = {"f": Fold(), "cc": Call(), "pb": BringIn()}


class Replayed(NamedTuple):
    name: str
    status: Status
    record: Record | None = None
    hand: RecordedHand | None = None
    """As far as it was played."""
    stacks: tuple[int, ...] | None = None
    """In the engine's chips, if the hand ended."""
    action: int | None = None
    error: str | None = None
    net: tuple[int, ...] | None = None
    """After the rake, if the hand ended."""
    code: str = ""
    """The kind of error, where it has one."""
    details: Mapping[str, int | str] = MappingProxyType({})
    """With the error's `line`, in a site's file."""
    timeouts: Sequence[int] = ()
    """The places in `answered` of the moves that the house made."""

    @property
    def answered(self) -> Sequence[tuple[int, Prompt]]:
        return self.hand.answered if self.hand else ()

    @property
    def source(self) -> Source:
        return self.record.source if self.record else Source()

    @property
    def players(self) -> tuple[str, ...]:
        return self.record.players if self.record else ()

    @property
    def events(self) -> Sequence[Event]:
        return self.hand.events if self.hand else ()

    @property
    def scale(self) -> int:
        return self.record.scale if self.record else 1

    @property
    def awaited(self) -> tuple[int, WagerPrompt] | None:
        """The seat and the wager at which an unfinished record stops."""
        if self.status == "unfinished" and self.hand:
            for seat, prompt in self.hand.prompts().items():
                if isinstance(prompt, WagerPrompt):
                    return seat, prompt
        return None


class Rerun(NamedTuple):
    """A hand of an exported night."""

    name: str
    status: Status
    players: tuple[str, ...] = ()
    events: Sequence[Event] = ()
    """The engine's own, as far as it came, with no card that the viewer did not see."""
    stacks: tuple[int, ...] | None = None
    """If the hand ended. In a game of points, the points won."""
    action: int | None = None
    """Which of the file's events is illegal, from 1."""
    error: str | None = None
    scale: int = 1
    """A night counts whole chips."""
    stakes: Stakes | None = None
    """In a betting game."""
    source: Source = Source()
    answered: Sequence[tuple[int, Prompt]] = ()
    """Each wager, discard and layout: who was asked, and what."""
    timeouts: Sequence[int] = ()

    @property
    def net(self) -> tuple[int, ...] | None:
        results = (event.net for event in self.events if isinstance(event, Result))
        return next(results, None) if self.stacks else None


Checked: TypeAlias = Replayed | Rerun


def replay_text(text: str, stem: str = "hand") -> Iterator[Replayed]:
    """Plays each hand of a `.phh` or `.phhs` text. A hand outside any table is named `stem`."""
    return starmap(replay, read_tables(text, stem))


def refused(name: str, error: VabankError) -> Replayed:
    """A hand that was cancelled or cut off is no fault of the file's."""
    status: Status = "unfinished" if error.code in ("cancelled", "cut-off") else "unreadable"
    return Replayed(name, status, error=str(error), code=error.code, details=error.details)


def replay(name: str, fields: Fields | Malformed) -> Replayed:
    if isinstance(fields, Malformed):
        return refused(name, fields)
    try:
        record = read_record(fields)
    except VabankError as error:
        return refused(name, error)
    hand = RecordedHand(record.game, record.stacks, record.stakes, any_size=bool(record.unknown_stacks))
    for number, line in enumerate(record.lines, 1):
        try:
            if record.unknown_stacks and line.verb:
                _pass_over_all_ins(hand, record, record.lines[number - 1 :])
            _play(hand, line, record.scale)
        except IllegalAction as error:
            why = f"action {number}, {line.text!r}: {_in_units(error, record)}"
            return Replayed(name, "illegal", record, hand, action=number, error=why)
    if len(hand.contenders()) > 1:
        ends_with_board = record.unknown_stacks and record.lines and record.lines[-1].verb == "db"
        if ends_with_board and all(map(hand.is_known, hand.contenders())):
            _pass_over_all_ins(hand, record, ())
        _muck_unknown_shows(hand, record)
    hand.settle()
    if hand.result is None:
        return Replayed(name, "unfinished", record, hand)
    net, error_text = hand.result.net, None
    if record.winnings:
        paid = paid_in(hand.events, net)
        if won := agreed(paid, record.winnings, None):
            net = tuple(map(sub, won, paid.lost))
        else:
            error_text = misstated(record, paid.won, record.winnings)
    stacks = None if record.unknown_stacks else tuple(map(add, record.stacks, net))
    if record.finishing_stacks not in (None, stacks):
        # A record may leave the rake out of its stacks.
        net = hand.result.net
        stacks = tuple(map(add, record.stacks, net))
    is_right = not error_text and record.finishing_stacks in (None, stacks)
    return Replayed(name, "finished" if is_right else "mismatch", record, hand, stacks, None, error_text, net)


def misstated(record: Record, won: Sequence[int], written: Sequence[int]) -> str:
    told = (
        (name, *map(write_amount, map(record.in_units, both)))
        for name, *both in zip(record.players, won, written, strict=True)
        if any(both)
    )
    return "; ".join(f"{name} wins {ours}, and the file says {theirs}" for name, ours, theirs in told)


def _pass_over_all_ins(hand: RecordedHand, record: Record, coming: Sequence[ActionLine]) -> None:
    """With a stack unknown, the only sign of an all-in is that the player bets no more."""
    while asked := next(iter(hand.prompts().items()), None):
        seat, prompt = asked
        bets_later = any(line.seat == seat and (line.verb in _BARE or line.verb == "cbr") for line in coming)
        if bets_later or seat not in record.unknown_stacks or prompt.kind != "wager":
            return
        hand.go_all_in(seat)


def _muck_unknown_shows(hand: RecordedHand, record: Record) -> None:
    """`sm ????` is a muck. Where all write that, those whose cards are known all the same have the claim."""
    last = {line.seat: line.cards for line in record.lines if line.verb == "sm"}
    hidden = [seat for seat in hand.contenders() if set(last.get(seat) or ()) == {UNKNOWN}]
    if hidden and not (hand.prompts() or hand.due):
        if len(hidden) == len(hand.contenders()):
            claims = [
                seat for seat in hidden if (record.winnings[seat] if record.winnings else hand.is_known(seat))
            ]
            hidden = [seat for seat in hidden if claims and seat not in claims]
        for seat in hidden:
            hand.muck(seat)


def _play(hand: RecordedHand, line: ActionLine, scale: int) -> None:
    _, verb, seat, cards, amount = line
    if verb in _BARE:
        hand.act(seat, _BARE[verb])
    elif verb in ("dh", "db"):
        hand.deal(seat if verb == "dh" else None, cards or ())
    elif verb == "cbr":
        hand.act(seat, RaiseTo(to_chips(amount, scale)))
    elif verb == "sd":
        hand.act(seat, Discard(cards or ()))
    elif cards == ():
        hand.muck(seat)
    elif verb:
        hand.reveal(seat, cards)


def _in_units(error: IllegalAction, record: Record) -> str:
    if error.code != "raise-range":
        return str(error)
    least, most = (write_amount(record.in_units(int(error.details[end]))) for end in ("least", "most"))
    allowed = f"exactly {least}" if least == most else f"at least {least} and at most {most}"
    return f"a bet or raise must be to {allowed}"
