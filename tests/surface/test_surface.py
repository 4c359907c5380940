"""The code keeps all that a release promised, and promises nothing by accident."""

import re
from pathlib import Path

import pytest

from tests.surface import record

PAGE = Path(__file__).parents[2] / "docs" / "compatibility.md"


@pytest.fixture(scope="module")
def surface():
    return record.surface()


def test_nothing_recorded_is_gone(surface):
    assert not record.written(record.recorded() - surface), "programs in use depend on these"


def test_nothing_is_public_by_accident(surface):
    # A new game needs no change outside the catalogue.
    new = record.written({fact for fact in surface - record.recorded() if fact[0] != "games"})
    assert not new, "if these are meant to stay for ever, run: python -m tests.surface.record"


@pytest.mark.parametrize("module", record.MODULES, ids=lambda module: module.__name__)
def test_a_module_shows_only_its_public_names_and_the_manual_lists_them(module):
    assert dir(module) == sorted(module.__all__)
    section = PAGE.read_text("utf-8").partition(f"### `{module.__name__}`\n")[2].partition("\n#")[0]
    assert set(re.findall(r"`(\w+)[`(]", section)) == set(module.__all__)


def test_the_manual_lists_every_command_with_its_options(surface):
    rows = dict(re.findall(r"^\| `(vabank[a-z ]*?)(?: [A-Z][^`]*)?` \|(.*)", PAGE.read_text("utf-8"), re.M))
    for name, _ in record.commands():
        options = {part for owner, part in surface if owner == f"command {name}" and part.startswith("-")}
        assert set(re.findall(r"`(-[\w-]+)`", rows.get(name, ""))) == options, name
