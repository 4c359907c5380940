"""A hand's events, told for people a line at a time."""

from collections.abc import Callable, Iterable, Sequence

from rich.console import Console
from rich.text import Text

from vabank.cards import UNKNOWN, Card
from vabank.cli.output import plain, show_cards
from vabank.games import find_game
from vabank.play import events as e
from vabank.play.actions import Layout
from vabank.play.view import View

_LONGEST_NAME = 100
"""A name is said on each line, so a file could otherwise ask for the square of its size."""
_BETS = {"bet": "bets", "raise": "raises to", "complete": "completes to"}
_AGAINST_HOUSE = {1: "beats the house", 0: "pushes", -1: "loses to the house"}


class Teller:
    def __init__(self, names: Sequence[str], chips: Callable[[int], str], out: Console) -> None:
        self._names, self._chips, self._out = [plain(name[:_LONGEST_NAME]) for name in names], chips, out
        self._view = View(None)
        self._lines: list[Text] = []

    def tell(self, events: Iterable[e.Event]) -> list[Text]:
        for event in _shows_first(events):
            self._view.know(event)
            self._tell_cards(event)
            self._tell_chips(event)
            self._tell_rows(event)
        return self._lines

    def _tell_cards(self, event: e.Event) -> None:
        view = self._view
        match event:
            case e.StreetBegan(street):
                name = street.replace("-", " ").capitalize()
                name += " street" * (find_game(view.game).family == "stud")
                pot = f"  pot {self._chips(view.pot)}" * bool(view.limit)
                self._lines.append(Text.assemble((name, "bold underline"), (pot, "dim")))
            case e.Dealt(seat, down, up) if set(down + up) != {UNKNOWN}:
                facing = Text.assemble(" and " * bool(down), self._cards(up), " up") if up else ""
                self._says(seat, "is dealt ", self._cards(down), facing)
            case e.BoardDealt(_, run):
                self._lines.append(
                    Text.assemble("  Second board " if run else "  Board ", self._cards(view.boards[run]))
                )
            case e.Rabbit(seat, cards):
                self._says(seat, "sees what would have come: ", self._cards(cards))
            case e.Discarded(seat, cards, _):
                self._says(seat, *(("throws ", self._cards(cards)) if cards else ("stands pat",)))
            case e.Reshuffled():
                self._lines.append(Text("  The discards are shuffled into the deck"))
            case e.Chose(seat, _, option):
                self._says(seat, f"wants to run it {option}")
            case e.Shown(seat, cards) if cards:
                self._says(seat, "shows ", self._cards(cards))
            case e.Mucked(seat):
                self._says(seat, "mucks")

    def _tell_chips(self, event: e.Event) -> None:
        match event:
            case e.Posted(seat, "stake", amount):
                self._pays(seat, f"stakes {self._chips(amount)}")
            case e.Posted(seat, "post", amount):
                self._pays(seat, f"posts a live blind, {self._chips(amount)}")
            case e.Posted(seat, what, amount):
                self._pays(seat, f"posts the {what.replace('-blind', ' blind')}, {self._chips(amount)}")
            case e.Folded(seat):
                self._says(seat, "folds")
            case e.Called(seat, amount):
                self._pays(seat, f"calls {self._chips(amount)}" if amount else "checks")
            case e.Raised(seat, to, how):
                self._pays(seat, f"{_BETS[how]} {self._chips(to)}")
            case e.Returned(seat, amount) if not self._view.house:
                self._says(seat, f"takes back {self._chips(amount)}, uncalled")
            case e.Bounty(seat, net):
                self._says(seat, f"collects {self._chips(net[seat])} for winning with 7-2")
            case e.Awarded(_, shares, _, _):
                if len(self._view.awards) == 1:
                    self._lines.append(Text("Result", "bold underline"))
                for share in shares:
                    self._says(
                        share.seat, Text(f"wins {self._chips(share.amount)}", "bold"), self._source(event)
                    )
                    if share.made:
                        self._lines[-1] += Text(f" with {share.made}: ") + self._cards(share.made.cards)

    def _tell_rows(self, event: e.Event) -> None:
        match event:
            case e.RowsLaid(fantasyland=at_once):
                for seat, cards in enumerate(at_once):
                    if cards:
                        self._says(seat, f"is in Fantasyland, with {cards} cards")
            case e.Placed(seat, rows) if any(UNKNOWN in row for row in rows):
                self._says(seat, f"sets {sum(map(len, rows))} cards face down")
            case e.Placed(seat, rows):
                self._says(seat, "sets ", self._layout(rows))
            case e.Scored():
                self._score(event)
            case e.Settled(seat, None):
                commission = f", after a commission of {self._chips(event.commission)}" * bool(
                    event.commission
                )
                chips = f": {self._signed(event.chips)}" * bool(event.points)
                self._says(seat, Text(_AGAINST_HOUSE[event.points] + chips, "bold"), commission)
            case e.Settled(seat, int(against)):
                parts = {
                    "rows": event.points - event.scoop - event.royalties,
                    "scoop": event.scoop,
                    "royalties": event.royalties,
                }
                how = ", ".join(f"{name} {points:+}" for name, points in parts.items() if points)
                chips = f"; {self._signed(event.chips)} in chips" * (not self._view.for_points)
                points = Text(f"{event.points:+} point{'s' * (abs(event.points) != 1)}", "bold")
                short = ", as a stack is short" * event.capped
                self._says(
                    seat, f"against {self._name(against)}: ", points, f" ({how})" * bool(how), chips, short
                )

    def _score(self, scored: e.Scored) -> None:
        view = self._view
        holder = view.house if scored.seat is None else view.seats[scored.seat]
        assert holder is not None
        earned = f"earns a Fantasyland of {scored.fantasyland} cards with" * bool(scored.fantasyland)
        self._says(scored.seat, "fouls with" if scored.fouled else earned or "has")
        for row, cards, score in zip(view.rows, holder.rows, scored.rows, strict=True):
            royalty = f", royalty {score.royalty}" * bool(score.royalty and not scored.fouled)
            self._lines.append(
                Text.assemble(f"    {row.name:<7}", self._cards(cards), f"  {score.made}{royalty}")
            )

    def _layout(self, rows: Layout) -> Text:
        named = zip(self._view.rows, rows, strict=True)
        return Text(", ").join(
            Text.assemble(f"{row.name} ", self._cards(cards)) for row, cards in named if cards
        )

    def _source(self, award: e.Awarded) -> str:
        parts = [f"side pot {award.pot}" if award.pot else "main pot"] * (len(self._view.pots) > 1)
        parts += ["second board" if award.run else "first board"] * (len(self._view.boards) > 1)
        parts += [f"{award.half} half"] * bool(award.half)
        return f" ({', '.join(parts)})" if parts else ""

    def _says(self, seat: int | None, *words: str | Text) -> None:
        self._lines.append(Text.assemble(f"  {self._name(seat)} ", *words))

    def _pays(self, seat: int, words: str) -> None:
        self._says(seat, words, Text(" and is all-in" * (not self._view.seats[seat].stack), "bold"))

    def _name(self, seat: int | None) -> str:
        return "The house" if seat is None else self._names[seat]

    def _signed(self, chips: int) -> str:
        return ("-" if chips < 0 else "+") + self._chips(abs(chips))

    def _cards(self, cards: Iterable[Card]) -> Text:
        return show_cards(cards, self._out)


def _shows_first(events: Iterable[e.Event]) -> list[e.Event]:
    """The engine begins a street before it is dealt, but all-in hands were turned up on the one before."""
    told: list[e.Event] = []
    for event in events:
        early = isinstance(event, e.Shown | e.Mucked) and isinstance(told[-1], e.StreetBegan)
        told.insert(len(told) - early, event)
    return told
