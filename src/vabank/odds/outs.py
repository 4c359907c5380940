"""The cards that would put a hand that is behind in front, or level."""

from collections.abc import Sequence

from vabank.betting.game import Betting
from vabank.cards import Cards, high_to_low, without
from vabank.odds.question import Question

_FLOP = 3


def outs_of(question: Question) -> list[Cards]:
    """For each hand, the next shared cards that would give it a part of the pot, where it has none now.

    The list is empty unless all hands are known, and the flop is out with a card to come.
    """
    game, hands, board = question.game, question.hands, question.board
    if not (isinstance(game, Betting) and _FLOP <= len(board) < game.board_cards):
        return []
    if any(len(hand) != game.own_cards for hand in hands):
        return []
    unseen = high_to_low(
        without(game.deck, [*board, *question.dead, *(card for hand in hands for card in hand)])
    )
    ahead, then = (
        _winners(game, hands, board),
        {card: _winners(game, hands, (*board, card)) for card in unseen},
    )
    return [
        () if at in ahead else tuple(card for card in unseen if at in then[card]) for at in range(len(hands))
    ]


def _winners(game: Betting, hands: Sequence[Cards], board: Cards) -> set[int]:
    return {at for award in game.awards for at in award.winners(dict(enumerate(hands)), board)}
