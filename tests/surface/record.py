"""Lists the public surface. `python -m tests.surface.record` adds what is new to `recorded.txt`.

A line has an owner and its parts. The parts are cut so small that a compatible change only adds some.
"""

import argparse
import pkgutil
import re
import sys
from collections import defaultdict
from dataclasses import fields, is_dataclass
from importlib import import_module
from inspect import Parameter, getmembers, isclass, isfunction, signature
from pathlib import Path
from typing import Literal, get_args, get_origin, get_type_hints

from typer.main import get_command

import vabank
import vabank.bots
import vabank.pettingzoo
import vabank.server
from tests.test_web import error_codes
from vabank.cli import app
from vabank.games import Terms
from vabank.games.mixes import MIXES
from vabank.server.api.schema import protocol_schema
from vabank.table.formats import FORMATS

RECORDED = Path(__file__).with_name("recorded.txt")
MODULES = vabank, vabank.bots, vabank.pettingzoo
METHODS = {vabank.Hand: ("abandon", "act", "copy", "prompts", "show", "view"), vabank.bots.Bot: ("act",)}
METHODS |= dict.fromkeys(get_args(vabank.Prompt), ("check",))
ATTRIBUTES = {vabank.Hand: ("events", "players", "result"), vabank.VabankError: ("code", "details")}
OF_A_GAME = "family", "id", "name", "seats"


def python():
    kinds = []
    for module in MODULES:
        for name in module.__all__:
            yield f"python {module.__name__}", name
            if isfunction(thing := getattr(module, name)):
                yield from _parameters(name, thing)
                kinds.append(get_type_hints(thing)["return"])
            elif not isinstance(thing, dict | tuple):
                kinds.append(thing)
    yield from _values(kinds, set())
    for action in get_args(vabank.Action):
        yield from _parameters(action.__name__, action)
    for kind, names in METHODS.items():
        for name in names:
            yield from _parameters(f"{kind.__name__}.{name}", getattr(kind, name))
    samples = {vabank.Hand: vabank.deal("holdem", stacks=[9, 9]), vabank.VabankError: vabank.VabankError("")}
    for kind, names in ATTRIBUTES.items():
        yield from ((f"python {kind.__name__}", name) for name in names if hasattr(samples[kind], name))
    for name in OF_A_GAME:
        if all(hasattr(game, name) for game in vabank.GAMES.values()):
            yield "python GAMES[id]", name
    yield from (("python deal()", f"*{name}") for name in Terms.__annotations__)
    yield from (("games", name) for name in (*vabank.GAMES, *MIXES))


def _parameters(name, function):
    """`2.board=''` may be given third or by name, and `*dead=''` only by name."""
    given = [
        one for one in signature(function).parameters.values() if one.name not in ("self", "kind", "terms")
    ]
    yield f"python {name}()", f"needs({sum(one.default is Parameter.empty for one in given)})"
    for place, one in enumerate(given):
        default = "" if one.default is Parameter.empty else f"={one.default!r}"
        yield f"python {name}()", f"{'*' if one.kind is one.KEYWORD_ONLY else f'{place}.'}{one.name}{default}"


def _values(kinds, seen):
    """The fields and properties of all that a public call can give back."""
    for kind in kinds:
        if get_origin(kind) is not Literal:
            yield from _values(get_args(kind), seen)
        if isclass(kind) and issubclass(kind, Exception):
            yield from ((f"python {kind.__name__}", f"is({base.__name__})") for base in kind.__mro__[1:-3])
        if is_dataclass(kind) and kind not in seen:
            seen.add(kind)
            hints = get_type_hints(kind)
            properties = [name for name, _ in getmembers(kind, lambda part: isinstance(part, property))]
            for name in [*(field.name for field in fields(kind)), *properties]:
                yield f"python {kind.__name__}", name
            yield from _values(hints.values(), seen)


def commands(command=None, name="vabank"):
    """Each command by its words, with what Typer makes of it."""
    command = command or get_command(app)
    yield name, command
    for word, inner in getattr(command, "commands", {}).items():
        yield from commands(inner, f"{name} {word}")


def command_line():
    for name, command in commands():
        arguments = [one for one in command.params if one.param_type_name == "argument"]
        yield f"command {name}", f"needs({sum(one.required for one in command.params)})"
        for place, one in enumerate(arguments):
            yield f"command {name}", f"{place}.{one.name}{'...' * (one.nargs < 0)}"
        for one in command.params:
            if one not in arguments:
                yield from ((f"command {name}", word) for word in (*one.opts, *one.secondary_opts))
            if one.envvar:
                yield f"command {name}", f"${one.envvar}"


def routes():
    for found in pkgutil.walk_packages(vabank.server.__path__, "vabank.server."):
        for route in getattr(getattr(import_module(found.name), "router", None), "routes", ()):
            owner = f"route {re.sub(r'{.*?}', '*', route.path)}"
            yield from ((owner, method) for method in getattr(route, "methods", ["SOCKET"]))
            yield from ((owner, f"?{one.alias}") for one in route.dependant.query_params)


def messages():
    schema = protocol_schema()
    for name, shape in [("Protocol", schema), *schema["$defs"].items()]:
        owner = f"message {name.rpartition('__')[2]}"
        for field, value in shape.get("properties", {"": shape}).items():
            yield from ((owner, f"{field}{choice}") for choice in ("", *_choices(value)) if field or choice)
    yield from ((f"message {name}", f"format={one}") for name in ("Settings", "Listing") for one in FORMATS)
    for file in Path(vabank.__file__).parent.rglob("*.py"):
        yield from (("error codes", code) for code in error_codes(file))


def _choices(shape):
    """The fixed values that a field may have, the kinds of a tagged union among them."""
    for value in *shape.get("enum", ()), *shape.get("discriminator", {}).get("mapping", ()):
        yield f"={value}"
    if "const" in shape:
        yield f"={shape['const']}"
    for inner in *shape.get("anyOf", ()), shape.get("items"):
        if isinstance(inner, dict):
            yield from _choices(inner)


def surface():
    return {*python(), *command_line(), *routes(), *messages()}


def recorded():
    lines = (line.partition(": ") for line in RECORDED.read_text("utf-8").splitlines())
    return {(owner, part) for owner, _, parts in lines for part in parts.split()}


def written(facts):
    owners = defaultdict(list)
    for owner, part in sorted(facts):
        owners[owner].append(part)
    return "".join(f"{owner}: {' '.join(parts)}\n" for owner, parts in owners.items())


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--drop", action="store_true", help="forget what is gone; only if no release had it")
    drop, now, before = parser.parse_args().drop, surface(), recorded()
    if (gone := before - now) and not drop:
        sys.exit(f"These are recorded, and must keep working:\n{written(gone)}")
    RECORDED.write_text(written(now), "utf-8")
    print(f"Added {len(now - before)} and dropped {len(gone)}.")


if __name__ == "__main__":
    main()
