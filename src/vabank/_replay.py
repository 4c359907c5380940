"""`vabank.replay`: recorded hands, played through the engine."""

import io
import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from vabank.errors import Impossible
from vabank.history.amounts import Amount, to_units
from vabank.history.replay import Checked, Status
from vabank.history.text import check_encoding
from vabank.play.events import Event

_FILE_NAME = re.compile(r"[^\n=]*\.(phhs?|json|txt|csv|ohh|zip)", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Replay:
    name: str
    status: Status
    players: tuple[str, ...]
    stacks: tuple[Amount, ...] | None
    """If the hand ended: in the file's units, unless the file does not know them."""
    action: int | None
    """Which one is illegal, from 1."""
    error: str | None
    events: list[Event] = field(repr=False)
    """As far as the hand was played. Their amounts are whole chips."""
    scale: int = field(repr=False)
    """How many chips make one of the file's units: 100 where it counts cents."""
    net: tuple[Amount, ...] | None = None
    """If the hand ended: what each player won, after the rake."""
    rake: Amount | None = None


def replay(history: str | bytes, *, encoding: str | None = None) -> Iterator[Replay]:
    """Plays each hand in the content of a hand history, or of a zip of them, and goes on past a bad one.

    The encoding of bytes is detected, unless it is given.
    """
    if isinstance(history, str) and not _FILE_NAME.fullmatch(history):
        history, encoding = history.encode(errors="replace"), "utf-8"
    if not isinstance(history, bytes):
        raise Impossible(
            f"replay takes a file's content, such as Path(...).read_bytes(), not {history!r:.80}"
        )
    check_encoding(encoding)

    # Only now, since the other sites' readers would slow down every `import vabank`.
    from vabank.history.files import hands_in

    return (_told(found.play()) for found in hands_in(io.BytesIO(history), "hand", encoding))


def _told(hand: Checked) -> Replay:
    stacks, net = (
        None if chips is None else tuple(to_units(each, hand.scale) for each in chips)
        for chips in (hand.stacks, hand.net)
    )
    rake = None if hand.net is None else to_units(-sum(hand.net), hand.scale)
    events = list(hand.events)
    return Replay(
        hand.name, hand.status, hand.players, stacks, hand.action, hand.error, events, hand.scale, net, rake
    )
