"""Routes that count: odds, open-face advice, and a hint for one who plays alone against bots."""

from dataclasses import dataclass
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Request
from pydantic import Field

from vabank import bots
from vabank.errors import IllegalAction
from vabank.odds.open_face import Placement, Solution, advise_ofc, solve_fantasyland
from vabank.odds.question import grid_of
from vabank.play.actions import Action
from vabank.play.prompts import Prompt
from vabank.play.view import View
from vabank.server.http.access import Caller
from vabank.server.http.bodies import read_body
from vabank.server.http.identity import TheRoom
from vabank.server.http.request_jobs import Jobs
from vabank.server.jobs.odds import Odds, odds_with_outs
from vabank.server.updates.messages import Strict
from vabank.server.updates.presenters import may_have_hints
from vabank.table.settings import MOST_SEATS
from vabank.table.state import BY_KIND
from vabank.table.table import Table

router = APIRouter(prefix="/api")

_TRIALS_FOR_A_TURN, _PLACEMENTS_SHOWN = 3000, 8
_CHANCES = ("equity", "price", "folds", "foul", "fantasyland", "front", "back")
Typed = Annotated[str, Field(max_length=300)]
TypedRange = Annotated[str, Field(max_length=30_000)]
"""Long enough for a solver to give each of the 1,326 hands a weight."""
Rows = Annotated[tuple[Typed, ...], Field(max_length=3)]


class OddsQuestion(Strict):
    game: Typed
    hands: tuple[TypedRange, ...] = Field(max_length=MOST_SEATS)
    board: Typed = ""
    second_board: Typed | None = None
    dead: Typed = ""
    draws: int = Field(1, ge=1)


class RangeQuestion(Strict):
    game: Typed
    hand: TypedRange


class TurnQuestion(Strict):
    game: Typed
    rows: Rows
    cards: Typed
    others: tuple[Rows, ...] = Field((), max_length=MOST_SEATS)
    dead: Typed = ""


class FantasylandQuestion(Strict):
    game: Typed
    cards: Typed
    stay_value: float = 0


class HintQuestion(Strict):
    prompt: int


@dataclass(frozen=True, slots=True)
class Advice:
    """A `vabank.bots.Hint`."""

    action: Annotated[Action, BY_KIND]
    reason: bots.Reason
    chances: dict[str, float]
    """Those of its figures that are parts of 1, by name."""


@router.post("/odds")
async def count_odds(request: Request, jobs: Jobs, _: Caller) -> Odds:
    asked = await read_body(request, OddsQuestion)
    return await jobs.count(partial(odds_with_outs, **asked.model_dump(), most_work=jobs.limits.odds_seconds))


@router.post("/odds/range")
async def read_a_range(request: Request, jobs: Jobs, _: Caller) -> dict[str, float]:
    asked = await read_body(request, RangeQuestion)
    return await jobs.count(partial(grid_of, asked.game, asked.hand))


@router.post("/open-face/turn")
async def rank_placements(request: Request, jobs: Jobs, _: Caller) -> list[Placement]:
    asked = await read_body(request, TurnQuestion)
    ranked = await jobs.count(partial(advise_ofc, **asked.model_dump(), trials=_TRIALS_FOR_A_TURN, seed=0))
    return ranked[:_PLACEMENTS_SHOWN]


@router.post("/open-face/fantasyland")
async def set_fantasyland(request: Request, jobs: Jobs, _: Caller) -> Solution:
    asked = await read_body(request, FantasylandQuestion)
    return await jobs.count(partial(solve_fantasyland, **asked.model_dump()))


@router.post("/tables/{table_id}/hint")
async def give_hint(table_id: str, request: Request, room: TheRoom, jobs: Jobs, caller: Caller) -> Advice:
    asked = await read_body(request, HintQuestion)

    def decision(table: Table) -> tuple[View, Prompt]:
        if not may_have_hints(table.state, caller.person):
            raise IllegalAction("hints are only for a table with no other person", "no-hints")
        return table.decision_for(caller.person, asked.prompt)

    view, prompt = await room.look(table_id, decision)
    hint = await jobs.count(partial(bots.hint, view, prompt))
    chances = {name: chance for name in _CHANCES if (chance := getattr(hint, name, None)) is not None}
    return Advice(hint.action, hint.reason, chances)
