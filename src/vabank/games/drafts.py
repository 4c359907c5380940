"""What rows make before they are scored, worked out from a view alone."""

from vabank.cards import UNKNOWN, Cards, without
from vabank.errors import Impossible
from vabank.games.catalogue import Game, find_game
from vabank.ofc.fouls import foul_is_certain
from vabank.ofc.game import OpenFace
from vabank.ofc.scoring import owed, score_hand
from vabank.paigow.casino import front_outranks, score_rows
from vabank.paigow.game import CasinoPaiGow
from vabank.play.actions import LayoutLike, parse_layout
from vabank.play.prompts import ArrangePrompt
from vabank.play.rows import Preview, RowScore
from vabank.play.view import View


def preview(view: View, prompt: ArrangePrompt, layout: LayoutLike, game: Game | None = None) -> Preview:
    """Describes a draft of the viewer's turn. `game` is needed only for one that is not in the catalogue."""
    rules, rows = _rules(view, game), parse_layout(layout)
    placed = prompt.placed(rows)
    complete = len(placed) == prompt.place
    if isinstance(rules, CasinoPaiGow):
        # Once either row is full, the other is whatever is left.
        front, back = rows[0], tuple(without(prompt.cards, rows[0]))
        if len(rows[1]) == rules.rows[1].size:
            front, back = tuple(without(prompt.cards, rows[1])), rows[1]
        foul = len(front) == rules.rows[0].size and front_outranks(rules, (front, back))
        return Preview(score_rows(rules, rows), foul, complete, allowed=complete and not foul)
    assert view.seat is not None
    player = view.seats[view.seat]
    score = score_hand(rules, rows)
    hand, place = tuple(without(prompt.cards, placed)), prompt.place - len(placed)
    if place >= 0 and foul_is_certain(rules, rows, hand, place, unseen_cards(view, rules)):
        score = score.as_foul()
    cards = owed(rules, score, player.fantasyland, player.streak, view.new_entries)
    return Preview(score.rows, score.fouled, complete, complete, score.royalties, cards)


def name_rows(view: View, seat: int, game: Game | None = None) -> tuple[RowScore, ...]:
    """What each row of a seat makes so far, as far as the viewer can see. Empty in a game without rows."""
    player = view.seats[seat]
    if player.score or not view.rows:
        return player.score.rows if player.score else ()
    rules, rows = _rules(view, game), [[card for card in row if card != UNKNOWN] for row in player.rows]
    return score_rows(rules, rows) if isinstance(rules, CasinoPaiGow) else score_hand(rules, rows).rows


def unseen_cards(view: View, game: Game) -> Cards:
    """Those that, for all the viewer knows, may still be dealt."""
    seen = [card for seat in view.seats for cards in (seat.cards, seat.thrown, *seat.rows) for card in cards]
    return tuple(without(game.deck, seen))


def _rules(view: View, game: Game | None) -> OpenFace | CasinoPaiGow:
    found = game or find_game(view.game)
    if isinstance(found, OpenFace):
        return found.with_middle_stay(view.middle_stay)
    if isinstance(found, CasinoPaiGow):
        return found
    raise Impossible(f"{found.id} is not played in rows")
