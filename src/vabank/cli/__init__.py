"""The `vabank` command. Each command is a module, and keeps its slow imports inside its function."""

import io
import sys
from typing import Annotated

import typer

from vabank.cli import (
    backup,
    bot,
    convert,
    games,
    odds,
    ofc,
    owner,
    rank,
    replay,
    review,
    serve,
    simulate,
    verify,
)
from vabank.errors import VabankError

app = typer.Typer(
    help="A poker room that you host yourself, and the rules of its games.",
    epilog="Example: vabank rank holdem AsKd QhQc --board Ah7c2d9sTs",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)

app.command(epilog=serve.EXAMPLE)(serve.serve)
app.command(epilog=owner.EXAMPLE)(owner.owner)
app.command(epilog=backup.EXAMPLE)(backup.backup)
app.command(epilog=games.EXAMPLE)(games.games)
app.command(epilog=rank.EXAMPLE)(rank.rank)
app.command(epilog=replay.EXAMPLE)(replay.replay)
app.command(epilog=review.EXAMPLE)(review.review)
app.command(epilog=convert.EXAMPLE)(convert.convert)
app.command(epilog=verify.EXAMPLE)(verify.verify)
app.command(epilog=odds.EXAMPLE)(odds.odds)
app.command(epilog=simulate.EXAMPLE)(simulate.simulate)
app.command(epilog=bot.EXAMPLE)(bot.bot)
app.add_typer(ofc.app, name="ofc")


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"vabank {version('vabank')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", help="Print the version.", callback=_print_version, is_eager=True)
    ] = False,
) -> None:
    pass


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A name that the terminal's code page lacks must not end the run.
            stream.reconfigure(errors="replace")
    try:
        app(prog_name="vabank")
    except VabankError as error:
        from vabank.cli.output import complain

        complain(str(error))
        sys.exit(2)
