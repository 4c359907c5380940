"""The middle and strong bots at open-face.

The middle one takes the move that the network rates highest when told of its own cards alone. The strong one
tells it of the live cards and the opponents' rows, guesses their discards, and looks some cards ahead.
"""

from random import Random

from vabank.bots.bot import Hint, OpenFaceHint, Reason
from vabank.games.drafts import unseen_cards
from vabank.games.ofc import OPEN_FACE_GAMES
from vabank.odds.kernels.jit import COMPILED, SLOWDOWN
from vabank.odds.open_face import Placement, solve_fantasyland
from vabank.odds.open_face.dealing import Stub
from vabank.odds.open_face.opponents import Opponents
from vabank.odds.open_face.placement_search import TRUST, Effort, best_rated, race
from vabank.odds.open_face.player import player_of
from vabank.odds.open_face.question import Position, SeenTurn
from vabank.odds.open_face.solving import solution
from vabank.ofc.game import OpenFace
from vabank.play.actions import Arrange, Layout
from vabank.play.events import Placed
from vabank.play.prompts import ArrangePrompt
from vabank.play.view import SeatView, View

_STARTERS = 16 if COMPILED else 4
_LOOK_AHEAD = 8
"""Its trials, for each that the bot is asked for."""
_TELLING = 0.1
"""A difference in a chance that is worth giving as the reason."""


def open_face_hint(
    game: OpenFace, view: View, prompt: ArrangePrompt, random: Random, trials: int, strong: bool
) -> Hint:
    assert view.seat is not None
    position, mine = position_of(game, view, prompt), view.seats[view.seat]
    trials = max(1, trials // SLOWDOWN)
    samples = max(1, trials // 4)
    if mine.fantasyland:
        return _set_fantasyland(position, mine, random, samples if strong else 0)
    if not strong:
        return Hint(Arrange(best_rated(position)), "most-points")
    # Before the last turn, the look ahead chooses the move, and the trials give the hint its figures.
    effort = Effort(
        trials=max(1, trials // 2),
        samples=samples,
        finalists=1,
        starters=_STARTERS,
        trust=TRUST,
        answer=COMPILED,
        stored=True,
        look_ahead=_LOOK_AHEAD * trials if COMPILED else 0,
    )
    best, *rest = race(position, effort, random)
    is_last = sum(map(len, best.rows)) == game.set_cards
    return OpenFaceHint(
        Arrange(best.rows),
        _reason(best, rest, is_last),
        points=best.points,
        foul=best.foul,
        fantasyland=best.fantasyland,
        royalties=best.royalties,
    )


def position_of(game: OpenFace, view: View, prompt: ArrangePrompt) -> Position:
    if view.middle_stay != game.fantasyland.middle_stay:
        game = game.with_middle_stay(view.middle_stay)
    others = [other for seat, other in enumerate(view.seats) if seat != view.seat]
    layouts = tuple(other.fantasyland or tuple(map(tuple, other.rows)) for other in others)
    rows = tuple(row.cards for row in prompt.rows)
    unseen = unseen_cards(view, game)
    # Without Numba, to weigh what they threw would take seconds.
    turns = _seen_turns(view) if COMPILED else ()
    return Position(game, rows, prompt.cards, layouts, unseen, view.new_entries, turns)


def _seen_turns(view: View) -> tuple[SeenTurn, ...]:
    layouts: list[Layout] = [((),) * len(view.rows) for _ in view.seats]
    turns = []
    for event in view.events:
        if isinstance(event, Placed) and not event.face_down:
            before = layouts[event.seat]
            if event.seat != view.seat:
                turns.append(SeenTurn(before, event.rows, sum(sum(layouts, ()), ())))
            layouts[event.seat] = tuple(old + new for old, new in zip(before, event.rows, strict=True))
    return tuple(turns)


def _set_fantasyland(position: Position, mine: SeatView, random: Random, samples: int) -> Hint:
    """With no samples, the rows are set against an ordinary hand."""
    player = player_of(position.game)
    leads, stub = player.typical, Stub(position.unseen)
    if samples:
        leads = Opponents(player, position, stub, samples, random, answer=False, stored=True).leads()
    stay = player.stay_worth(mine.fantasyland, mine.streak)
    found = solution(player.variant, position.cards, player.worth(leads), stay)
    stays = found.stays and stay > 0
    return OpenFaceHint(
        Arrange(found.rows),
        "certain-foul" if found.fouled else "stay" if stays else "most-points",
        foul=float(found.fouled),
        fantasyland=float(stays),
        royalties=found.royalties,
    )


def _reason(best: Placement, rest: list[Placement], is_last: bool) -> Reason:
    """What most sets it apart from the moves that came nearest."""
    if all(placement.foul == 1 for placement in (best, *rest)) and is_last:
        return "certain-foul"
    nearest = sorted(rest, key=lambda placement: -placement.points)[:3]
    if any(best.fantasyland > other.fantasyland + _TELLING for other in nearest):
        return "fantasyland"
    if any(best.foul < other.foul - _TELLING for other in nearest):
        return "avoid-foul"
    if nearest and all(best.royalties > other.royalties + 1 / 2 for other in nearest):
        return "royalties"
    return "most-points"


def warm_up() -> None:
    """One variant calls every kernel. The tables of the others wait for their first use."""
    game = OPEN_FACE_GAMES[0]
    opening = game.deck[: game.turns[0].deal]
    position = Position(game, ((),) * len(game.rows), opening, (), game.deck[len(opening) :])
    race(position, Effort(trials=1, samples=1, starters=1), Random(0))
    solve_fantasyland(game, game.deck[: game.set_cards])
