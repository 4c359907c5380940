"""Carries out what people ask of a tournament. A command that is refused has changed nothing."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeAlias

from vabank.errors import Forbidden, IllegalAction, Impossible
from vabank.table.chat import LONGEST_MESSAGE
from vabank.table.commands import Answer, Pause, Say, Start
from vabank.table.identity import Identity, Person
from vabank.table.state import BotLevel
from vabank.table.text import few_lines
from vabank.tournament import clock, director, registration, settings_checks
from vabank.tournament import commands as c
from vabank.tournament.settings import BlindLevel, TournamentSettings, level_at
from vabank.tournament.state import ChatLine, Entry, Tournament

FindMember: TypeAlias = Callable[[int], tuple[Person, Identity]]
"""Gives the club's member of that number, or raises."""

_USUAL_FIELD = 10
_CHAT_KEPT = 80
_CLOCK_ERROR, _LATEST_START = 5, 400 * 24 * 3600


def plan(
    tournament_id: str,
    seed: str,
    settings: TournamentSettings,
    organiser: Person,
    now: float,
    *,
    club: str | None = None,
    bots: tuple[BotLevel, ...] = (),
    start: bool | float = False,
) -> Tournament:
    """`start` is a time, or whether to start at once."""
    settings = settings_checks.checked(settings, max(_USUAL_FIELD, len(bots)))
    tournament = Tournament(
        id=tournament_id, seed=seed, settings=settings, organiser=organiser, club=club, now=now
    )
    registration.add_bots(tournament, bots)
    if start is True:
        director.start(tournament)
    elif start is not False:
        tournament.starts_at = _checked_start(start, now)
    return tournament


def organises(tournament: Tournament, person: Person, identity: Identity) -> bool:
    return person == tournament.organiser or identity.admin


def may_chat(tournament: Tournament, person: Person, identity: Identity) -> bool:
    belongs = identity.member is not None or tournament.entry_of(person) is not None
    return organises(tournament, person, identity) or (belongs and person not in tournament.removed)


def obey(
    tournament: Tournament,
    command: c.TournamentCommand,
    person: Person,
    identity: Identity,
    find_member: FindMember,
) -> None:
    if isinstance(command, c.OrganiserCommand) and not organises(tournament, person, identity):
        raise Forbidden("only the organiser can do that", "not-organiser")
    if tournament.ending and not isinstance(command, Say | c.EndEarly):
        raise IllegalAction("this tournament is over", "over")
    if isinstance(command, c.OrganiserCommand):
        _obey_organiser(tournament, command, person, find_member)
    else:
        _obey_entrant(tournament, command, person, identity)


def _obey_entrant(
    tournament: Tournament, command: c.EntrantCommand, person: Person, identity: Identity
) -> None:
    def own_entry() -> Entry:
        if not (entry := tournament.entry_of(person, identity)) or entry.out:
            raise IllegalAction("you are not playing in this tournament", "not-entered")
        return entry

    match command:
        case c.Enter(name):
            registration.enter(tournament, person, identity, name, present=True)
        case c.Withdraw():
            registration.take_out(tournament, own_entry())
        case c.TakeAddOn():
            registration.add_on(tournament, own_entry())
        case c.AgreeToDeal(on):
            if tournament.registration_open or not tournament.settings.deals:
                raise IllegalAction("no deal can be made now", "no-deal")
            own_entry().wants_deal = on
        case c.ClaimEntry(number):
            registration.claim(tournament, person, identity, tournament.entry(number))
        case Say(text):
            if not may_chat(tournament, person, identity):
                raise IllegalAction("enter the tournament to write in its chat", "not-entered")
            entry, text = tournament.entry_of(person, identity), few_lines(text, "message", LONGEST_MESSAGE)
            name = identity.name or (entry.name if entry else "")
            line = ChatLine(id=tournament.new_id(), person=person, name=name, text=text)
            tournament.chat = [*tournament.chat, line][-_CHAT_KEPT:]


def _obey_organiser(
    tournament: Tournament, command: c.OrganiserCommand, person: Person, find_member: FindMember
) -> None:
    match command:
        case Start() if tournament.stage == "registering":
            director.start(tournament, person)
        case Pause(on) if tournament.stage == "playing":
            clock.pause(tournament, on)
        case c.AddBots(levels):
            registration.add_bots(tournament, levels)
        case c.AddMember(number):
            _add_member(tournament, *find_member(number))
        case c.RemoveEntry(number):
            registration.take_out(tournament, entry := tournament.entry(number))
            if entry.person and entry.person not in (*tournament.removed, tournament.organiser):
                tournament.removed.append(entry.person)
        case Answer(number, yes):
            registration.answer_claim(tournament, number, yes)
        case c.ChangePlan():
            _change_plan(tournament, command)
        case c.ChangeLevels(levels):
            _change_levels(tournament, levels)
        case c.ChangePrizes(prizes):
            if not tournament.registration_open:
                raise IllegalAction("the prizes were fixed when registration closed", "prizes-fixed")
            settings_checks.check_prizes(prizes)
            tournament.settings = replace(tournament.settings, prizes=prizes)
        case c.EndEarly():
            director.end(tournament, "ended")


def _add_member(tournament: Tournament, person: Person, identity: Identity) -> None:
    removed, tournament.removed = tournament.removed, [one for one in tournament.removed if one != person]
    try:
        registration.enter(tournament, person, identity, "", present=False)
    except IllegalAction:
        tournament.removed = removed
        raise


def _change_plan(tournament: Tournament, command: c.ChangePlan) -> None:
    if tournament.stage != "registering":
        raise IllegalAction("the tournament has already started", "already-started")
    settings = settings_checks.checked(command.settings, max(_USUAL_FIELD, len(tournament.entries)))
    if command.start is not None and command.start != tournament.starts_at:
        _checked_start(command.start, tournament.now)
    tournament.settings, tournament.starts_at = settings, command.start
    for entry in tournament.entries.values():
        entry.stack = settings.stack
    tournament.chips = settings.stack * len(tournament.entries)


def _change_levels(tournament: Tournament, levels: tuple[BlindLevel, ...]) -> None:
    if tournament.stage != "playing":
        raise IllegalAction("the tournament has not started: change its settings", "not-started")
    settings_checks.check_levels(levels)
    begun = tournament.clock.level + 1
    if levels[:begun] != tuple(level_at(tournament.settings, number) for number in range(begun)):
        raise IllegalAction(
            f"level {begun} has begun, and only later ones can change", "level-begun", level=begun
        )
    settings = replace(tournament.settings, levels=levels)
    if tournament.registration_open:
        settings_checks.check_late_registration(settings)
    tournament.settings = settings
    for slot in tournament.open_tables():
        slot.level = None


def _checked_start(start: float, now: float) -> float:
    if start < now - _CLOCK_ERROR:
        raise Impossible("the start is in the past", "start-passed")
    if not start <= now + _LATEST_START:
        raise Impossible("the start is over a year away: give it in seconds, as Unix time", "start-too-far")
    return start
