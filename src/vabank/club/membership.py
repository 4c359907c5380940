"""Joining a club, and what its admins can do to its members. `by` is always an active member."""

from typing import Literal

from vabank.club.state import RANKS, Club, ClubEvent, ClubNews, Member, Role
from vabank.errors import Forbidden, IllegalAction
from vabank.table.forgetting import blank_name
from vabank.table.identity import Person
from vabank.table.seating import LONGEST_NAME
from vabank.table.text import one_line, skeleton

LONGEST_CLUB_NAME = 40
MOST_ENTRIES, MOST_WAITING = 1000, 50
RESTORE_SECONDS = 3 * 24 * 3600


def found(club_id: str, name: str, invite: str, founder: Person, founders_name: str, now: float) -> Club:
    club = Club(id=club_id, name=one_line(name, "name", LONGEST_CLUB_NAME), invite=invite)
    own_name = _free_name(club, founders_name, None)
    club.members.append(Member(id=1, person=founder, name=own_name, role="owner", joined_at=now))
    return club


def set_up(
    club: Club, name: str | None = None, approve: bool | None = None, invite: str | None = None
) -> None:
    club.name = club.name if name is None else one_line(name, "name", LONGEST_CLUB_NAME)
    club.approve = club.approve if approve is None else approve
    club.invite = invite or club.invite


def acting(club: Club, person: Person) -> Member:
    """Asked again under the club's lock, since they may have been removed a moment ago."""
    if not (member := club.member_of(person)) or member.status != "active":
        raise Forbidden("this is for the members of a club", "not-member")
    return member


def join(club: Club, person: Person, invite: str, name: str, now: float) -> Member:
    """One who left or was removed gets their entry back. Joining twice changes nothing."""
    member = club.member_of(person)
    if member and member.status == "active":
        return member
    if invite.strip() != club.invite:
        raise Forbidden("this link is no longer good: ask for a new one", "wrong-invite")
    if member and member.status == "banned":
        raise Forbidden("you are banned from this club", "club-banned")
    name = _free_name(club, name, member)
    if (
        club.approve
        and sum(one.status == "waiting" and one is not member for one in club.members) >= MOST_WAITING
    ):
        raise IllegalAction("too many people are waiting to join", "club-full")
    if member is None:
        if len(club.members) >= MOST_ENTRIES:
            raise IllegalAction(f"a club holds {MOST_ENTRIES} members, past ones included", "club-full")
        member = Member(id=max(one.id for one in club.members) + 1, person=person, name=name, joined_at=now)
        club.members.append(member)
    member.name, member.status = name, "waiting" if club.approve else "active"
    if not club.approve:
        _note(club, now, "joined", member)
    return member


def rename(club: Club, by: Member, member: Member, name: str) -> None:
    if member is not by:
        _check_above(by, member)
    member.name = _free_name(club, name, member)


def set_status(
    club: Club, by: Member, member: Member, status: Literal["active", "left", "banned"], now: float
) -> None:
    """Approves, refuses, removes, bans or lifts a ban. Anyone but the owner can leave."""
    if member is by and status == "left":
        if by.role == "owner":
            raise IllegalAction("make another member the owner before you leave", "owner-stays")
    else:
        _check_above(by, member)
    if status == member.status:
        return
    if status == "active" and member.status != "waiting":
        raise IllegalAction(f"{member.name} must come by the invitation again", "not-waiting")
    before, member.status, member.role = member.status, status, "member"
    member.restore_hash = member.restore_until = None
    if status == "active":
        _note(club, now, "joined", member, by)
    elif status == "banned" or before == "banned":
        _note(club, now, "banned" if status == "banned" else "unbanned", member, by)
    elif before == "active":
        _note(club, now, "left" if member is by else "removed", member, by)


def set_role(club: Club, by: Member, member: Member, role: Role, now: float) -> None:
    """A club has one owner, so one who names another becomes an admin."""
    if by.role != "owner":
        raise Forbidden("only the club's owner can do that", "not-club-owner")
    _check_active(member)
    if role != member.role:
        if member is by:
            raise IllegalAction("make another member the owner before you leave", "owner-stays")
        # A link that an admin made for a member must not come to give an admin's rights.
        member.role, member.restore_hash, member.restore_until = role, None, None
        by.role = "admin" if role == "owner" else by.role
        _note(club, now, "role", member, by)


def offer_restore(club: Club, by: Member | None, member: Member, code_hash: str, now: float) -> None:
    """With no `by`, the server's owner offers it, for a club whose own owner is lost."""
    if by:
        _check_above(by, member)
    _check_active(member)
    member.restore_hash, member.restore_until = code_hash, now + RESTORE_SECONDS
    _note(club, now, "restore-offered", member, by)


def cancel_restore(by: Member, member: Member) -> None:
    if member is not by:
        _check_above(by, member)
    member.restore_hash = member.restore_until = None


def linked_member(club: Club, code_hash: str, now: float) -> Member:
    for member in club.members:
        if member.restore_hash == code_hash and now < (member.restore_until or 0):
            return member
    raise Forbidden("this link is no longer good: ask for a new one", "wrong-invite")


def restore(club: Club, person: Person, code_hash: str, now: float) -> Member:
    """Gives the entry to whoever opens the link. They stay another person, so no old card is theirs."""
    member, own = linked_member(club, code_hash, now), club.member_of(person)
    if own and own is not member:
        if own.status == "banned":
            raise Forbidden("you are banned from this club", "club-banned")
        if own.status == "active":
            message = f"this browser is {own.name} here already: ask an admin to merge the two entries"
            raise IllegalAction(message, "already-member", name=own.name)
        own.person, own.status = None, "left"
    if own is not member:
        member.former_person, member.person = member.person, person
        _note(club, now, "restored", member)
    member.restore_hash = member.restore_until = None
    return member


def merge(club: Club, by: Member, kept: Member, other: Member, now: float) -> None:
    """`kept` keeps its person and role, and takes the results of `other`, and its name if it is older."""
    if kept is other:
        raise IllegalAction("choose two different entries", "same-member")
    _check_active(kept)
    _check_above(by, other)
    if kept is not by:
        _check_above(by, kept)
    for member in club.members:
        if member is other or member.merged_into == other.id:
            member.merged_into = kept.id
    if other.joined_at < kept.joined_at and other.person:
        kept.name, other.name = other.name, kept.name
    other.former_person, other.person, other.status, other.role = other.person, None, "merged", "member"
    other.restore_hash = other.restore_until = None
    _note(club, now, "merged", kept, by)


def forget(club: Club, person: Person) -> None:
    """Their results stay under a number. The longest-standing admin, or else member, inherits the club."""
    for member in club.members:
        if member.former_person == person:
            member.former_person = None
    if not (own := club.member_of(person)):
        return
    others = [one for one in club.members if one.status == "active" and one is not own]
    if own.role == "owner" and others:
        min(others, key=lambda one: (-RANKS[one.role], one.joined_at)).role = "owner"
    own.person, own.status, own.role, own.restore_hash, own.restore_until = None, "left", "member", None, None
    for member in club.members:
        if member is own or member.merged_into == own.id:
            member.name = blank_name(member.id - 1)


def _free_name(club: Club, name: str, own: Member | None) -> str:
    name = one_line(name, "name", LONGEST_NAME)
    for other in club.members:
        if other is not own and other.status != "merged" and skeleton(other.name) == skeleton(name):
            raise IllegalAction(f"somebody in this club is already called {other.name}", "member-name-taken")
    return name


def _check_above(by: Member, member: Member) -> None:
    if by.role == "member":
        raise Forbidden("only the club's admins can do that", "not-admin")
    if RANKS[by.role] <= RANKS[member.role]:
        raise Forbidden("only the club's owner can do that, and not to themselves", "outranked")


def _check_active(member: Member) -> None:
    if member.status != "active":
        raise IllegalAction(f"{member.name} is not in the club now", "not-active")


def _note(club: Club, now: float, what: ClubEvent, member: Member, by: Member | None = None) -> None:
    club.news.append(ClubNews(now, what, member.id, by.id if by else None))
