"""Reads the room's messages, and passes over the kinds of event and notice that a later release has added."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from threading import current_thread, main_thread
from typing import get_args, get_type_hints

from pydantic import TypeAdapter, ValidationError
from pydantic_core import from_json, to_json

from vabank.play.events import Event
from vabank.server.updates.messages import Outgoing
from vabank.table.state import News

_OUTGOING: TypeAdapter[Outgoing] = TypeAdapter(Outgoing)
_KINDS = {get_args(get_type_hints(event)["kind"])[0] for event in get_args(Event)}


@contextmanager
def _ctrl_c_put_off() -> Iterator[None]:
    """pydantic drops an interrupt that comes while it looks up a message's type."""
    heard: list[int] = []
    before = signal.signal(signal.SIGINT, lambda number, _: heard.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)
        if heard:
            signal.raise_signal(signal.SIGINT)


def read_message(text: str | bytes) -> Outgoing:
    with _ctrl_c_put_off() if current_thread() is main_thread() else nullcontext():
        try:
            return _OUTGOING.validate_json(text)
        except ValidationError:
            return _OUTGOING.validate_json(_without_unknown_kinds(text))


def _without_unknown_kinds(text: str | bytes) -> bytes:
    message = from_json(text)
    for frame in message.get("frames", ()):
        frame["events"] = [event for event in frame["events"] if event["kind"] in _KINDS]
    message["notices"] = [notice for notice in message.get("notices", ()) if notice["what"] in get_args(News)]
    return to_json(message)
