"""`vabank ofc`: tools for open-face Chinese."""

import json
from dataclasses import asdict
from itertools import zip_longest
from typing import TYPE_CHECKING, Annotated

import typer

from vabank._score_ofc import OpenFaceScore, find_open_face, score_ofc
from vabank.cards import without
from vabank.odds.open_face import Placement, advise_ofc, solve_fantasyland
from vabank.odds.open_face.advice import TRIALS
from vabank.ofc.game import OpenFace
from vabank.play.actions import Layout, parse_layout
from vabank.play.hand import check_chips
from vabank.play.rows import RowScore

if TYPE_CHECKING:
    from rich.console import Console

EXAMPLE = (
    'Example: vabank ofc score ofc-pineapple "QsQd5c / QhQc5d3s2h / 8c8d8hJs3c" '
    '"2c3d6h / 4d4h7c9dJc / TcTdAhKs6c"'
)
SOLVE_EXAMPLE = "Example: vabank ofc solve ofc-pineapple AsAhKsKd9s9h9d7s6c5d4s4h3c2d --stay-value 10"
ADVISE_EXAMPLE = (
    'Example: vabank ofc advise ofc-pineapple Qd8h2c --rows "Qs / 5d5c / 8c8d" --other "Kh / 2d3d / JcJh"'
)
_WAIT = "Working; the first run also compiles, for some seconds"

GameId = Annotated[str, typer.Argument(help="An open-face id from `vabank games`.", show_default=False)]
MiddleStay = Annotated[
    bool | None,
    typer.Option(
        "--middle-stay/--no-middle-stay",
        help="Whether the middle row can stay in Fantasyland. Each variant has its own default.",
        show_default=False,
    ),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]

app = typer.Typer(help="Open-face Chinese poker.", epilog=EXAMPLE, no_args_is_help=True)


@app.command(epilog=EXAMPLE)
def score(
    game: GameId,
    hands: Annotated[
        list[str],
        typer.Argument(help="One to four hands, each in quotes: top / middle / bottom.", show_default=False),
    ],
    middle_stay: MiddleStay = None,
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


@app.command(epilog=SOLVE_EXAMPLE)
def solve(
    game: GameId,
    cards: Annotated[list[str], typer.Argument(help="13 to 17 cards.", show_default=False)],
    stay_value: Annotated[float, typer.Option(help="The points that a stay is worth.")] = 0,
    middle_stay: MiddleStay = None,
    as_json: AsJson = False,
) -> None:
    """Set a Fantasyland for the most royalties."""
    from rich.text import Text

    from vabank.cli.output import console, show_cards

    rules, out = find_open_face(game), console()
    with console(stderr=True).status(_WAIT):
        found = solve_fantasyland(rules, " ".join(cards), stay_value, middle_stay=middle_stay)
    if as_json:
        print(json.dumps({"game": rules.id, "layout": found.layout, **asdict(found)}))
        return
    verdict = f"royalties {found.royalties}; {'stays' if found.stays else 'does not stay'} in Fantasyland"
    out.print(Text.assemble((rules.name, "bold"), ": ", "every layout fouls" if found.fouled else verdict))
    _print_rows(out, rules, found.rows, score_ofc(rules, [found.rows]).rows[0])
    if found.thrown:
        out.print(Text.assemble("  thrown  ", show_cards(found.thrown, out)))


@app.command(epilog=ADVISE_EXAMPLE)
def advise(
    game: GameId,
    cards: Annotated[list[str], typer.Argument(help="This turn's new cards.", show_default=False)],
    rows: Annotated[
        str, typer.Option("--rows", "-r", help="Yours so far: top / middle / bottom.", show_default=False)
    ] = "",
    others: Annotated[
        list[str] | None,
        typer.Option(
            "--other",
            "-o",
            help="An opponent's rows, or their Fantasyland's number of cards. Repeat for each.",
        ),
    ] = None,
    dead: Annotated[str, typer.Option("--dead", "-d", help="Cards thrown earlier.", show_default=False)] = "",
    trials: Annotated[int, typer.Option("--trials", "-n", help="Play the best out so many times.")] = TRIALS,
    seed: Annotated[int | None, typer.Option(help="Makes the figures repeatable.")] = None,
    show: Annotated[int, typer.Option(help="How many placements to list.")] = 10,
    middle_stay: MiddleStay = None,
    as_json: AsJson = False,
) -> None:
    """Rank the ways to play a turn by the points to expect."""
    from vabank.cli.output import console

    rules, most = find_open_face(game), check_chips("--show", show)
    theirs = [int(text) if text.strip().isdecimal() and len(text) < 9 else text for text in others or ()]
    with console(stderr=True).status(_WAIT):
        found = advise_ofc(
            rules,
            rows,
            " ".join(cards),
            others=theirs,
            dead=dead,
            trials=trials,
            seed=seed,
            middle_stay=middle_stay,
        )
    if as_json:
        listed = [{"layout": placement.layout, **asdict(placement)} for placement in found[:most]]
        print(json.dumps({"game": rules.id, "placements": listed}))
        return
    out = console()
    out.print(rules.name, style="bold")
    _print_placements(out, rules, parse_layout(rows), found[:most])
    against = "" if theirs else " against one opponent with no cards yet"
    out.print(f"{len(found[:most])} of {len(found)} placements, by the points{against}.", soft_wrap=True)
    error = "± is one standard error" if any(each.error for each in found) else "nothing was sampled"
    out.print(f"The points include what a Fantasyland goes on to win; {error}.", soft_wrap=True)


def _print_placements(out: "Console", game: OpenFace, before: Layout, found: list[Placement]) -> None:
    """Only the new cards are shown, so that a line fits."""
    from rich.table import Column, Table

    from vabank.cli.output import show_cards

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


def _print_hand(out: "Console", game: OpenFace, found: OpenFaceScore, seat: int, layout: Layout) -> None:
    from rich.text import Text

    notes = ["foul" if found.fouled[seat] else f"royalties {found.royalties[seat]}"]
    if cards := found.fantasyland[seat]:
        notes.append(f"earns a Fantasyland of {cards} cards")
    if found.stays[seat]:
        notes.append("would stay in Fantasyland")
    out.print(Text.assemble((f"\nHand {seat + 1}", "bold"), ": ", "; ".join(notes)), soft_wrap=True)
    _print_rows(out, game, layout, found.rows[seat])


def _print_rows(out: "Console", game: OpenFace, layout: Layout, scores: tuple[RowScore, ...]) -> None:
    from rich.table import Table
    from rich.text import Text

    from vabank.cli.output import show_cards

    table = Table.grid(padding=(0, 2))
    for rules, row, scored in zip(game.rows, layout, scores, strict=True):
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
