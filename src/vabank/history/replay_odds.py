"""The questions of odds that a finished hand raises, put only in cards that its viewer came to know."""

from collections.abc import Sequence
from dataclasses import dataclass

from vabank.betting.game import Betting
from vabank.cards import UNKNOWN, Card, Cards, without
from vabank.games import find_game
from vabank.play import events as e
from vabank.play.view import View


@dataclass(frozen=True, slots=True)
class Chances:
    """What `vabank.equity` needs, and whose hands they are."""

    game: str
    seats: tuple[int, ...]
    hands: tuple[str, ...]
    board: str
    dead: str
    second_board: str | None = None
    """Of a double board. One that is run twice is counted by itself, when its turn comes."""


def with_hindsight(now: View, end: View) -> Chances | None:
    """The live hands at some point, with the cards that were shown later. None where nothing is at stake."""
    live = [seat for seat, player in enumerate(now.seats) if not player.out]
    dealt = {len(now.seats[seat].cards) for seat in live}
    if not now.limit or now.awards or len(live) < 2 or len(dealt) > 1:
        return None
    hands = {seat: _known(now, end, seat) for seat in live}
    return _chances(now, hands) if any(hands.values()) else None


def all_in_now(view: View) -> Chances | None:
    """The hands that are on their backs while cards are still to come. It uses only what all have seen."""
    live = {seat: player for seat, player in enumerate(view.seats) if not player.out}
    tabled = all(player.shown and len(player.shown) == len(player.down) for player in live.values())
    if len(live) < 2 or not tabled or view.awards or not isinstance(game := find_game(view.game), Betting):
        return None
    board = view.boards[-1]
    if min(len(player.cards) for player in live.values()) + len(board) >= game.own_cards + game.board_cards:
        return None
    folded = [card for player in view.seats if player.out for card in player.up]
    return _question(view, {seat: player.cards for seat, player in live.items()}, folded)


def all_in_pots(end: View, seat: int) -> list[tuple[int, Chances]]:
    """Each pot that a seat was in, if the last decision left cards to come and all hands came to be known."""
    if not end.limit or any(player.drew for player in end.seats):
        return []
    decided = max(
        (
            at
            for at, one in enumerate(end.events)
            if isinstance(one, e.Called | e.Raised | e.Folded | e.Discarded)
        ),
        default=0,
    )
    now, gathered = View(end.seat), False
    for at, event in enumerate(end.events):
        gathered = gathered or isinstance(event, e.Gathered)
        if at > decided and gathered and isinstance(event, e.BoardDealt | e.Dealt):
            hands = {one: _known(now, end, one) for one, player in enumerate(now.seats) if not player.out}
            if seat not in hands or any(len(hands[one]) < len(now.seats[one].cards) for one in hands):
                return []
            return [
                (pot.amount, _chances(now, {one: hands[one] for one in pot.seats if one in hands}))
                for pot in now.pots
                if seat in pot.seats
            ]
        now.know(event)
    return []


def _known(now: View, end: View, seat: int) -> Cards:
    player, last = now.seats[seat], end.seats[seat]
    # Cards shown at the end say what was held before only if none was swapped in between.
    same = not any(last.drew[len(player.drew) :])
    down = last.down[: len(player.down)] if UNKNOWN in player.down and same else player.down
    return tuple(card for card in (*down, *player.up) if card != UNKNOWN)


def _chances(view: View, hands: dict[int, Cards]) -> Chances:
    others = [card for seat, player in enumerate(view.seats) if seat not in hands for card in player.cards]
    return _question(view, hands, others)


def _question(view: View, hands: dict[int, Cards], dead: list[Card]) -> Chances:
    first, last, texts = view.boards[0], view.boards[-1], tuple(map(_text, hands.values()))
    if len(view.boards) > 1 and e.RanTwice(double=True) in view.events:
        return Chances(view.game, tuple(hands), texts, _text(first), _text(dead), _text(last))
    return Chances(view.game, tuple(hands), texts, _text(last), _text(dead + without(first, last)))


def _text(cards: Sequence[Card]) -> str:
    return "".join(card for card in cards if card != UNKNOWN)
