"""`vabank ofc`: tools for open-face Chinese."""

import json
from dataclasses import asdict
from typing import Annotated

import typer

from vabank._score_ofc import score_ofc
from vabank.cli.arguments import AsJson, Seed, minding_spaces
from vabank.games import find_open_face
from vabank.odds.open_face import advise_ofc, solve_fantasyland
from vabank.odds.open_face.advice import TRIALS
from vabank.play.actions import parse_layout
from vabank.play.checks import (
    check_whole,
)

EXAMPLE = 'Example: vabank ofc score ofc-pineapple "QsQd5c / QhQc5d3s2h / 8c8d8hJs3c"'
SOLVE_EXAMPLE = "Example: vabank ofc solve ofc-pineapple AsAhKsKd9s9h9d7s6c5d4s4h3c2d"
ADVISE_EXAMPLE = 'Example: vabank ofc advise ofc-pineapple Qd8h2c --rows "Qs / 5d5c / 8c8d"'

Variant = Annotated[str, typer.Argument(help="An open-face id from `vabank games`.", show_default=False)]
MiddleStay = Annotated[
    bool | None,
    typer.Option(
        "--middle-stay/--no-middle-stay",
        help="Whether the middle row can stay in Fantasyland. Each variant has its own default.",
        show_default=False,
    ),
]

app = typer.Typer(help="Open-face Chinese poker.", epilog=EXAMPLE, no_args_is_help=True)


@app.command(epilog=EXAMPLE)
def score(
    game: Variant,
    hands: Annotated[
        list[str],
        typer.Argument(help="One to four hands, each in quotes: top / middle / bottom.", show_default=False),
    ],
    middle_stay: MiddleStay = None,
) -> None:
    """Score finished hands against each other, row by row."""
    from vabank.cli.ofc_tables import print_score

    rules = find_open_face(game)
    with minding_spaces(hands):
        found = score_ofc(rules, hands, middle_stay=middle_stay)
    print_score(rules, [parse_layout(hand) for hand in hands], found)


@app.command(epilog=SOLVE_EXAMPLE)
def solve(
    game: Variant,
    cards: Annotated[list[str], typer.Argument(help="13 to 17 cards.", show_default=False)],
    stay_value: Annotated[float, typer.Option(help="The points that a stay is worth.")] = 0,
    middle_stay: MiddleStay = None,
    as_json: AsJson = False,
) -> None:
    """Set a Fantasyland for the most royalties."""
    from vabank.cli.ofc_tables import print_solution
    from vabank.cli.output import compiling

    rules = find_open_face(game)
    with compiling():
        found = solve_fantasyland(rules, " ".join(cards), stay_value=stay_value, middle_stay=middle_stay)
    if as_json:
        print(json.dumps({"game": rules.id, "layout": found.layout, **asdict(found)}))
    else:
        print_solution(rules, found)


@app.command(epilog=ADVISE_EXAMPLE)
def advise(
    game: Variant,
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
    seed: Seed = None,
    show: Annotated[int, typer.Option(help="How many placements to list.")] = 10,
    middle_stay: MiddleStay = None,
    as_json: AsJson = False,
) -> None:
    """Rank the ways to play a turn by the points to expect."""
    from vabank.cli.ofc_tables import print_advice
    from vabank.cli.output import compiling

    rules, most = find_open_face(game), check_whole("--show", show)
    theirs = [int(text) if text.strip().isdecimal() and len(text) < 9 else text for text in others or ()]
    with compiling():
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
    else:
        print_advice(rules, parse_layout(rows), found, most, opposed=bool(theirs))
