"""Side pots and a quartered pot, from hands that the engine plays out with everyone all-in."""

from dataclasses import dataclass
from random import Random

from vabank.betting.game import Betting
from vabank.cards import Cards, parse_cards
from vabank.games import Game, start_hand
from vabank.play.actions import Call, RaiseTo
from vabank.play.dealers import RandomDealer, ScriptedDealer
from vabank.play.events import Awarded, Returned
from vabank.play.prompts import WagerPrompt


@dataclass(frozen=True, slots=True, kw_only=True)
class WorkedPots:
    game: str
    stacks: list[int]
    hands: list[Cards]
    board: Cards
    returned: list[Returned]
    awards: list[Awarded]
    net: tuple[int, ...]


def side_pots(games: list[Game]) -> WorkedPots:
    return _all_in(games, 1, {"AsAh": 50, "KsKh": 120, "QsQh": 200}, "Jd8c6h3s2d")


def quartering(games: list[Game]) -> WorkedPots:
    return _all_in(games, 2, {"As2sKhKd": 40, "Ah2dJc9c": 40, "QsQhJdTd": 40}, "Kc7d5h4cTs")


def _all_in(games: list[Game], halves: int, stacks: dict[str, int], shared: str) -> WorkedPots:
    """Plays the catalogue's first game that these cards fit."""
    hands, board = [parse_cards(hand) for hand in stacks], parse_cards(shared)
    game = next(
        game
        for game in games
        if isinstance(game, Betting)
        and (len(game.awards), game.dealt_cards, game.board_cards) == (halves, len(hands[0]), len(board))
    )
    dealer = ScriptedDealer(parse_cards("".join(stacks) + shared), RandomDealer(Random(0)))
    hand = start_hand(game, dealer, stacks=stacks.values(), limit="no")
    while hand.result is None:
        seat, prompt = next(iter(hand.prompts().items()))
        raises = prompt.raise_to if isinstance(prompt, WagerPrompt) else None
        hand.act(seat, RaiseTo(raises[1]) if raises else Call())
    return WorkedPots(
        game=game.id,
        stacks=list(stacks.values()),
        hands=hands,
        board=board,
        returned=[event for event in hand.events if isinstance(event, Returned)],
        awards=[event for event in hand.events if isinstance(event, Awarded)],
        net=hand.result.net,
    )
