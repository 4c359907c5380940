"""`vabank rank`: what each hand makes, who wins, and why."""

from typing import Annotated

import typer

from vabank._showdown import showdown
from vabank.betting.game import Betting
from vabank.cards import parse_cards
from vabank.cli.arguments import Board, GameId, minding_spaces
from vabank.games import find_game
from vabank.ranking import Made
from vabank.ranking.why import why_better

EXAMPLE = "Example: vabank rank omaha-hilo AcKdKhQs 7c8dJhJs --board 2c3d4h5sQd"


def rank(
    game: GameId,
    hands: Annotated[
        list[str], typer.Argument(help="Each player's cards: AsKd, or 'A♠ K♦' in quotes.", show_default=False)
    ],
    board: Board = "",
) -> None:
    """Name each hand, and say who wins and why."""
    from rich.table import Table
    from rich.text import Text

    from vabank.cli.output import console, show_cards

    rules = find_game(game)
    with minding_spaces(hands):
        found, out = showdown(rules, hands, board), console()
    out.print(Text(rules.name, "bold"), show_cards(parse_cards(board), out), sep="  ")
    split = isinstance(rules, Betting) and len(rules.awards) > 1
    halves = [award.ranking.half for award in rules.awards] if isinstance(rules, Betting) else ["high"]
    for half, made, winners in zip(halves, found.hands, found.winners, strict=True):
        out.print(Text(f"\n{half.capitalize()}" if split else "", "bold"))
        table = Table.grid(padding=(0, 2))
        for seat, best in enumerate(made):
            name = Text(str(best or "no low"), "bold" if seat in winners else "")
            own, played = (
                show_cards(parse_cards(hands[seat]), out),
                show_cards(best.cards if best else (), out),
            )
            table.add_row(str(seat + 1), own, name, played)
        out.print(table)
        if len(hands) > 1:
            prize = f"the {half} half" if split and all(found.winners) else "the pot"
            out.print(_verdict(made, winners, prize), soft_wrap=True)


def _verdict(made: list[Made | None], winners: list[int], prize: str) -> str:
    best = made[winners[0]] if winners else None
    if best is None:
        return "No hand makes a low, so the high hand takes the whole pot."
    *others, last = (str(seat + 1) for seat in winners)
    who = f"Hands {', '.join(others)} and {last} share {prize}" if others else f"Hand {last} wins {prize}"
    beaten = [(seat, hand) for seat, hand in enumerate(made) if hand and seat not in winners]
    if beaten:
        seat, second = max(beaten, key=lambda pair: pair[1].strength)
        return f"{who}, ahead of hand {seat + 1}: {why_better(best, second)}."
    return f"{who}: {'the same ranks play, and suits never break a tie' if others else 'it is the only low'}."
