"""`vabank review`: a player's costliest decisions in hand histories."""

import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

from vabank.cli.arguments import AsJsonLines
from vabank.cli.encoding import Encoding
from vabank.cli.history_files import Histories, Played, play_hands, progress
from vabank.errors import Impossible
from vabank.history.replay import Status

if TYPE_CHECKING:
    from vabank.history.own_hand import OwnHand

EXAMPLE = "Example: vabank review poker_now_log.csv --top 3"

_NAMES_OFFERED = 10


def review(
    files: Histories,
    player: Annotated[
        str | None, typer.Option(help="Whose decisions to grade.", show_default="the file's owner")
    ] = None,
    hand: Annotated[
        list[str] | None, typer.Option(help="Review only the hand of this name.", show_default=False)
    ] = None,
    top: Annotated[int, typer.Option(help="How many mistakes to show.", min=1, metavar="N")] = 5,
    quiz: Annotated[
        bool | None,
        typer.Option("--quiz/--answers", help="Ask for your move first.", show_default="on a terminal"),
    ] = None,
    as_json: AsJsonLines = False,
    seed: Annotated[int, typer.Option(help="For the cards that are sampled in open-face.")] = 0,
    encoding: Encoding = None,
) -> None:
    """Grade a player's decisions on what they knew then, and show the costliest.

    Exits with 1 if a hand was left out because it cannot be read or breaks the rules.
    """
    from vabank.cli.review_report import Report
    from vabank.history.json_report import write_json
    from vabank.history.stats import measure_of
    from vabank.play.view import View
    from vabank.review.hand import review_hand

    counts, report = Counter[Status](), Report(top)
    played = play_hands(files, set(hand or ()), encoding, counts)
    with progress(played, "Reviewing", shown=not (as_json and sys.stdout.isatty())) as tracked:
        for file, own in _own_hands(tracked, player):
            grades = review_hand(own, seed)
            if as_json:
                measure = measure_of(View.of(own.events[:1], None).game)
                found = {"file": file, "hand": own.name, "player": own.players[own.seat], "measure": measure}
                print(write_json(found | {"decisions": list(map(asdict, grades))}))
            report.add(own, grades)
    if not as_json:
        report.tell(sys.stdin.isatty() and sys.stdout.isatty() if quiz is None else quiz)
    raise typer.Exit(int(counts.total() > counts["finished"] + counts["unfinished"]))


def _own_hands(played: Iterable[Played], player: str | None) -> Iterator[tuple[str, "OwnHand"]]:
    from vabank.cli.hand_report import verdict
    from vabank.cli.output import console
    from vabank.history.own_hand import own_hand, seat_in

    names, count = Counter[str](), 0
    for file, hand, _ in played:
        if hand.status != "finished":
            console(stderr=True).print(verdict(hand, file), soft_wrap=True)
        elif (seat := seat_in(hand, player)) is None:
            names.update(hand.players)
        else:
            count += 1
            yield file, own_hand(hand, seat)
    if not (count or names):
        raise Impossible("there is no finished hand to review")
    if not count:
        why = (
            "the file does not say whose hands these are" if player is None else f"nobody is named {player!r}"
        )
        offered = ", ".join(name[:40] for name, _ in names.most_common(_NAMES_OFFERED))
        raise Impossible(f"{why}: give --player one of {offered}")
