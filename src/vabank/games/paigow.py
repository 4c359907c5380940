"""The two games of Pai Gow."""

from vabank.paigow.game import CasinoPaiGow, PaiGow
from vabank.ranking import CASINO_HIGH, PAI_GOW_HIGH

PAI_GOW = PaiGow(id="pai-gow", name="Pai Gow", ranking=PAI_GOW_HIGH, jokers=2, seats=range(2, 8))
CASINO = CasinoPaiGow(
    id="pai-gow-casino", name="Casino Pai Gow", ranking=CASINO_HIGH, jokers=1, seats=range(1, 7), commission=5
)

PAI_GOW_GAMES = (PAI_GOW, CASINO)
