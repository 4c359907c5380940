"""Input that is nearly right, which gets far deeper into a reader than noise does.

`FUZZ_DEPTH=100 pytest tests/fuzz` tries a hundred times as many cases, and new ones at each run.
"""

import copy
import json
import os
import re

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from vabank.cards import DECK
from vabank.games import GAMES

_DEPTH = int(os.environ.get("FUZZ_DEPTH", 1))


def fuzz(cases):
    return settings(
        max_examples=cases * _DEPTH,
        derandomize=_DEPTH == 1,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )


NUMBERS = st.integers(-2, 12) | st.sampled_from(
    [
        40,
        2000,
        10**9,
        2**31,
        2**63,
        -(2**63) - 1,
        10**30,
        10**400,
        0.5,
        1e-9,
        1e308,
        float("inf"),
        float("nan"),
    ]
)
WORDS = st.sampled_from(
    [
        *(
            "",
            " ",
            "??",
            "Jk",
            "As",
            "AsAs",
            "10d",
            "Т♠",
            "\0",
            "\n",
            "\ud800",
            "İ",
            "ß",
            "²",
            "٣",
            "%s",
            "{0}",
        ),
        *(
            "x" * 400,
            "9" * 5000,
            "mix",
            "dealers-choice",
            "no",
            "pot",
            "fixed",
            "each",
            "button",
            "freezeout",
        ),
        *("0001-01-01T00:00:00+23:59", "9999-12-31T23:59:59Z"),
    ]
)
CARDS = st.lists(st.sampled_from([*DECK, "Jk", "??"]), max_size=7)
_PLAIN = st.none() | st.booleans() | NUMBERS | WORDS | st.sampled_from(list(GAMES)) | st.text(max_size=4)
VALUES = _PLAIN | CARDS | st.lists(_PLAIN | CARDS, max_size=3) | st.dictionaries(WORDS, _PLAIN, max_size=1)

_TOKEN = re.compile(r"\w+|\s+|.")
_SCRAPS = st.sampled_from(
    [
        *"[]{}'\"=,#.-+/\\\n\r\t\0\ufeff\xa0",
        *(
            "0",
            "-1",
            "0.001",
            "1e999",
            "1e-999",
            "1e999999999",
            "inf",
            "nan",
            "true",
            "9" * 5000,
            "0x10",
            "1_0",
        ),
        *(
            "p0",
            "p1",
            "p3",
            "p11",
            "p²",
            "d",
            "dh",
            "db",
            "sd",
            "sm",
            "cc",
            "cbr",
            "f",
            "pb",
            "????",
            "Jk",
            "As",
        ),
        *(
            "NT",
            "FR",
            "F2L3D",
            "FO/8",
            "N:ofc-classic",
            "P:stud",
            "1979-05-27",
            "07:32:00",
            "[[a]]",
            "[]",
            "{}",
        ),
    ]
)


def _places(value):
    for key in range(len(value)) if isinstance(value, list) else value if isinstance(value, dict) else ():
        yield value, key
        yield from _places(value[key])


def _index(draw, count):
    """Evenly, where Hypothesis alone would keep to the first few."""
    return draw(st.integers(0, 2**16)) * 40503 % count


@st.composite
def changed(draw, value, least=1):
    """JSON with a few values replaced, borrowed from elsewhere in it, doubled or left out."""
    value = json.loads(json.dumps([value]))
    for _ in range(draw(st.integers(least, 3))):
        places = list(_places(value[0])) or [(value, 0)]
        holder, key = places[_index(draw, len(places))]
        how = draw(st.sampled_from(["alike", "alike", "borrow", "any", "drop", "double"]))
        if how == "borrow":
            alike = [one[at] for one, at in places if type(one[at]) is type(holder[key])]
            holder[key] = copy.deepcopy(alike[_index(draw, len(alike))])
        elif how == "drop" and holder is not value:
            del holder[key]
        elif how == "double" and isinstance(holder, list):
            holder.insert(key, copy.deepcopy(holder[key]))
        else:
            like = {int: NUMBERS, float: NUMBERS, str: WORDS, bool: st.booleans()}.get(type(holder[key]))
            holder[key] = draw(like if like is not None and how == "alike" else VALUES)
    return value[0]


@st.composite
def mistyped(draw, text):
    """Text with a few words or signs replaced, borrowed, added or left out."""
    tokens = _TOKEN.findall(text)
    for _ in range(draw(st.integers(1, 3))):
        at = _index(draw, len(tokens))
        words = [place for place, token in enumerate(tokens) if token.isalnum()] or [at]
        match draw(st.sampled_from(["word", "word", "borrow", "borrow", "add", "drop"])):
            case "word":
                tokens[words[at % len(words)]] = draw(_SCRAPS)
            case "borrow":
                at = words[at % len(words)]
                alike = [tokens[place] for place in words if tokens[place].isdigit() == tokens[at].isdigit()]
                tokens[at] = alike[_index(draw, len(alike))]
            case "add":
                tokens.insert(at, draw(_SCRAPS | st.text(max_size=2)))
            case "drop":
                tokens[at] = ""
    return "".join(tokens)
