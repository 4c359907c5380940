"""Open-face without chips: the most points win."""

from vabank.errors import Impossible
from vabank.games import find_game
from vabank.table.formats.base import Format
from vabank.table.settings import Settings


class Points(Format):
    name = "points"
    chips = False
    standing = "points"
    families = ("ofc",)

    def check_settings(self, settings: Settings) -> None:
        if any(find_game(leg.game).family not in self.families for leg in settings.rotation):
            raise Impossible("only open-face Chinese is played for points", "points-need-ofc")


FORMAT = Points()
