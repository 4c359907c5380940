"""All that a club remembers of its members, as plain values."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from vabank.errors import NotFound
from vabank.table.identity import Person

Role: TypeAlias = Literal["member", "admin", "owner"]
RANKS: dict[Role, int] = {"member": 0, "admin": 1, "owner": 2}
Status: TypeAlias = Literal["waiting", "active", "left", "banned", "merged"]
ClubEvent: TypeAlias = Literal[
    "joined", "left", "removed", "banned", "unbanned", "role", "restore-offered", "restored", "merged"
]


@dataclass(slots=True, kw_only=True)
class Member:
    """An entry stays when its person goes, and so do its name and its results."""

    id: int
    person: Person | None
    name: str
    role: Role = "member"
    status: Status = "active"
    joined_at: float
    merged_into: int | None = None
    restore_hash: str | None = None
    """Of the link that an admin has made for them."""
    restore_until: float | None = None
    former_person: Person | None = None
    """Who had this entry before it was restored or merged, and is told so."""


@dataclass(frozen=True, slots=True)
class ClubNews:
    at: float
    what: ClubEvent
    member: int
    by: int | None


@dataclass(slots=True, kw_only=True)
class Club:
    id: str
    name: str
    invite: str
    approve: bool = False
    """Whether those who come by the link wait for an admin."""
    members: list[Member] = field(default_factory=list)
    news: list[ClubNews] = field(default_factory=list)
    """The latest, oldest first."""

    def member_of(self, person: Person) -> Member | None:
        return next((one for one in self.members if one.person == person), None)

    def member(self, number: int) -> Member:
        if found := next((one for one in self.members if one.id == number and not one.merged_into), None):
            return found
        raise NotFound(f"this club has no member {number}", "no-such-member")

    def kept_numbers(self) -> dict[int, int]:
        """For each entry, the one that has its results now."""
        return {one.id: one.merged_into or one.id for one in self.members}
