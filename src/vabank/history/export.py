"""A night as a file, in each format that vabank writes."""

from collections.abc import Callable
from typing import Literal, NamedTuple, TypeAlias

from vabank.errors import Impossible
from vabank.history.night import Night, SeenHand, write_night
from vabank.history.phh_writer import write_phh
from vabank.history.pokerstars_names import plain_names
from vabank.history.pokerstars_writer import write_stars
from vabank.history.seen_hands import Unsayable

Format: TypeAlias = Literal["phh", "pokerstars", "json"]


class Exported(NamedTuple):
    text: str
    suffix: str
    left_out: dict[int, Unsayable]
    """By the hand's number."""


def export(night: Night, form: Format) -> Exported:
    """Leaves out each hand that the format cannot tell truly, and refuses if that is all of them."""
    if not night.hands:
        raise Impossible("no hand has been finished yet", "cannot-export", format=form, reason="no-hands")
    if form == "json":
        return Exported(write_night(night), "json", {})
    if form == "phh":
        written, left_out = _each(night, form, lambda hand: write_phh(night.table, hand))
        if len(night.hands) == 1:
            return Exported(written[night.hands[0].number], "phh", {})
        tables = [f"[{number}]\n{text}" for number, text in written.items()]
        return Exported("\n".join([*_notes(left_out), *tables]), "phhs", left_out)
    names = plain_names(night.hands)
    written, left_out = _each(night, form, lambda hand: write_stars(night.table, hand, names))
    # The format has no comments, and a tracker knows a file by how it begins.
    return Exported(
        "".join(f"{text}\n\n\n" for text in (*written.values(), *_notes(left_out))), "txt", left_out
    )


def _each(
    night: Night, form: Format, write: Callable[[SeenHand], str]
) -> tuple[dict[int, str], dict[int, Unsayable]]:
    written, left_out = {}, {}
    for hand in night.hands:
        try:
            written[hand.number] = write(hand)
        except Unsayable as why:
            left_out[hand.number] = why
    if not written:
        number, first = next(iter(left_out.items()))
        others = " The other hands do not fit either." * (len(left_out) > 1)
        message = f"hand {number} cannot be written: {first}.{others} JSON can hold any hand"
        raise Impossible(message, "cannot-export", format=form, reason=first.code)
    return written, left_out


def _notes(left_out: dict[int, Unsayable]) -> list[str]:
    notes = "".join(f"# Hand {number} is left out: {why}.\n" for number, why in left_out.items())
    return [notes] if notes else []
