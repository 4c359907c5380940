"""Reviews a person's hands and counts their luck, a little at a time. This needs the compiled kernels."""

import logging
import time
from collections.abc import Iterable, Iterator

from vabank.errors import Impossible, VabankError
from vabank.history.own_hand import OwnHand, decisions
from vabank.play.actions import Action
from vabank.play.view import View
from vabank.review.grade import Grade
from vabank.review.luck import all_in_of, luck_of
from vabank.server.jobs.own_pages import hand_of
from vabank.store import own_queries
from vabank.store.database import Database
from vabank.store.own_queries import HandRow
from vabank.table.identity import Person

log = logging.getLogger(__name__)

_SLICE_SECONDS, _ROWS = 0.15, 50


def review_night(person: Person, night: str, database: Database) -> dict[str, list[Grade]]:
    rows = own_queries.some_hands(database, person, night, "unreviewed", _ROWS)
    return {row.key: _review(hand_of(database, row)) for row in _for_a_while(rows)}


def review_one(person: Person, key: str, database: Database) -> dict[str, list[Grade]]:
    return {key: _review(hand_of(database, own_queries.one_hand(database, person, key)))}


def count_luck(person: Person, database: Database) -> dict[str, float]:
    found = {}
    for row in _for_a_while(own_queries.some_hands(database, person, None, "uncounted", _ROWS)):
        hand = hand_of(database, row)
        view = View.of(hand.events, hand.seat)
        all_in = all_in_of(view, hand.seat, hand.net)
        found[row.key] = luck_of(all_in) / view.unit if all_in else 0
    return found


def try_again(person: Person, key: str, number: int, action: Action, database: Database) -> Grade:
    from vabank.review.hand import grade_try

    hand = hand_of(database, own_queries.one_hand(database, person, key))
    if number >= len(made := list(decisions(hand))):
        raise Impossible(f"you made {len(made)} decisions in this hand", "no-such-decision")
    return grade_try(hand, made[number], action)


def _review(hand: OwnHand) -> list[Grade]:
    # Not at the top, since the server imports this module too, and has no use for Numba.
    from vabank.review.hand import review_hand, ungraded

    try:
        return review_hand(hand)
    except Exception as error:
        if isinstance(error, VabankError) and error.code == "no-numba":
            raise
        # Or one odd hand would stop its night's review for good.
        log.exception("a hand could not be reviewed")
        return list(map(ungraded, decisions(hand)))


def _for_a_while(rows: Iterable[HandRow]) -> Iterator[HandRow]:
    """Short, since a table's question of odds may be waiting for the same worker."""
    end = time.monotonic() + _SLICE_SECONDS
    for row in rows:
        yield row
        if time.monotonic() > end:
            return
