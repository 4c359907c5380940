"""Open-face scores, solutions and advice, laid out for people."""

from itertools import zip_longest

from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from vabank._score_ofc import OpenFaceScore, score_ofc
from vabank.cards import without
from vabank.cli.output import console, show_cards
from vabank.odds.open_face import Placement, Solution
from vabank.ofc.game import OpenFace
from vabank.play.actions import Layout
from vabank.play.rows import RowScore


def print_score(game: OpenFace, layouts: list[Layout], found: OpenFaceScore) -> None:
    out = console()
    out.print(game.name, style="bold")
    for seat, layout in enumerate(layouts):
        _print_hand(out, game, found, seat, layout)
    if found.pairs:
        _print_pairs(out, game, found)


def print_solution(game: OpenFace, found: Solution) -> None:
    out = console()
    verdict = f"royalties {found.royalties}; {'stays' if found.stays else 'does not stay'} in Fantasyland"
    out.print(Text.assemble((game.name, "bold"), ": ", "every layout fouls" if found.fouled else verdict))
    _print_rows(out, game, found.rows, score_ofc(game, [found.rows]).rows[0])
    if found.thrown:
        out.print(Text.assemble("  thrown  ", show_cards(found.thrown, out)))


def print_advice(game: OpenFace, before: Layout, found: list[Placement], most: int, opposed: bool) -> None:
    out = console()
    out.print(game.name, style="bold")
    _print_placements(out, game, before, found[:most])
    against = "" if opposed else " against one opponent with no cards yet"
    out.print(f"{len(found[:most])} of {len(found)} placements, by the points{against}.", soft_wrap=True)
    error = "± is one standard error" if any(each.error for each in found) else "nothing was sampled"
    out.print(f"The points include what a Fantasyland goes on to win; {error}.", soft_wrap=True)


def _print_placements(out: Console, game: OpenFace, before: Layout, found: list[Placement]) -> None:
    """Only the new cards are shown, so that a line fits."""
    throws = any(each.thrown for each in found)
    places = [*(row.name.capitalize() for row in game.rows), *["Throw"] * throws]
    figures = [Column(name, justify="right") for name in ("Points", "±", "Foul", "Fantasy", "Royalties")]
    table = Table(*places, *figures, box=None, pad_edge=False)
    for each in found:
        gained = [without(row, old) for row, old in zip_longest(each.rows, before, fillvalue=())]
        cards = [show_cards(some, out) for some in (*gained, *[each.thrown] * throws)]
        chances = f"{each.foul:.1%}", f"{each.fantasyland:.1%}"
        table.add_row(*cards, f"{each.points:+.2f}", f"{each.error:.2f}", *chances, f"{each.royalties:.2f}")
    out.print(table)


def _print_hand(out: Console, game: OpenFace, found: OpenFaceScore, seat: int, layout: Layout) -> None:
    notes = ["foul" if found.fouled[seat] else f"royalties {found.royalties[seat]}"]
    if cards := found.fantasyland[seat]:
        notes.append(f"earns a Fantasyland of {cards} cards")
    if found.stays[seat]:
        notes.append("would stay in Fantasyland")
    out.print(Text.assemble((f"\nHand {seat + 1}", "bold"), ": ", "; ".join(notes)), soft_wrap=True)
    _print_rows(out, game, layout, found.rows[seat])


def _print_rows(out: Console, game: OpenFace, layout: Layout, scores: tuple[RowScore, ...]) -> None:
    table = Table.grid(padding=(0, 2))
    for rules, row, scored in zip(game.rows, layout, scores, strict=True):
        name = Text(str(scored.made))
        if scored.jokers:
            jokers = "jokers" if len(scored.jokers) > 1 else "joker"
            name = Text.assemble(name, f" ({jokers} as ", show_cards(scored.jokers, out), ")")
        if foul := scored.foul:
            name.append(f", which beats the {foul.beats}" if foul.beats else ", which does not qualify")
        table.add_row(f"  {rules.name}", show_cards(row, out), name, _signed(scored.royalty, zero=""))
    out.print(table)


def _print_pairs(out: Console, game: OpenFace, found: OpenFaceScore) -> None:
    items = (*(row.name.capitalize() for row in game.rows), "Scoop", "Royalties", "Points")
    table = Table("Hand", *(Column(item, justify="right") for item in items), box=None, pad_edge=False)
    for pair in found.pairs:
        assert pair.against is not None
        numbers = (*pair.rows, pair.scoop, pair.royalties, pair.points)
        table.add_row(f"{pair.seat + 1} against {pair.against + 1}", *map(_signed, numbers))
    out.print()
    out.print(table)
    totals = (f"hand {seat} {_signed(points)}" for seat, points in enumerate(found.points, 1))
    out.print(f"\nTotal: {', '.join(totals)}", style="bold", soft_wrap=True)


def _signed(number: int, zero: str = "0") -> str:
    return f"{number:+}" if number else zero
