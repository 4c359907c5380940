"""`vabank odds`: each hand's share of the pot."""

import json
from dataclasses import asdict
from typing import Annotated

import typer

from vabank.betting.game import Betting
from vabank.cards import parse_cards, without
from vabank.cli.arguments import AsJson, Board, GameId, Seed, is_split, minding_spaces
from vabank.games import find_game
from vabank.odds import Equity, equity
from vabank.odds.question import read_question

EXAMPLE = "Example: vabank odds holdem AhKh TT+,AKs random --board Qh7h2c"


def odds(
    game: GameId,
    hands: Annotated[
        list[str],
        typer.Argument(
            help="Each player's known cards (in a draw, those held), `random`, or a range like TT+,AKs.",
            show_default=False,
        ),
    ],
    board: Board = "",
    second_board: Annotated[str | None, typer.Option(help="That of a double board.")] = None,
    dead: Annotated[str, typer.Option("--dead", "-d", help="Cards out of play.", show_default=False)] = "",
    trials: Annotated[int | None, typer.Option("--trials", "-n", help="Sample so many deals.")] = None,
    exact: Annotated[bool, typer.Option("--exact", help="Count every deal, however long it takes.")] = False,
    draws: Annotated[int, typer.Option(help="The draws to come.")] = 1,
    keep: Annotated[str | None, typer.Option(help="The highest rank kept between draws: 8, or 7,8.")] = None,
    pat: Annotated[str | None, typer.Option(help="The highest rank that a made hand stands on.")] = None,
    threads: Annotated[int | None, typer.Option(help="All cores, unless given.")] = None,
    seed: Seed = None,
    as_json: AsJson = False,
) -> None:
    """Work out each hand's share of the pot."""
    from vabank.cli.output import compiling

    with minding_spaces(hands), compiling():
        found = equity(
            game,
            hands,
            board,
            second_board=second_board,
            dead=dead,
            trials=trials,
            threads=threads,
            exact=exact or None,
            seed=seed,
            draws=draws,
            keep=_each(keep),
            pat=_each(pat),
        )
    if as_json:
        print(json.dumps({"game": find_game(game).id, **asdict(found)}))
    else:
        _show(found, game, hands, board, second_board, dead)


def _each(ranks: str | None) -> list[str] | str | None:
    return ranks.split(",") if ranks and "," in ranks else ranks


def _show(
    found: Equity, game: str, hands: list[str], board: str, second_board: str | None, dead: str
) -> None:
    from rich.table import Table
    from rich.text import Text

    from vabank.cli.output import console, plain, show_cards

    asked, out = read_question(game, hands, board, dead), console()
    title = Text.assemble((asked.game.name, "bold"), "  ", show_cards(parse_cards(board), out))
    if second_board:
        title = Text.assemble(title, " and ", show_cards(parse_cards(second_board), out))
    out.print(Text.assemble(title, "  dead: ", show_cards(asked.dead, out)) if asked.dead else title)
    columns = {"Equity": found.shares} | ({} if found.exact else {"±": found.error})
    if isinstance(asked.game, Betting) and len(asked.game.awards) > 1:
        first, second = (award.ranking.half for award in asked.game.awards)
        columns |= {"Scoop": found.scoop, f"Win {first}": found.win, f"Tie {first}": found.tie}
        columns[second.capitalize()] = found.low
    else:
        columns |= {"Win": found.win, "Tie": found.tie}
    table = Table(box=None, pad_edge=False)
    table.add_column("Hand", overflow="fold")
    for name in columns:
        table.add_column(name, justify="right", no_wrap=True, style="bold" if name == "Equity" else "")
    for at, (typed, cards, in_range) in enumerate(zip(hands, found.hands, asked.ranges, strict=True)):
        hand = (
            Text(f"{plain(typed)} ({len(in_range)})")
            if in_range
            else show_cards(cards, out) or Text("random")
        )
        if thrown := without(asked.hands[at], cards):
            hand = Text.assemble(hand, ", throws ", show_cards(thrown, out))
        table.add_row(hand, *(f"{numbers[at]:.2%}" for numbers in columns.values()))
    out.print(table)
    deals = f"{found.deals:,} deal{'s' * (found.deals > 1)}"
    out.print(f"Exact, over {deals}." if found.exact else f"A sample of {deals}; ± is one standard error.")
    if all(is_split([hand]) for hand in hands):
        out.print("Each word was taken for a hand. Cards of one hand go together: AsKd.")
    if found.rules:
        rules = "; ".join(f"hand {at} {rule}" for at, rule in enumerate(found.rules, 1))
        out.print(f"Between draws: {rules}.")
