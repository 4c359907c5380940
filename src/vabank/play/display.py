"""A view as text, and as HTML for a notebook."""

from collections.abc import Collection, Iterator, Sequence
from html import escape
from typing import NamedTuple

from vabank.cards import JOKER, UNKNOWN, Card
from vabank.play.view import SeatView, View

_SUITS = {"c": ("♣", "#15803d"), "d": ("♦", "#1d4ed8"), "h": ("♥", "#c81e1e"), "s": ("♠", "#111")}
_CARD = (
    '<span style="display:inline-block;box-sizing:border-box;width:2.5em;margin:1px;padding:.55em 0;'
    'border:1px solid #888;border-radius:4px;text-align:center;font-weight:bold;{}">{}</span>'
)


class _Line(NamedTuple):
    name: str
    groups: Sequence[Sequence[Card]]
    note: str = ""


def as_text(view: View, to_act: Collection[int] = ()) -> str:
    lines = [
        (name, " / ".join(" ".join(cards) or "-" for cards in groups), note)
        for name, groups, note in _lines(view, to_act)
    ]
    width = max(len(cards) for _, cards, note in lines if note)
    return "\n".join(
        [_title(view), *(f"{name:<7} {cards:<{width}}  {note}".rstrip() for name, cards, note in lines)]
    )


def as_html(view: View, to_act: Collection[int] = ()) -> str:
    rows = "".join(
        f'<tr><th style="white-space:nowrap">{name}</th><td style="text-align:left">'
        + "<br>".join("".join(map(_card, cards)) or "–" for cards in groups)
        + f'</td><td style="text-align:left">{escape(note)}</td></tr>'
        for name, groups, note in _lines(view, to_act)
    )
    return f"<table><caption>{escape(_title(view))}</caption>{rows}</table>"


def _title(view: View) -> str:
    pot = f", pot {view.pot}" if view.pot else ""
    return f"{view.game}, {'over' if view.result else view.street}{pot}"


def _lines(view: View, to_act: Collection[int]) -> Iterator[_Line]:
    yield from (_Line("board", [board]) for board in view.boards if board)
    if view.house and (view.house.down or any(view.house.rows)):
        yield _Line("house", [view.house.down] if view.house.down else view.house.rows)
    for seat, player in enumerate(view.seats):
        notes = ", ".join(_notes(view, seat, player)) + ", to act" * (seat in to_act)
        if any(player.rows):
            yield _Line(f"seat {seat}", player.rows, notes)
            yield from [_Line("to set", [player.down])] * bool(player.down)
        else:
            yield _Line(f"seat {seat}", [cards for cards in (player.down, player.up) if cards], notes)


def _notes(view: View, seat: int, player: SeatView) -> Iterator[str]:
    yield f"points {player.points}" if view.for_points else f"stack {player.stack}"
    if player.bet:
        yield f"bet {player.bet}"
    if player.drew:
        yield f"drew {' '.join(map(str, player.drew))}"
    if player.out:
        yield "mucked" if player.last == "muck" else "folded"
    if player.score and player.score.fouled:
        yield "foul"
    if view.result and not view.for_points:
        yield f"net {view.result.net[seat]:+}"


def _card(card: Card) -> str:
    if card == UNKNOWN:
        return _CARD.format("background:#51658c;color:#fff", "?")
    if card == JOKER:
        return _CARD.format("background:#fff;color:#86198f", JOKER)
    sign, colour = _SUITS[card[1]]
    return _CARD.format(f"background:#fff;color:{colour}", card[0].replace("T", "10") + sign)
