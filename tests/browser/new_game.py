"""The `vabank` command, with the lines of docs/new-game.md added to its catalogue as it is imported."""

import re
import sys
from importlib.machinery import PathFinder, SourceFileLoader
from pathlib import Path

MANUAL = Path(__file__).parents[2] / "docs/new-game.md"


class WithTheNewGame(SourceFileLoader):
    @classmethod
    def find_spec(cls, name, path, target=None):
        if name != "vabank.games.betting":
            return None
        spec = PathFinder.find_spec(name, path)
        spec.loader = cls(name, spec.origin)
        return spec

    def get_code(self, name):
        source = self.get_source(name)
        for after, added in re.findall(r"^```diff\n (.*\n)\+(.*\n)```", MANUAL.read_text("utf-8"), re.M):
            assert source.count(after) == 1, f"the catalogue has no line {after!r}"
            source = source.replace(after, after + added)
        return compile(source, self.path, "exec")


# The room's workers run this file too, under another name.
sys.meta_path.insert(0, WithTheNewGame)

if __name__ == "__main__":
    from vabank.cli import main

    main()
