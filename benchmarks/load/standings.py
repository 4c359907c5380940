"""Times a club's standings page at two sizes, beside a reading of the same club's hands."""

import argparse
import secrets
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median

import httpx
from sqlalchemy import text

from benchmarks.load.history import play_hands
from benchmarks.load.servers import room, scratch
from benchmarks.load.tables import SEATS
from benchmarks.timing import machine
from vabank.club import membership
from vabank.store import clubs, nights, people, queries
from vabank.store.database import Database
from vabank.table.club_results import MemberResult
from vabank.table.settings import Settings

_CLUB, _MEMBERS, _HANDS_A_NIGHT = "club", 200, 100


def _fill(database: Database, tokens: list[str], hands: int) -> list[str]:
    """Every other night is a freezeout. Each gets a copy of hands that were really played."""
    persons, random = [people.person_of(database, token) for token in tokens], Random(1)
    club = membership.found(_CLUB, "Club", "invite", persons[0], "Member 0", 0)
    for number, person in enumerate(persons[1:], 1):
        membership.join(club, person, "invite", f"Member {number}", 0)
    clubs.create(database, club)
    play_hands(database, tokens[:SEATS])
    copy = text(
        "INSERT INTO hands SELECT :night, number, version, ended_at, game, summary, record, compressed"
        " FROM hands WHERE table_id = 'history' AND number <= :hands"
    )
    ids = [f"night-{number}" for number in range(hands // _HANDS_A_NIGHT)]
    with database.writing() as connection:
        for number, night in enumerate(ids):
            settings = Settings(game="holdem", format="freezeout" if number % 2 else "cash")
            results = {
                member: MemberResult(_HANDS_A_NIGHT, 700 - 200 * place, place if number % 2 else None)
                for place, member in enumerate(random.sample(range(1, _MEMBERS + 1), SEATS), 1)
            }
            news = nights.NightNews(settings, number, True, results)
            nights.add(connection, night, _CLUB, news, counted=True)
            nights.record(connection, night, news)
            connection.execute(copy, {"night": night, "hands": _HANDS_A_NIGHT})
    return ids


def _milliseconds(work: Callable[[], object], rounds: int) -> float:
    def once() -> float:
        began = time.perf_counter()
        work()
        return 1000 * (time.perf_counter() - began)

    return median(once() for _ in range(rounds))


def _measure(path: Path, hands: int) -> str:
    tokens = [secrets.token_urlsafe(32) for _ in range(_MEMBERS)]
    with closing(Database(path)) as database:
        ids = _fill(database, tokens, hands)
        reading = _milliseconds(lambda: [queries.summaries(database, night) for night in ids], 3)
    headers = {"Authorization": f"Bearer {tokens[0]}"}
    with room(str(path)) as server, httpx.Client(headers=headers, trust_env=False) as client:

        def standings() -> bytes:
            return client.get(f"{server.url}/api/clubs/{_CLUB}/standings").raise_for_status().content

        with_hands, page = standings(), _milliseconds(standings, 21)
        with closing(Database(path)) as database, database.writing() as connection:
            connection.execute(text("DELETE FROM hands"))
        if standings() != with_hands:
            raise SystemExit("the standings changed when the hands were deleted")
        without = _milliseconds(standings, 21)
    return (
        f"{hands:,} hands in {len(ids):,} nights: the page {page:.0f} ms, and {without:.0f} ms with the hands"
        f" deleted; reading only the hands' summaries {reading:.0f} ms, {reading / page:.1f} times the page"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, nargs="+", default=[10_000, 100_000])
    sizes = parser.parse_args().hands
    print(machine())
    with scratch() as folder:
        for hands in sizes:
            print(_measure(Path(folder, f"{hands}.db"), hands), flush=True)


if __name__ == "__main__":
    main()
