"""Runs `vabank`, which kills itself at the moment that a file names.

Each run is a fork of this process, which has only imported the code: that is most of a start's cost. A line
on standard input begins a run, and the next line or the input's end kills it.

A flaw is a bug put in on purpose, to show that the audit finds it.
"""

import json
import os
import random
import signal
import sys
import time
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any
from unittest.mock import patch

from sqlalchemy import Connection, event, false

from benchmarks.crashes.mailing_format import register
from vabank.cli import main
from vabank.fair.shuffle import KeyedDealer
from vabank.store import journal, mailbox, tournaments
from vabank.store.database import Database
from vabank.store.journal import Write
from vabank.tournament import seating


def _is(*kinds: str) -> Callable[[Write], bool]:
    return lambda write: any(write.step and f'"kind":"{kind}"' in write.step["command"] for kind in kinds)


def _pays(write: Write) -> bool:
    return write.hand is not None


MOMENTS: dict[str, tuple[str, Callable[[Write], bool]]] = {
    "before a commit": ("before", _is("act")),
    "within a commit": ("within", _is("act")),
    "between commit and broadcast": ("after", _is("act")),
    "within a payout": ("within", _pays),
    "after a payout": ("after", _pays),
    "after a rebuy": ("after", _is("rebuy")),
    "after a lock": ("after", _is("seal")),
    "before a deal": ("before", _is("deal")),
    "after a deal": ("after", _is("deal")),
    "while recovering": ("within", _is("wake")),
}
MAIL_MOMENTS: dict[str, tuple[str, Callable[[Write], bool]]] = {
    f"{when} {what}": (when, applies)
    for when in ("before", "within", "after")
    for what, applies in (("sending", lambda write: bool(write.mail_sent)), ("taking", _is("deliver")))
}
MOVE_MOMENTS: dict[str, tuple[str, Callable[[Write], bool]]] = {
    f"{when} {what}": (when, applies)
    for when in ("before", "within", "after")
    for what, applies in (("a release", _is("release")), ("an arrival", _is("arrive")), ("a report", _pays))
}
DIRECTOR_MOMENTS = ("within the director's step", "after the director's step")
"""Of a step that sends a player on to their new table."""
_SLOW_TO_IMPORT = ("vabank.server.app", "vabank.server.serve", "sqlalchemy.dialects.sqlite", "rich.console")
FLAWS = ("late-commit", "no-ids", "stale-clocks", "random-shuffle", "mail-kept")


def _die(_: Connection | None = None) -> None:
    # Whatever the room would tell too early has time to get out.
    time.sleep(0.02)
    os.kill(os.getpid(), signal.SIGKILL)


def _crash_at(moment_file: Path) -> None:
    commit = journal.commit

    def crashing(database: Database, writes: Sequence[Write]) -> list[bool]:
        when = None
        with suppress(FileNotFoundError, KeyError):
            moment, applies = (MOMENTS | MAIL_MOMENTS | MOVE_MOMENTS)[moment_file.read_text()]
            when = moment if any(map(applies, writes)) else None
        if when == "before":
            _die()
        if when == "within":
            event.listen(database.engine, "commit", _die)
        owned = commit(database, writes)
        if when:
            _die()
        return owned

    patch.object(journal, "commit", crashing).start()


def _crash_director_at(moment_file: Path) -> None:
    step, send_to = tournaments.step, seating.send_to

    def crashing(database: Database, *arguments: Any) -> None:  # noqa: ANN401
        moment = moment_file.read_text() if moment_file.exists() else None

        def sending(*given: Any, **named: Any) -> None:  # noqa: ANN401
            if moment == DIRECTOR_MOMENTS[0]:
                event.listen(database.engine, "commit", _die)
            send_to(*given, **named)

        if moment not in DIRECTOR_MOMENTS:
            return step(database, *arguments)
        with patch.object(seating, "send_to", side_effect=sending) as sent:
            step(database, *arguments)
        return _die() if sent.called else None

    patch.object(tournaments, "step", crashing).start()


def _add_flaw(flaw: str) -> None:
    commit, unstored = journal.commit, deque[Sequence[Write]]()

    def commit_late(database: Database, writes: Sequence[Write]) -> list[bool]:
        unstored.append(writes)
        if len(unstored) > 10:
            commit(database, unstored.popleft())
        return [True] * len(writes)

    if flaw == "late-commit":
        patch.object(journal, "commit", commit_late).start()
    elif flaw == "no-ids":
        patch("vabank.table.table.Table.has_answered", return_value=False).start()
    elif flaw == "mail-kept":
        patch.object(mailbox, "TAKE", mailbox.TAKE.where(false())).start()
    elif flaw == "stale-clocks":
        patch("vabank.table.table.Table._refresh_turns").start()
    elif flaw == "random-shuffle":
        patch.object(KeyedDealer, "shuffle", lambda _, cards: random.sample(list(cards), len(cards))).start()


def _fork_on_request() -> list[str]:
    """Returns only in a child, with its arguments."""
    for module in _SLOW_TO_IMPORT:
        import_module(module)
    while request := sys.stdin.readline():
        log, *arguments = json.loads(request)
        if not (child := os.fork()):
            with Path(log).open("ab") as file:
                os.dup2(file.fileno(), sys.stdout.fileno())
                os.dup2(file.fileno(), sys.stderr.fileno())
            return list(arguments)
        print(child, flush=True)
        # It is reaped only when asked, so until then its id cannot pass to another process.
        sys.stdin.readline()
        os.kill(child, signal.SIGKILL)
        print(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), flush=True)
    sys.exit()


if __name__ == "__main__":
    moment_file, flaw, *sys.argv[1:] = _fork_on_request()
    register()
    _add_flaw(flaw)
    _crash_at(Path(moment_file))
    _crash_director_at(Path(moment_file))
    main()
