"""All that the room keeps of one person, as they may see it."""

import io
from dataclasses import dataclass
from zipfile import ZIP_DEFLATED, ZipFile

from pydantic_core import to_json

from vabank.history.export import export
from vabank.server.jobs.exports import empty_night, seen_hand
from vabank.server.jobs.own_pages import grades_of, hand_of
from vabank.store import clubs, own_queries, people, queries, recovery, seasons, subscriptions
from vabank.store.access import Access
from vabank.store.database import Database
from vabank.store.people import Device
from vabank.table.identity import Person


@dataclass(frozen=True, slots=True, kw_only=True)
class DeviceInfo:
    id: str
    this: bool
    browser: str | None
    system: str | None
    seen_at: float | None


def describe_devices(devices: list[Device], own_hash: str) -> list[DeviceInfo]:
    # Only here, since its patterns take a while to load.
    import ua_parser

    found = []
    for device in devices:
        agent = ua_parser.parse(device.user_agent or "")
        found.append(
            DeviceInfo(
                id=device.id,
                this=device.token_hash == own_hash,
                browser=agent.user_agent.family if agent.user_agent else None,
                system=agent.os.family if agent.os else None,
                seen_at=device.seen_at,
            )
        )
    return found


def personal_data(caller: Access, database: Database) -> bytes:
    """A zip of `person.json`, their hands at each table, and the hands that they brought or reviewed."""
    profile = people.profile_of(database, caller.person)
    person = {
        "name": profile.name,
        "look": caller.look,
        "devices": describe_devices(profile.devices, caller.token_hash),
        "push_messages": {
            device.id: {"service": found.service, "kinds": found.wanted}
            for device in profile.devices
            if (found := subscriptions.of_device(database, device.token_hash))
        },
        "clubs": [
            _in_club(database, club, caller.person) for club in clubs.all_club_ids(database, caller.person)
        ],
    }
    packed = io.BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        archive.writestr("person.json", to_json(person, indent=2))
        for number, table_id in enumerate(queries.all_table_ids(database, caller.person), 1):
            if table := recovery.restore(database, table_id):
                night = empty_night(table_id, table.state, caller.person)
                for hand in queries.stored_hands(database, table_id):
                    if hand.record.seat_seen_by(caller.person) is not None:
                        night.hands.append(seen_hand(hand, caller.person))
                if night.hands:
                    name = f"hands/{night.hands[0].dated:%Y-%m-%d}-{number}.json"
                    archive.writestr(name, export(night, "json").text)
        with archive.open("own-hands.jsonl", "w") as file:
            for row in own_queries.all_hands(database, caller.person):
                if row.compressed or row.grades:
                    own = hand_of(database, row) if row.compressed else {"number": row.number, "at": row.at}
                    file.write(to_json({"hand": own, "grades": grades_of(row)}) + b"\n")
    return packed.getvalue()


def _in_club(database: Database, club_id: str, person: Person) -> dict[str, object]:
    latest = seasons.read(database, club_id, None)
    member = latest.club.member_of(person)
    assert member
    results = [
        {"season": season.number, "name": night.name, "game": night.game, "at": night.at, "result": result}
        for season in latest.seasons
        for night in seasons.read(database, club_id, season.number).nights
        for result in night.results
        if result.member == member.id
    ]
    return {"club": latest.club.name, "name": member.name, "role": member.role, "results": results}
