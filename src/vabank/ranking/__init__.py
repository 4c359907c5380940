"""The orders of hands. In each, a strength is one int, and the greater wins."""

from vabank.ranking.award import ANY, TWO_AND_THREE, Award
from vabank.ranking.badugi import BADUGI, BADUGI_ACE_HIGH
from vabank.ranking.base import Ranking
from vabank.ranking.high import HIGH, SHORT_DECK_HIGH, TRITON_HIGH
from vabank.ranking.low import ACE_TO_FIVE, DEUCE_TO_SEVEN, EIGHT_OR_BETTER
from vabank.ranking.made import Category, Made

__all__ = [
    "ACE_TO_FIVE",
    "ANY",
    "BADUGI",
    "BADUGI_ACE_HIGH",
    "DEUCE_TO_SEVEN",
    "EIGHT_OR_BETTER",
    "HIGH",
    "SHORT_DECK_HIGH",
    "TRITON_HIGH",
    "TWO_AND_THREE",
    "Award",
    "Category",
    "Made",
    "Ranking",
]
