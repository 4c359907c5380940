"""The games, and their rules."""

from fastapi import APIRouter

from vabank.server.rulebook import RuleBook, rule_book
from vabank.server.rulebook.catalogue import GameInfo, catalogue

router = APIRouter(prefix="/api")


@router.get("/games")
def games() -> list[GameInfo]:
    return catalogue()


@router.get("/rules")
def rules() -> RuleBook:
    return rule_book()
