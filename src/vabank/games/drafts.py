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
from vabank.play.prompts import ArrangePrompt, Prompt
from vabank.play.rows import Preview, RowScore
from vabank.play.view import View


def preview(view: View, prompt: Prompt, layout: LayoutLike) -> Preview:
    """Describes a draft of the viewer's turn."""
    rules, rows = _rules(view), parse_layout(layout)
    if view.seat is None or not isinstance(prompt, ArrangePrompt):
        raise Impossible("a preview needs a seat's own view, and its prompt to set cards in rows")
    placed = prompt.placed(rows)
    complete = len(placed) == prompt.place
    if isinstance(rules, CasinoPaiGow):
        # Once either row is full, the other is whatever is left.
        front, back = rows[0], tuple(without(prompt.cards, rows[0]))
        if len(rows[1]) == rules.rows[1].size:
            front, back = tuple(without(prompt.cards, rows[1])), rows[1]
        foul = len(front) == rules.rows[0].size and front_outranks((front, back))
        return Preview(score_rows(rules, rows), foul, complete, allowed=complete and not foul)
    player = view.seats[view.seat]
    score = score_hand(rules, rows)
    hand, place = tuple(without(prompt.cards, placed)), prompt.place - len(placed)
    if place >= 0 and foul_is_certain(rules, rows, hand, place, unseen_cards(view, rules)):
        score = score.as_foul()
    cards = owed(rules, score, player.fantasyland, player.streak, view.new_entries)
    return Preview(score.rows, score.fouled, complete, complete, score.royalties, cards)


def name_rows(view: View, seat: int) -> tuple[RowScore, ...]:
    """What each row of a seat makes so far, as far as the viewer can see. Empty in a game without rows."""
    player = view.seats[seat]
    if player.score or not view.rows:
        return player.score.rows if player.score else ()
    rules, rows = _rules(view), [[card for card in row if card != UNKNOWN] for row in player.rows]
    return score_rows(rules, rows) if isinstance(rules, CasinoPaiGow) else score_hand(rules, rows).rows


def unseen_cards(view: View, game: Game) -> Cards:
    """Those that, for all the viewer knows, may still be dealt."""
    seen = [card for seat in view.seats for cards in (seat.cards, seat.thrown, *seat.rows) for card in cards]
    return tuple(without(game.deck, seen))


def _rules(view: View) -> OpenFace | CasinoPaiGow:
    found = find_game(view.game)
    if isinstance(found, OpenFace):
        return found.with_middle_stay(view.middle_stay)
    if isinstance(found, CasinoPaiGow):
        return found
    raise Impossible(f"{found.id} is not played in rows")
