"""The 22 games with betting rounds."""

from dataclasses import replace

from vabank.betting.game import Bet, Betting, Board, Deal, Draw, Step, Street, Throw
from vabank.cards import SHORT_DECK
from vabank.ranking import (
    ACE_TO_FIVE,
    BADUGI,
    BADUGI_ACE_HIGH,
    DEUCE_TO_SEVEN,
    EIGHT_OR_BETTER,
    HIGH,
    SHORT_DECK_HIGH,
    TRITON_HIGH,
    TWO_AND_THREE,
    Award,
)


def flop(hole: int, board: tuple[int, ...] = (0, 3, 1, 1), throw_after: str = "") -> tuple[Street, ...]:
    streets = []
    for number, (name, shared) in enumerate(zip(("preflop", "flop", "turn", "river"), board, strict=True)):
        steps: list[Step] = [] if number else [Deal(down=hole)]
        steps += [Board(shared)] if shared else []
        steps += [Bet(big=number > 1)]
        steps += [Throw()] if name == throw_after else []
        streets.append(Street(name, tuple(steps)))
    return tuple(streets)


def stud(*deals: Deal) -> tuple[Street, ...]:
    """A street is named after the number of cards that each player then holds."""
    names = ("second", "third", "fourth", "fifth", "sixth", "seventh")[deals[0].down + deals[0].up - 2 :]
    return tuple(Street(names[number], (deal, Bet(big=number > 1))) for number, deal in enumerate(deals))


def draw(hole: int, draws: int) -> tuple[Street, ...]:
    names = ("draw",) if draws == 1 else ("first-draw", "second-draw", "third-draw")
    later = (Street(names[number], (Draw(), Bet(big=number > 0 or draws == 1))) for number in range(draws))
    return (Street("predraw", (Deal(down=hole), Bet())), *later)


def hi_lo(game: Betting) -> Betting:
    low = replace(game.awards[0], ranking=EIGHT_OR_BETTER)
    return replace(game, id=f"{game.id}-hilo", name=f"{game.name} hi/lo", awards=(*game.awards, low))


HOLDEM = Betting(
    id="holdem", name="Hold'em", streets=flop(2), awards=(Award(HIGH),), limit="no", most_seats=10
)
SHORT = replace(
    HOLDEM,
    id="short-deck",
    name="Short deck",
    deck=SHORT_DECK,
    awards=(Award(SHORT_DECK_HIGH),),
    antes=True,
    most_seats=9,
)
TRITON = replace(
    SHORT,
    id="short-deck-triton",
    name="Triton short deck",
    awards=(Award(TRITON_HIGH),),
    forced="button-blind",
)
PINEAPPLE = replace(HOLDEM, id="pineapple", name="Pineapple", streets=flop(3, throw_after="preflop"))
CRAZY = replace(HOLDEM, id="crazy-pineapple", name="Crazy pineapple", streets=flop(3, throw_after="flop"))

OMAHA = replace(
    HOLDEM, id="omaha", name="Omaha", streets=flop(4), awards=(Award(HIGH, TWO_AND_THREE),), limit="pot"
)
OMAHA5 = replace(OMAHA, id="omaha5", name="Five-card Omaha", streets=flop(5), most_seats=9)
COURCHEVEL = replace(OMAHA5, id="courchevel", name="Courchevel", streets=flop(5, board=(1, 2, 1, 1)))

UP = Deal(up=1)
STUD = Betting(
    id="stud",
    name="Seven-card stud",
    streets=stud(Deal(down=2, up=1), UP, UP, UP, Deal(down=1)),
    awards=(Award(HIGH),),
    limit="fixed",
    most_seats=8,
    forced="bring-in",
    antes=True,
)
RAZZ = replace(STUD, id="razz", name="Razz", awards=(Award(ACE_TO_FIVE),))
STUD5 = replace(
    STUD, id="stud5", name="Five-card stud", streets=stud(Deal(down=1, up=1), UP, UP, UP), most_seats=10
)

DRAW = Betting(
    id="draw",
    name="Five-card draw",
    streets=draw(5, draws=1),
    awards=(Award(HIGH),),
    limit="fixed",
    most_seats=7,
)
SINGLE_27 = replace(
    DRAW, id="single-draw-27", name="2-7 single draw", awards=(Award(DEUCE_TO_SEVEN),), limit="no"
)
TRIPLE_27 = replace(
    SINGLE_27,
    id="triple-draw-27",
    name="2-7 triple draw",
    streets=draw(5, draws=3),
    limit="fixed",
    most_seats=6,
)
TRIPLE_A5 = replace(TRIPLE_27, id="triple-draw-a5", name="A-5 triple draw", awards=(Award(ACE_TO_FIVE),))
BADUGI_GAME = replace(
    TRIPLE_27, id="badugi", name="Badugi", streets=draw(4, draws=3), awards=(Award(BADUGI),), most_seats=8
)
BADEUCY = replace(TRIPLE_27, id="badeucy", name="Badeucy", awards=(*TRIPLE_27.awards, Award(BADUGI_ACE_HIGH)))
BADACEY = replace(TRIPLE_27, id="badacey", name="Badacey", awards=(*TRIPLE_A5.awards, Award(BADUGI)))

BETTING_GAMES = (
    *(HOLDEM, SHORT, TRITON, PINEAPPLE, CRAZY),
    *(OMAHA, hi_lo(OMAHA), OMAHA5, hi_lo(OMAHA5), COURCHEVEL, hi_lo(COURCHEVEL)),
    *(STUD, hi_lo(STUD), RAZZ, STUD5),
    *(DRAW, SINGLE_27, TRIPLE_27, TRIPLE_A5, BADUGI_GAME, BADEUCY, BADACEY),
)
