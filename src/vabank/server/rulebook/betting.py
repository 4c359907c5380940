"""A betting game, street by street, with a sample hand to picture it."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Literal

from vabank.betting.game import Bet, Betting, Board, Deal, Step, Throw
from vabank.cards import UNKNOWN, Card, Cards, face_down
from vabank.ranking import Award, Made

_TRIES = 2000


@dataclass(frozen=True, slots=True)
class StepFacts:
    what: Literal["deal", "board", "throw", "draw", "bet"]
    down: int = 0
    """Cards dealt or thrown face down."""
    up: int = 0
    big: bool = False
    """Whether a fixed bet is doubled."""


@dataclass(frozen=True, slots=True)
class StreetFacts:
    name: str
    steps: list[StepFacts]
    own: Cards
    """The sample hand once this street is dealt, as an opponent sees it."""
    board: Cards


@dataclass(frozen=True, slots=True, kw_only=True)
class AwardFacts:
    ranking: str
    own: int | None
    """How many of a player's own cards must play; None for any."""
    shared: int | None
    made: Made | None
    """By the sample hand."""


@dataclass(frozen=True, slots=True, kw_only=True)
class BettingFacts:
    kind: Literal["betting"] = "betting"
    id: str
    deck: int
    forced: Literal["blinds", "button-blind", "bring-in"]
    antes: bool
    streets: list[StreetFacts]
    awards: list[AwardFacts]
    own: Cards
    """The sample hand at the showdown."""
    board: Cards
    runs_out: bool
    """Whether a full table can need more cards than the deck has, draws aside."""


def betting_facts(game: Betting) -> BettingFacts:
    dealt, board = _sample(game)
    own = dealt[: game.own_cards]
    return BettingFacts(
        id=game.id,
        deck=len(game.deck),
        forced=game.forced,
        antes=game.antes,
        streets=_streets(game, dealt, board),
        awards=[award_facts(award, own, board) for award in game.awards],
        own=own,
        board=board,
        runs_out=game.dealt_cards * game.most_seats + game.board_cards > len(game.deck),
    )


def award_facts(award: Award, own: Sequence[Card], board: Sequence[Card] = ()) -> AwardFacts:
    mine, ours = award.use or (None, None)
    return AwardFacts(ranking=award.ranking.id, own=mine, shared=ours, made=award.best(own, board))


def _streets(game: Betting, dealt: Cards, board: Cards) -> list[StreetFacts]:
    streets, seen, shared, coming = [], list[Card](), 0, iter(dealt)
    for street in game.streets:
        steps = [_step(step) for step in street.steps]
        for step in steps:
            if step.what == "deal":
                cards = [next(coming) for _ in range(step.down + step.up)]
                seen += [*face_down(cards[: step.down]), *cards[step.down :]]
            shared += step.up * (step.what == "board")
        streets.append(StreetFacts(street.name, steps, tuple(seen), board[:shared]))
        for _ in range(sum(step.down for step in steps if step.what == "throw")):
            seen.remove(UNKNOWN)
    return streets


def _step(step: Step) -> StepFacts:
    if isinstance(step, Deal):
        return StepFacts("deal", step.down, step.up)
    if isinstance(step, Board):
        return StepFacts("board", up=step.cards)
    if isinstance(step, Throw):
        return StepFacts("throw", down=step.cards)
    return StepFacts("bet", big=step.big) if isinstance(step, Bet) else StepFacts("draw")


def _sample(game: Betting) -> tuple[Cards, Cards]:
    """A player's cards and the board: the first deal of a fixed series that shows the game's point."""
    chance = Random(game.id)
    for _ in range(_TRIES):
        cards = tuple(chance.sample(game.deck, game.dealt_cards + game.board_cards))
        dealt, board = cards[: game.dealt_cards], cards[game.dealt_cards :]
        if all(_teaches(award, dealt[: game.own_cards], board) for award in game.awards):
            break
    return dealt, board


def _teaches(award: Award, own: Cards, board: Cards) -> bool:
    made = award.best(own, board)
    if made is None or set(made.cards).isdisjoint(own):
        return False
    if made.category == "badugi":
        return len(made.cards) == 4
    if award.ranking.half == "low":
        return made.category == "low" and made.ranks[0] in "6789"
    # Where only some cards may play, the hand should look like a flush and not be one.
    suits = [card[1] for card in (*own, *board)]
    tempting = award.use is None or max(map(suits.count, suits)) >= 5
    return tempting and made.category in ("two-pair", "trips", "straight")
