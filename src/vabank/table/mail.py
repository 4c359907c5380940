"""Messages that any table takes, whatever its format. Their fields are part of the stored format."""

from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, Literal, TypeAlias, cast

from pydantic import TypeAdapter

from vabank.table.state import BY_KIND, MailBody, Person


@dataclass(frozen=True, slots=True)
class EndNow:
    """A hand in play is called off."""

    kind: Literal["end-now"] = "end-now"


@dataclass(frozen=True, slots=True)
class Forget:
    """The person has deleted their data."""

    person: Person
    kind: Literal["forget"] = "forget"


@dataclass(frozen=True, slots=True)
class Expel:
    """The person may no longer come to this table."""

    person: Person
    kind: Literal["expel"] = "expel"


@dataclass(frozen=True, slots=True)
class PlayAgain:
    table: str
    kind: Literal["play-again"] = "play-again"


RoomMail: TypeAlias = Annotated[EndNow | Forget | Expel | PlayAgain, BY_KIND]
_ROOM_KINDS = ("end-now", "forget", "expel", "play-again")


def body_of(message: object) -> MailBody:
    body: MailBody = _adapter(cast(Any, type(message))).dump_python(message, mode="json")
    return body


def message_in(body: MailBody, kinds: Any) -> Any:  # noqa: ANN401
    """`kinds` is the union of the messages that the recipient takes."""
    return _adapter(kinds).validate_python(body)


def room_mail_in(body: MailBody) -> RoomMail | None:
    return message_in(body, RoomMail) if body.get("kind") in _ROOM_KINDS else None


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:  # noqa: ANN401
    return TypeAdapter(kind)
