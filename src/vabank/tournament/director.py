"""Runs a tournament. A step moves the clock, takes the mail and any command, and then calls `direct`."""

from vabank.errors import IllegalAction
from vabank.table import mail
from vabank.table.state import MailBody, Person
from vabank.table.tournament_mail import Came, Report, ToDirector
from vabank.tournament import clock, permits, places, registration, seating, start_alerts
from vabank.tournament.state import Ending, Entry, Tournament


def start(tournament: Tournament, by: Person | None = None) -> None:
    if len(tournament.entries) < 2:
        raise IllegalAction("there are too few players to start", "too-few")
    start_alerts.at_the_start(tournament, by)
    tournament.stage, tournament.starts_at = "playing", tournament.now
    clock.begin_level(tournament, 0, tournament.now)
    seating.first_draw(tournament)


def end(tournament: Tournament, how: Ending) -> None:
    """A hand in play is called off, so the stacks are those of the last finished hands."""
    if tournament.stage == "registering":
        tournament.stage, tournament.entries, tournament.chips = "over", {}, 0
    tournament.ending, tournament.registration_open, tournament.claims = tournament.ending or how, False, []
    for slot in tournament.open_tables():
        seating.close(tournament, slot)


def receive(tournament: Tournament, body: MailBody) -> None:
    match mail.room_mail_in(body) or mail.message_in(body, ToDirector):
        case Report() as report:
            _book(tournament, report)
        case Came(number, person):
            # One who was already this person, or whose club has restored them.
            if (entry := tournament.entries[number]).person == person or tournament.club:
                registration.give_entries(tournament, entry, person)
                entry.came = True
        case mail.EndNow():
            end(tournament, "ended")
        case mail.Expel(person):
            registration.expel(tournament, person)
        case mail.Forget(person):
            registration.forget(tournament, person)


def direct(tournament: Tournament) -> None:
    if (
        tournament.stage == "registering"
        and (due := clock.due(tournament)) is not None
        and due <= tournament.now
    ):
        start(tournament)
    start_alerts.warn_if_due(tournament)
    if tournament.stage != "playing":
        return
    alive = tournament.alive()
    agreed = any(one.wants_deal for one in alive) and all(one.wants_deal or one.bot for one in alive)
    if not tournament.ending and len(alive) < 2:
        end(tournament, "won")
    elif not tournament.ending and agreed and not any(slot.dealing for slot in tournament.open_tables()):
        end(tournament, "deal")
    if not tournament.ending:
        clock.begin_break_if_due(tournament)
        seating.rearrange(tournament)
        permits.grant(tournament, halted=agreed)
    elif all(slot.closed for slot in tournament.tables.values()):
        _finish(tournament)


def _book(tournament: Tournament, report: Report) -> None:
    slot = tournament.tables[report.table]
    answers = report.answered > slot.answered
    when = tournament.round_order if slot.number in tournament.round else tournament.new_id()
    gone = [tournament.entries[number] for number in report.gone]
    for entry in gone:
        if not entry.out:
            kept_chips = entry.stack + report.nets.get(entry.id, 0)
            registration.go_out(tournament, entry, tournament.new_id() if kept_chips else when)
    for number, net in report.nets.items():
        entry = tournament.entries[number]
        entry.stack, entry.hands = entry.stack + net, entry.hands + 1
    for entry in gone:
        _take_chips_out(tournament, entry)
    for departed in report.departed:
        if (entry := tournament.entries[departed.entry]).out:
            _take_chips_out(tournament, entry)
        elif not tournament.ending:
            to = tournament.tables[departed.table]
            seating.send_to(tournament, entry, to, departed.belongings, balances=not slot.breaking)
    slot.answered, slot.closed, slot.told = report.answered, report.closed, None
    if answers:
        slot.outgoing = []
        tournament.round = [number for number in tournament.round if number != slot.number]


def _take_chips_out(tournament: Tournament, entry: Entry) -> None:
    tournament.chips -= entry.stack
    entry.stack, entry.table = 0, None


def _finish(tournament: Tournament) -> None:
    alive, when = tournament.alive(), tournament.new_id()
    agreed = places.deal_offer(tournament) if tournament.ending == "deal" and alive else {}
    for entry in alive:
        entry.out, entry.table, entry.deal = (when, entry.stack), None, agreed.get(entry.id)
    tournament.stage, tournament.round, tournament.clock.paused_at = "over", [], None
