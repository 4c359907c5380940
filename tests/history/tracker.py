"""Reads PokerStars text as a strict tracker would: every line has a known shape, and the chips add up."""

import re
from collections import Counter

from tests.history.nights import stacks_after

CARDS = r"\[[2-9TJQKA][cdhs](?: [2-9TJQKA][cdhs])*\]"
NAME = r"(?P<name>[^\s:()\[\]#*]+)"
ALL_IN = r"(?P<all_in> and is all-in)?"
WHEN = r"\d{4}/\d\d/\d\d \d\d:\d\d:\d\d"
GAME = r"[\w '+/-]+ Limit"
END = r"and (?:won \((\d+)\)|lost) with [^()]+?"
SHAPES = {
    "head": rf"PokerStars Hand #\d+:(  {GAME}| Tournament #\d+, Freeroll  {GAME} - Level I)"
    rf" \((\d+/\d+|Button Blind \d+ - Ante \d+ )\) - {WHEN} UTC \[{WHEN} ET\]",
    "table": r"Table ('[^\s']+' \d+-max \(Play Money\)|'\d+ 1' \d+-max)( Seat #\d+ is the button)?",
    "seat": rf"Seat \d+: {NAME} \((?P<chips>\d+) in chips\)",
    "ante": rf"{NAME}: posts the ante (?P<chips>[1-9]\d*){ALL_IN}",
    "pays": rf"{NAME}: (posts (small blind|big blind|button blind|straddle)|brings in for|calls|bets)"
    rf" (?P<chips>[1-9]\d*){ALL_IN}",
    "raises": rf"{NAME}: raises [1-9]\d* to (?P<chips>\d+){ALL_IN}",
    "street": rf"\*\*\* (((FIRST |SECOND )?(FLOP|TURN|RIVER))|[4-6]th STREET|(FIRST|SECOND|THIRD) DRAW)"
    rf" \*\*\*( {CARDS}){{0,2}}",
    "heading": rf"\*\*\* (HOLE CARDS|3rd STREET|DEALING HANDS|SUMMARY|(FIRST |SECOND )?(SHOW DOWN|PRE-FLOP))"
    rf" \*\*\*( {CARDS})?",
    "dealt": rf"Dealt to {NAME}( {CARDS}){{1,2}}",
    "draws": rf"{NAME}: (discards (1 card|[2-5] cards)( {CARDS})?|stands pat( on {CARDS})?)",
    "says": rf"{NAME}: (folds|checks|mucks hand|doesn't show hand|shows {CARDS}( \([^()]+\))?)",
    "back": rf"Uncalled bet \((?P<chips>\d+)\) returned to {NAME}",
    "collected": rf"{NAME} collected (?P<chips>[1-9]\d*) from (pot|main pot|side pot(-\d)?)",
    "total": r"Total pot (?P<chips>\d+)( Main pot \d+\.( Side pot(-\d)? \d+\.)+)? \| Rake 0",
    "board": rf"Hand was run twice|(FIRST |SECOND )?Board {CARDS}",
    "fate": rf"Seat \d+: {NAME}( \((button|small blind|big blind|button blind)\))* "
    rf"(folded [\w ]+( \(didn't bet\))?|collected \(\d+\)|mucked( {CARDS})?|showed {CARDS} {END}(, {END})?)",
}


def check_text(text, hand, viewer):
    assert text.endswith("\n\n\n")
    stacks, bets, won, summed, drawing = {}, Counter(), Counter(), Counter(), False
    for line in text.rstrip("\n").split("\n"):
        ((shape, found),) = [
            (shape, found) for shape, form in SHAPES.items() if (found := re.fullmatch(form, line))
        ] or [(line, None)]
        assert found, line
        name, chips = found.groupdict().get("name"), int(found.groupdict().get("chips", 0))
        if shape == "seat":
            assert name not in stacks
            stacks[name] = chips
        elif shape in ("ante", "pays", "raises"):
            paid = chips - bets[name] * (shape == "raises")
            stacks[name] -= paid
            bets[name] += paid * (shape != "ante")
            assert (stacks[name] == 0) == bool(found["all_in"])
        elif shape in ("back", "collected"):
            stacks[name] += chips
            won[name] += chips * (shape == "collected")
        elif shape == "street" or (shape == "draws" and not drawing):
            bets, drawing = Counter(), shape == "draws"
        elif shape == "total":
            assert chips == won.total()
        elif shape == "fate":
            summed[name] = sum(map(int, re.findall(r"(?:won|collected) \((\d+)\)", line)))
        elif shape == "dealt" and hand.game.family != "stud":
            assert name == list(stacks)[viewer]
    assert tuple(stacks.values()) == stacks_after(hand)
    assert (+summed, list(summed)) == (+won, list(stacks))
