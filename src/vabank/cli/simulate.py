"""`vabank simulate`: bots against each other, on duplicate deals."""

import json
from collections.abc import Iterator
from math import isfinite
from secrets import randbelow
from typing import TYPE_CHECKING, Annotated, cast

import typer

from vabank.cli.arguments import AsJson, GameId, Seed
from vabank.games import Terms, find_game
from vabank.odds.calculator import cores
from vabank.play.events import Limit

if TYPE_CHECKING:
    from vabank.bots.simulation import Match, Played

EXAMPLE = "Example: vabank simulate holdem strong middle --deals 100"
_INTERRUPTED = 130


def simulate(
    game: GameId,
    bots: Annotated[
        list[str],
        typer.Argument(
            help="By seat: easy, middle, strong, random, always-call, always-raise or MODULE:CLASS.",
            show_default=False,
        ),
    ],
    deals: Annotated[int, typer.Option("--deals", "-n", help="Each is played once for each seat.")] = 1000,
    stack: Annotated[int, typer.Option(help="In big blinds, small bets or least stakes.")] = 100,
    limit: Annotated[str | None, typer.Option(help="no, pot or fixed; else the game's usual one.")] = None,
    sitting: Annotated[int, typer.Option(help="The deals for which a bot remembers its opponents.")] = 200,
    processes: Annotated[int | None, typer.Option(help="One for each core, unless given.")] = None,
    seed: Seed = None,
    as_json: AsJson = False,
) -> None:
    """Play bots against each other, and give their win rates."""
    from vabank.bots import simulation

    terms = Terms() if limit is None else Terms(limit=cast(Limit, limit))
    seed = randbelow(10**9) if seed is None else seed
    match = simulation.Match(find_game(game).id, tuple(bots), seed, stack, terms, sitting)
    played = _watch(simulation.simulate(match, deals, cores() if processes is None else processes), deals)
    if played:
        (_print_json if as_json else _show)(match, played)
    if len(played) < deals:
        raise typer.Exit(_INTERRUPTED)


def _watch(playing: Iterator["Played"], deals: int) -> list["Played"]:
    """After Ctrl-C, the deals played so far."""
    from rich.progress import MofNCompleteColumn, Progress

    from vabank.cli.output import console

    out, played = console(stderr=True), []
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    try:
        with Progress(*columns, console=out, transient=True, disable=not out.is_terminal) as progress:
            bar = progress.add_task("Playing", total=deals)
            for deal in playing:
                played.append(deal)
                progress.advance(bar)
    except KeyboardInterrupt:
        out.print(f"Stopped after {len(played):,} of {deals:,} deals.")
    return played


def _print_json(match: "Match", played: list["Played"]) -> None:
    from vabank.bots.simulation import rate_of, unit_of

    rates = [rate_of(played, bot) for bot in range(len(match.bots))]
    bots = [
        {"bot": name, "per_100": rate.mean, "margin": rate.margin if isfinite(rate.margin) else None}
        for name, rate in zip(match.bots, rates, strict=True)
    ]
    counts = {"deals": len(played), "hands": sum(deal.hands for deal in played)}
    unit = unit_of(find_game(match.game))
    print(json.dumps({"game": match.game, "seed": match.seed, **counts, "unit": unit, "bots": bots}))


def _show(match: "Match", played: list["Played"]) -> None:
    from rich.table import Table
    from rich.text import Text

    from vabank.bots.simulation import rate_of, unit_of
    from vabank.cli.output import console, plain

    game, out, hands = find_game(match.game), console(), sum(deal.hands for deal in played)
    out.print(Text(game.name, "bold"), f"{len(played):,} deals, {hands:,} hands, seed {match.seed}", sep="  ")
    table = Table(box=None, pad_edge=False)
    table.add_column("Bot", overflow="fold")
    table.add_column(f"{unit_of(game).capitalize()} per 100 hands", justify="right", style="bold")
    table.add_column("95% interval", justify="right")
    table.add_column("")
    for bot, name in enumerate(match.bots):
        rate = rate_of(played, bot)
        low, high = rate.mean - rate.margin, rate.mean + rate.margin
        verdict = (
            Text("wins", "green")
            if low > 0
            else Text("loses", "red")
            if high < 0
            else Text("too close to say")
        )
        table.add_row(plain(name), f"{rate.mean:+,.1f}", f"{low:+,.1f} to {high:+,.1f}", verdict)
    out.print(table)
