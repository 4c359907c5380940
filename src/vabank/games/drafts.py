"""What rows make before they are scored, worked out from a view alone."""

from collections.abc import Mapping
from dataclasses import replace

from vabank.cards import UNKNOWN, Cards, without
from vabank.errors import Impossible, Malformed
from vabank.games.catalogue import Game, find_game
from vabank.ofc.fouls import foul_is_certain, fouls_to_come
from vabank.ofc.game import OpenFace
from vabank.ofc.safe import safe_finish
from vabank.ofc.scoring import owed, score_hand, with_fouls
from vabank.paigow.casino import finish_setting, front_outranks, score_rows
from vabank.paigow.game import CasinoPaiGow
from vabank.play.actions import Layout, LayoutLike, parse_layout
from vabank.play.prompts import ArrangePrompt, Prompt
from vabank.play.rows import Preview, RowFoul, RowScore
from vabank.play.view import View


def preview(view: View, prompt: Prompt, layout: LayoutLike) -> Preview:
    """Describes a draft of the viewer's turn."""
    if not isinstance(view, View):
        raise Malformed(f"view is what hand.view(seat) gives, not {view!r}")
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
        named = _marked(score_rows(rules, rows), {0: RowFoul(rules.rows[1].name)} if foul else {})
        return Preview(named, foul, complete, allowed=complete and not foul)
    player = view.seats[view.seat]
    score = score_hand(rules, rows)
    hand, place = tuple(without(prompt.cards, placed)), prompt.place - len(placed)
    named, unseen = with_fouls(rules, rows, score.rows), unseen_cards(view, rules)
    if place >= 0 and not score.fouled and foul_is_certain(rules, rows, hand, place, unseen):
        score = score.as_foul()
        named = _marked(score.rows, fouls_to_come(rules, rows, hand, place, unseen))
    cards = owed(rules, score, player.fantasyland, player.streak, view.new_entries)
    return Preview(named, score.fouled, complete, complete, score.royalties, cards)


def finish_draft(view: View, prompt: ArrangePrompt, draft: Layout) -> Layout | None:
    """What a timeout makes of a draft. None if it sets no card or too many, or ends in a certain foul."""
    rules, placed = _rules(view), prompt.placed(draft)
    if not 0 < len(placed) <= prompt.place:
        return None
    if isinstance(rules, CasinoPaiGow):
        return finish_setting(rules, prompt.cards, draft)
    hand = tuple(without(prompt.cards, placed))
    return safe_finish(rules, draft, hand, prompt.place - len(placed), unseen_cards(view, rules))


def name_rows(view: View, seat: int) -> tuple[RowScore, ...]:
    """What each row of a seat makes so far, as far as the viewer can see. Empty in a game without rows."""
    player = view.seats[seat]
    if not view.rows:
        return ()
    rules, rows = _rules(view), [[card for card in row if card != UNKNOWN] for row in player.rows]
    if isinstance(rules, CasinoPaiGow):
        return player.score.rows if player.score else score_rows(rules, rows)
    score = player.score or score_hand(rules, rows)
    return with_fouls(rules, rows, score.rows) if score.fouled else score.rows


def unseen_cards(view: View, game: Game) -> Cards:
    """Those that, for all the viewer knows, may still be dealt."""
    seen = [card for seat in view.seats for cards in (seat.cards, seat.thrown, *seat.rows) for card in cards]
    return tuple(without(game.deck, seen))


def _marked(rows: tuple[RowScore, ...], fouls: Mapping[int, RowFoul]) -> tuple[RowScore, ...]:
    return tuple(replace(row, foul=fouls.get(at)) for at, row in enumerate(rows))


def _rules(view: View) -> OpenFace | CasinoPaiGow:
    found = find_game(view.game)
    if isinstance(found, OpenFace):
        return found.with_middle_stay(view.middle_stay)
    if isinstance(found, CasinoPaiGow):
        return found
    raise Impossible(f"{found.id} is not played in rows")
