"""The orders of hands. In each, a strength is one int, and the greater wins."""

from vabank.ranking.award import ANY, TWO_AND_THREE, Award
from vabank.ranking.badugi import BADUGI, BADUGI_ACE_HIGH
from vabank.ranking.base import Ranking
from vabank.ranking.bug import CASINO_HIGH, PAI_GOW_HIGH, bug_values
from vabank.ranking.high import HIGH, SHORT_DECK_HIGH, TRITON_HIGH
from vabank.ranking.low import ACE_TO_FIVE, DEUCE_TO_SEVEN, EIGHT_OR_BETTER
from vabank.ranking.made import Category, Made
from vabank.ranking.wild import wild_hand, wild_strengths

__all__ = [
    "ACE_TO_FIVE",
    "ANY",
    "BADUGI",
    "BADUGI_ACE_HIGH",
    "CASINO_HIGH",
    "DEUCE_TO_SEVEN",
    "EIGHT_OR_BETTER",
    "HIGH",
    "PAI_GOW_HIGH",
    "SHORT_DECK_HIGH",
    "TRITON_HIGH",
    "TWO_AND_THREE",
    "Award",
    "Category",
    "Made",
    "Ranking",
    "bug_values",
    "wild_hand",
    "wild_strengths",
]
