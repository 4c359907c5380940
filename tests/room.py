"""A real room in its own process, and a client that speaks to it as a program would."""

import asyncio
import hashlib
import json
import os
import re
import secrets
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path

import httpx
from websockets.sync.client import connect

PATIENCE = int(os.environ.get("TEST_PATIENCE", 60))
"""Seconds to wait for anything, generous for a loaded machine."""
FAST = {"pace": 0.01, "turn_seconds": None}
LIFTED = ("--max-message-rate=0", "--max-request-rate=0", "--max-sockets=0", "--max-tables=0")
"""Tests play faster than people, and all from one address."""


def heed_ctrl_c():
    """A shell that runs the tests in the background tells them, and their children, to ignore it."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def wait_for(condition, what="the condition"):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(0.02)
    return found


def run_async(coroutine):
    """In a thread, since a browser test may have left a loop running in this one."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, asyncio.wait_for(coroutine, PATIENCE)).result()


class RoomProcess:
    """`vabank serve` on a free loopback port, which it keeps across restarts."""

    program = ("-m", "tests.seeded_room")

    def __init__(self, db_path, *flags, lifted=True):
        """A flag overrides the lifting of its limit, and a `--db` the file."""
        self.db_path = Path(db_path)
        self.flags = (*LIFTED, *flags) if lifted else flags
        self.log_path = self.db_path.with_suffix(".log")
        self.port = 0
        self.process = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self):
        """All that the latest run has printed."""
        return self.log_path.read_text(encoding="utf-8", errors="replace")

    def start(self):
        command = [sys.executable, *self.program, "serve", "--port", str(self.port), "--db", self.db_path]
        command += self.flags
        # Without cached bytecode, most of each start goes on compiling the libraries.
        env = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPATH": str(Path(__file__).parents[1])}
        with self.log_path.open("wb") as log:
            self.process = subprocess.Popen(
                command, env=env, stdin=subprocess.DEVNULL, stdout=log, stderr=log
            )
        try:
            self.port = int(wait_for(self._address, "the room's address")[1])
            # The port is open before its address is printed, so this waits in the port's queue.
            httpx.get(f"{self.url}/healthz", timeout=PATIENCE, trust_env=False).raise_for_status()
        except BaseException:
            self.kill()
            raise
        return self

    def stop(self, how=signal.SIGTERM):
        """Returns the exit code."""
        if self.process is None:
            return None
        process, self.process = self.process, None
        process.send_signal(how)
        try:
            return process.wait(PATIENCE)
        finally:
            process.kill()

    def kill(self):
        self.stop(signal.SIGKILL)

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    def _address(self):
        assert self.process.poll() is None, f"the room ended at once:\n{self.log}"
        return re.search(r"http://127\.0\.0\.1:(\d+)\s", self.log)


class Guest:
    """One identity in a room."""

    def __init__(self, room, token=None):
        self.room, self.token = room, token or secrets.token_urlsafe(32)
        self.headers = {"Authorization": f"Bearer {self.token}"}

    @property
    def person(self):
        """The id of one whose first token this is."""
        return hashlib.sha256(self.token.encode()).hexdigest()

    def request(self, method, path, **how):
        # No certificates are loaded, which would take longer than the request.
        with httpx.Client(headers=self.headers, timeout=PATIENCE, trust_env=False, verify=False) as client:
            return client.request(method, self.room.url + path, **how)

    def get(self, path, **how):
        return self.request("GET", path, **how)

    def post(self, path, **how):
        return self.request("POST", path, **how)

    def open_table(self, game="holdem", *, host=None, bots=(), start=False, **settings):
        """Returns the id of a table with short pauses and, unless asked for, no clock."""
        wanted = {"settings": {"game": game, **FAST, **settings}, "name": host, "bots": bots, "start": start}
        response = self.post("/api/tables", json=wanted)
        assert response.status_code == 201, response.text
        return response.json()["id"]

    def join(self, table_id, query=""):
        """Returns once the whole table has arrived."""
        socket = Socket(self.room.url, table_id, self.headers, query)
        return socket.until(lambda: socket.table)


class Socket:
    """Keeps the table as the messages read so far describe it."""

    def __init__(self, url, table_id, headers, query=""):
        address = f"{url.replace('http', 'ws', 1)}/api/tables/{table_id}/socket{query}"
        self._connection = connect(
            address, additional_headers=headers, proxy=None, open_timeout=PATIENCE, max_queue=None
        ).__enter__()
        self._ids = (f"{secrets.token_hex(4)}-{number}" for number in count())
        self.texts, self.messages, self.notices, self.events, self.turns = [], [], [], [], []
        self.table = self.hand = self.me = self.view = self.asked = None
        self.seq = -1

    def send(self, message):
        self._connection.send(message if isinstance(message, str | bytes) else json.dumps(message))

    def receive(self):
        self.texts.append(self._connection.recv(PATIENCE))
        self.messages.append(message := json.loads(self.texts[-1]))
        if message["type"] == "update":
            self._take_in(message)
        return message

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, "messages came, but not the awaited one"
            self.receive()
        return self

    def next_of(self, *types):
        while (message := self.receive())["type"] not in types:
            pass
        return message

    def attempt(self, kind, *, order_id=None, **fields):
        """Sends a command, and returns its `done` or `refused`."""
        self.send({"type": "do", "id": order_id or next(self._ids), "command": {"kind": kind, **fields}})
        return self.next_of("done", "refused")

    def do(self, kind, **fields):
        answer = self.attempt(kind, **fields)
        assert answer["type"] == "done", answer
        return self

    def refusal(self, kind, **fields):
        """The code with which a command is refused."""
        answer = self.attempt(kind, **fields)
        assert answer["type"] == "refused", answer
        return answer["fault"]["code"]

    def close(self):
        self._connection.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def _take_in(self, update):
        if update["fresh"]:
            self.notices, self.view = [], None
        if update["hand"] or update["fresh"]:
            self.hand, self.events = update["hand"], []
        self.table, self.me = update["table"] or self.table, update["me"] or self.me
        self.seq, self.turns, self.asked = update["seq"], update["turns"], update["asked"]
        self.notices += update["notices"]
        for frame in update["frames"]:
            self.events += frame["events"]
            self.view = frame["view"]
