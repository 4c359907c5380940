"""`vabank ofc`: tools for open-face Chinese."""

from typing import TYPE_CHECKING, Annotated

import typer

from vabank._score_ofc import OpenFaceScore, find_open_face, score_ofc
from vabank.ofc.game import OpenFace
from vabank.play.actions import Layout, parse_layout

if TYPE_CHECKING:
    from rich.console import Console

EXAMPLE = (
    'Example: vabank ofc score ofc-pineapple "QsQd5c / QhQc5d3s2h / 8c8d8hJs3c" '
    '"2c3d6h / 4d4h7c9dJc / TcTdAhKs6c"'
)

app = typer.Typer(help="Open-face Chinese poker.", epilog=EXAMPLE, no_args_is_help=True)


@app.callback()
def _group() -> None:
    """Without a callback, Typer would run a lone command in place of its group."""


@app.command(epilog=EXAMPLE)
def score(
    game: Annotated[str, typer.Argument(help="An open-face id from `vabank games`.", show_default=False)],
    hands: Annotated[
        list[str],
        typer.Argument(help="One to four hands, each in quotes: top / middle / bottom.", show_default=False),
    ],
    middle_stay: Annotated[
        bool | None,
        typer.Option(
            "--middle-stay/--no-middle-stay",
            help="Whether the middle row can stay in Fantasyland. Each variant has its own default.",
            show_default=False,
        ),
    ] = None,
) -> None:
    """Score finished hands against each other, row by row."""
    from vabank.cli.output import console

    rules = find_open_face(game)
    found, out = score_ofc(rules, hands, middle_stay=middle_stay), console()
    out.print(rules.name, style="bold")
    for seat, hand in enumerate(hands):
        _print_hand(out, rules, found, seat, parse_layout(hand))
    if found.pairs:
        _print_pairs(out, rules, found)


def _print_hand(out: "Console", game: OpenFace, found: OpenFaceScore, seat: int, layout: Layout) -> None:
    from rich.table import Table
    from rich.text import Text

    from vabank.cli.output import show_cards

    notes = ["foul" if found.fouled[seat] else f"royalties {found.royalties[seat]}"]
    if cards := found.fantasyland[seat]:
        notes.append(f"earns a Fantasyland of {cards} cards")
    if found.stays[seat]:
        notes.append("would stay in Fantasyland")
    out.print(Text.assemble((f"\nHand {seat + 1}", "bold"), ": ", "; ".join(notes)), soft_wrap=True)
    table = Table.grid(padding=(0, 2))
    for rules, row, scored in zip(game.rows, layout, found.rows[seat], strict=True):
        name = Text(str(scored.made))
        if scored.jokers:
            jokers = "jokers" if len(scored.jokers) > 1 else "joker"
            name = Text.assemble(name, f" ({jokers} as ", show_cards(scored.jokers, out), ")")
        table.add_row(f"  {rules.name}", show_cards(row, out), name, _signed(scored.royalty, zero=""))
    out.print(table)


def _print_pairs(out: "Console", game: OpenFace, found: OpenFaceScore) -> None:
    from rich.table import Column, Table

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
