"""A format is one file."""

import sys

import pytest

from tests.table.evening import Evening
from vabank.errors import Malformed
from vabank.server.api import formats as route
from vabank.table import commands as c
from vabank.table import formats

FIRST_TO_GAIN = """
from vabank.table.formats.base import Format

class Race(Format):
    name = "race"

    def is_decided(self, state):
        return any(player.net > 0 for player in state.players)

FORMAT = Race()
"""


def test_a_new_file_is_found_offered_and_played(tmp_path, monkeypatch):
    (tmp_path / "race.py").write_text(FIRST_TO_GAIN)
    monkeypatch.setattr(formats, "__path__", [*formats.__path__, str(tmp_path)])
    monkeypatch.setitem(formats.FORMATS, "race", formats._find_formats()["race"])
    del sys.modules["vabank.table.formats.race"]
    assert [one.name for one in route.formats()] == ["cash", "freezeout", "points", "tournament", "race"]
    night = Evening(format="race")
    assert night.refusal("B", c.Rebuy(5)) == "no-rebuys"
    assert night.play().state.stage == "over"
    assert sorted(player.place for player in night.state.players) == [1, 2, 3]


def test_an_unknown_format_is_refused_with_the_choices():
    with pytest.raises(Malformed, match="one of cash, freezeout, points") as refused:
        Evening(format="ladder")
    assert refused.value.code == "malformed"
