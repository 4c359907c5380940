"""The JSON Schema of all that the page sends and receives. `python -m vabank.server.api.schema` prints it."""

import json
from dataclasses import dataclass
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema
from pydantic_core import core_schema

from vabank.odds.open_face import Placement, Solution
from vabank.server.api.advice import Advice, OddsQuestion
from vabank.server.api.clubs import ClubLink, Invitation
from vabank.server.api.formats import FormatInfo
from vabank.server.api.friends import Friend
from vabank.server.api.lobby import Lobby
from vabank.server.api.me import DeviceLink, PersonInfo
from vabank.server.api.own_hands import Imported, OwnNights, Progress
from vabank.server.api.owner import RoomReport
from vabank.server.api.push import NewSubscription, PushInfo
from vabank.server.api.tables import Created, NewTable
from vabank.server.api.tournaments import NewTournament, Plan, ToTournament
from vabank.server.jobs.club_pages import ClubInfo, ClubNights, MemberRecord, Standings
from vabank.server.jobs.hand_search import PastHands
from vabank.server.jobs.highlights import Highlights
from vabank.server.jobs.ledgers import Ledger
from vabank.server.jobs.odds import Odds
from vabank.server.jobs.own_pages import HandReview, ListedHands, NightReview
from vabank.server.jobs.own_stats import OwnStats
from vabank.server.jobs.player_results import Results
from vabank.server.jobs.replays import FileReplay
from vabank.server.jobs.tournament_pages import TournamentInfo
from vabank.server.push.messages import PushMessage
from vabank.server.rulebook import RuleBook
from vabank.server.rulebook.catalogue import GameInfo
from vabank.server.updates.messages import Incoming, Outgoing
from vabank.store.my_tables import Seen
from vabank.store.oversight import OverseenTable


@dataclass
class Protocol:
    incoming: Incoming
    outgoing: Outgoing
    game: GameInfo
    format: FormatInfo
    lobby: Lobby
    seen: Seen
    friend: Friend
    push_info: PushInfo
    new_subscription: NewSubscription
    push_message: PushMessage
    new_table: NewTable
    created: Created
    device_link: DeviceLink
    ledger: Ledger
    highlights: Highlights
    rule_book: RuleBook
    odds_question: OddsQuestion
    odds: Odds
    advice: Advice
    placement: Placement
    solution: Solution
    past_hands: PastHands
    file_replay: FileReplay
    results: Results
    own_nights: OwnNights
    imported: Imported
    progress: Progress
    own_stats: OwnStats
    night_review: NightReview
    listed_hands: ListedHands
    hand_review: HandReview
    person: PersonInfo
    club_link: ClubLink
    invitation: Invitation
    club: ClubInfo
    standings: Standings
    club_nights: ClubNights
    member_record: MemberRecord
    room_report: RoomReport
    overseen_table: OverseenTable
    new_tournament: NewTournament
    plan: Plan
    to_tournament: ToTournament
    tournament: TournamentInfo


class _Plain(GenerateJsonSchema):
    """The server always sends every field, and the page is held to the same."""

    def field_is_required(self, field: object, total: bool) -> bool:
        return True

    def field_title_should_be_set(self, schema: object) -> bool:
        return False

    def tuple_schema(self, schema: core_schema.TupleSchema) -> dict[str, Any]:
        """Writes a pair in the older draft, which the TypeScript generator reads."""
        found = super().tuple_schema(schema)
        return {("items" if key == "prefixItems" else key): value for key, value in found.items()}


def protocol_schema() -> dict[str, Any]:
    return TypeAdapter(Protocol).json_schema(mode="serialization", schema_generator=_Plain)


if __name__ == "__main__":
    print(json.dumps(protocol_schema(), indent=1))
