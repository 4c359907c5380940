"""What a viewer knows, as short text for the keys of a table of strategies."""

from collections.abc import Iterable

from vabank.cards import INDEX, Card
from vabank.play import events as e
from vabank.play.actions import Layout


def key_of(seat: int | None, events: Iterable[e.Event]) -> str:
    """Leaves out what follows from the rest, such as the pots, and the order of cards dealt together."""
    return " ".join(["*" if seat is None else str(seat), *filter(None, map(_word, events))])


def _word(event: e.Event) -> str:
    match event:
        case e.Called(seat):
            return f"{seat}c"
        case e.Raised(seat, to):
            return f"{seat}r{to}"
        case e.Folded(seat):
            return f"{seat}f"
        case e.Dealt(seat, down, up):
            return f"{seat}:{_cards(down)}{'+' * bool(up)}{_cards(up)}"
        case e.BoardDealt(cards) | e.HouseDealt(cards):
            return f"/{_cards(cards)}"
        case e.Posted(seat, what, amount):
            return f"{seat}{what}{amount}"
        case e.Discarded(seat, cards):
            return f"{seat}d{_cards(cards)}"
        case e.Placed(seat, rows):
            return f"{seat}p{_rows(rows)}"
        case e.Shown(seat, cards):
            return f"{seat}s{_cards(cards)}"
        case e.RowsShown(owner, rows):
            return f"{'' if owner is None else owner}s{_rows(rows)}"
        case e.Rabbit(_, cards):
            return f"~{_cards(cards)}"
        case e.RanTwice(double=True):
            return "double"
        case e.Mucked(seat):
            return f"{seat}m"
        case e.Chose(seat, _, option):
            return f"{seat}{option}"
        case e.Started(game, stacks, limit, unit):
            return f"{game}{f'/{limit}' if limit else ''}/{unit} {','.join(map(str, stacks))}"
        case e.RowsLaid(streak=streak, middle_stay=middle_stay, new_entries=new_entries) if streak:
            return f"{','.join(map(str, streak))}/{middle_stay:d}{new_entries:d}"
    return ""


def _cards(cards: Iterable[Card]) -> str:
    return "".join(sorted(cards, key=lambda card: -INDEX.get(card, -1)))


def _rows(rows: Layout) -> str:
    return "/".join(map(_cards, rows))
