"""What a messenger shows for a link. It never names a player, nor anything of a club's."""

import re
from contextlib import suppress
from html import escape

from sqlalchemy.exc import SQLAlchemyError

from vabank.errors import VabankError
from vabank.games import GAMES
from vabank.games.mixes import MIXES
from vabank.store import queries
from vabank.store.database import Database

_LINK = re.compile(r"([tmc])/([\w-]{1,64})/?", re.ASCII)
# A messenger does not say who will read it, so each has both languages.
_INVITES_TO = {
    "t": ("A poker table · Покерный стол", "Take a seat · Садитесь за стол"),
    "m": ("A poker tournament · Покерный турнир", "Enter the tournament · Запишитесь на турнир"),
    "c": ("A poker club · Покерный клуб", "Join the club · Вступайте в клуб"),
    "": ("vabank", "Poker with friends, on any phone · Покер с друзьями с любого телефона"),
}


def preview_tags(database: Database, path: str, origin: str) -> str:
    link = _LINK.fullmatch(path)
    title, description = _INVITES_TO[link[1] if link else ""]
    # The page must still load while the database is down.
    with suppress(SQLAlchemyError, VabankError, OSError):
        if link and link[1] != "c" and (listing := queries.open_listing(database, link[2])):
            known = GAMES.get(listing.game) or MIXES.get(listing.game)
            game = known.name if known else "Mixed games"
            title = f"{listing.name} · {game}" if listing.name else game
            description = "Results · Результаты" if listing.stage == "over" else description
    tags = {
        "site_name": "vabank",
        "title": title,
        "description": description,
        "image": f"{origin}/icons/512.png",
    }
    return "".join(f'<meta property="og:{name}" content="{escape(text)}" />' for name, text in tags.items())
