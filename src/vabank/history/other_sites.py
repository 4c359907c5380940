"""Names the files that people bring and that vabank does not read."""

import re

from vabank.errors import Malformed

_SITES = {
    "GGPoker": r"^Poker Hand #[A-Z]{2}",
    "888poker": r"888poker Hand History|^#Game No ?:|Cassava Hand History|Pacific Hand History",
    "partypoker": r"\*{5} Hand History [Ff]or Game",
    "Full Tilt": r"^(Full Tilt Poker|FullTiltPoker) Game #",
    "Winamax": r"^Winamax Poker - ",
    "iPoker": r"<session\b|<game gamecode=",
    "Winning Poker Network": r"^Game started at: |^(Game )?Hand #\d+ - .*(Holdem|Omaha)",
    "Ignition": r"^(Ignition|Bovada|Bodog)\S* Hand #",
    "CoinPoker": r"^CoinPoker Hand #",
    "Unibet": r"^Unibet Hand #",
    "Betfair": r"Betfair Poker Hand History",
    "Ongame": r"\*{5} History for hand",
    "Absolute Poker": r"^Stage #\w+: ",
    "Poker Mavens": r"^Hand #\d+-\d+ - \d{4}-",
}
_NOT_HANDS = {
    "tournament-summary": (
        r"^PokerStars Tournament #\d+",
        "this is a PokerStars tournament summary, which has no hands",
    ),
    "ledger": (r"^\W?player_nickname\b", "this is a PokerNow ledger: download the table's full log instead"),
    "language": (
        r"^\W?(\w+ ){0,3}PokerStars\b.{0,30}(#|№|[Nn]r\.|n\.?º) ?\d{6}",
        "this PokerStars file is not in English: choose English for hand histories in the PokerStars client",
    ),
    # PHH and JSON have one of these signs. Damaged UTF-16 has zero bytes, and a message of its own.
    "unknown-format": (
        r"\A(?=\s*[^\s#\[/])[^={\x00]*\Z",
        "this is not PokerStars text, a PokerNow log with its columns, Open Hand History or PHH",
    ),
}


def why_not_read(head: str) -> Malformed | None:
    for site, pattern in _SITES.items():
        if re.search(pattern, head, re.M):
            return Malformed(f"this is a file of {site}, which vabank does not read", "other-site", site=site)
    return next(
        (
            Malformed(why, code)
            for code, (pattern, why) in _NOT_HANDS.items()
            if re.search(pattern, head, re.M)
        ),
        None,
    )
