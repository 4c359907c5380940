"""What the pages show of a person's own nights and hands."""

from dataclasses import dataclass, replace
from itertools import accumulate
from typing import Annotated

from vabank.cards import Cards, parse_cards
from vabank.errors import NotFound
from vabank.history.night_replay import rerun
from vabank.history.own_hand import OwnHand, decisions, own_hand, view_before
from vabank.history.stats import Measure, measure_of
from vabank.play.prompts import Prompt
from vabank.review.grade import Grade
from vabank.server.jobs.exports import seen_hand
from vabank.server.jobs.replays import Replay, replay_events, replay_stored_hand
from vabank.store import own_queries, queries
from vabank.store.codecs import GRADES, OWN_HAND
from vabank.store.database import Database
from vabank.store.own_queries import HandRow, OwnNight
from vabank.table.identity import Person
from vabank.table.state import BY_KIND

_COSTLIEST, _PAGE = 5, 50


@dataclass(frozen=True, slots=True, kw_only=True)
class Mistake:
    """With nothing that gives the answer away."""

    key: str
    name: str
    decision: int
    game: str
    street: str
    cards: Cards
    board: Cards
    cost: float


@dataclass(frozen=True, slots=True)
class NightReview:
    night: OwnNight
    costliest: list[Mistake]


@dataclass(frozen=True, slots=True, kw_only=True)
class ListedHand:
    key: str
    game: str
    cards: Cards
    net: float
    mistakes: int | None
    """None until it is reviewed."""
    lost: float


@dataclass(frozen=True, slots=True)
class ListedHands:
    hands: list[ListedHand]
    more: bool


@dataclass(frozen=True, slots=True)
class Spot:
    step: int
    """The frame that has the move. The one before it is what the player saw."""
    prompt: Annotated[Prompt, BY_KIND]
    grade: Grade | None


@dataclass(frozen=True, slots=True, kw_only=True)
class HandReview:
    name: str
    night: str
    place: int
    """In the night, from 1."""
    hands: int
    earlier: str | None
    later: str | None
    scale: int
    measure: Measure
    replay: Replay
    reviewed: bool
    spots: list[Spot]


def hand_of(database: Database, row: HandRow) -> OwnHand:
    if row.compressed:
        return OWN_HAND.decompress(row.compressed, row.version)
    for stored in list(queries.stored_hands(database, row.source, row.number)):
        seen = seen_hand(stored, row.person)
        assert seen.seat is not None
        # Playing it again finds the prompts. The events stay the table's own, as in its replay.
        return replace(own_hand(rerun(str(row.number), seen), seen.seat), events=seen.events)
    raise NotFound("you have no such hand", "no-such-hand")


def grades_of(row: HandRow) -> list[Grade]:
    return GRADES.decompress(row.grades, row.version) if row.grades else []


def night_review(person: Person, some_id: str, database: Database) -> NightReview:
    night = own_queries.night_id(database, some_id)
    if not (found := own_queries.nights(database, person, night)):
        raise NotFound("you have no finished hand of such a night", "no-such-night")
    rows = own_queries.some_hands(database, person, night, "worst", _COSTLIEST)
    losses = [(grade.loss, row, number) for row in rows for number, grade in enumerate(grades_of(row))]
    worst = sorted((one for one in losses if one[0]), key=lambda one: -one[0])[:_COSTLIEST]
    is_done = found[0].reviewed == found[0].hands
    return NightReview(found[0], [_mistake(database, *one) for one in worst] if is_done else [])


def list_hands(person: Person, some_id: str, mistakes: bool, page: int, database: Database) -> ListedHands:
    night, skip = own_queries.night_id(database, some_id), _PAGE * page
    rows = own_queries.some_hands(database, person, night, "mistakes" if mistakes else "all", _PAGE + 1, skip)
    hands = [
        ListedHand(
            key=row.key,
            game=row.game,
            cards=parse_cards(row.cards),
            net=row.net,
            mistakes=row.mistakes,
            lost=row.lost or 0,
        )
        for row in rows[:_PAGE]
    ]
    return ListedHands(hands, len(rows) > _PAGE)


def hand_review(person: Person, key: str, database: Database) -> HandReview:
    row = own_queries.one_hand(database, person, key)
    hand, keys = hand_of(database, row), own_queries.keys_of(database, person, row.night)
    place, grades = keys.index(key), dict(enumerate(grades_of(row)))
    if row.compressed:
        replay = replay_events(hand.events, hand.seat, hand.players, place + 1)
    else:
        replay = replay_stored_hand(row.source, row.number, person, database)
    starts = list(accumulate((len(frame.events) for frame in replay.frames), initial=0))
    return HandReview(
        name=hand.name,
        night=row.night,
        place=place + 1,
        hands=len(keys),
        earlier=keys[place - 1] if place else None,
        later=next(iter(keys[place + 1 :]), None),
        scale=hand.scale,
        measure=measure_of(row.game),
        replay=replay,
        reviewed=row.grades is not None,
        spots=[
            Spot(starts.index(decision.place), decision.prompt, grades.get(number))
            for number, decision in enumerate(decisions(hand))
        ],
    )


def _mistake(database: Database, cost: float, row: HandRow, number: int) -> Mistake:
    hand = hand_of(database, row)
    view = view_before(hand, list(decisions(hand))[number])
    return Mistake(
        key=row.key,
        name=hand.name,
        decision=number,
        game=row.game,
        street=view.street,
        cards=view.cards,
        board=view.board,
        cost=cost,
    )
