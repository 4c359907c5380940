"""A real PostgreSQL and a real nats-server, each on a free loopback port that it keeps across restarts.

    with Postgres() as postgres, Nats() as nats:
        RoomProcess(path, "--db", postgres.new_database(), "--nats", nats.url)

The fixture `postgres` is one server for a whole run, for tests that do not stop it.
"""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

import psutil
import psycopg
import pytest

from tests.room import PATIENCE, wait_for


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def _program(name, *folders):
    path = os.pathsep.join([os.environ.get("PATH", ""), *map(str, folders)])
    return shutil.which(name, path=path) or pytest.skip(f"{name} is not installed")


class _Service:
    stop_signal = signal.SIGTERM

    def __init__(self):
        self.port, self.process, self.user = free_port(), None, {}
        # Not pytest's folder, which another user cannot enter.
        self.folder = Path(tempfile.mkdtemp(prefix="vabank-service-"))

    @property
    def log(self):
        return (self.folder / "log").read_text(errors="replace")

    def start(self):
        """Returns once it answers."""
        wait_for(self._started, f"{type(self).__name__} to start")
        return self

    def stop(self):
        if self.process:
            self._signal_all(signal.SIGCONT)
            self.process.send_signal(self.stop_signal)
            with suppress(subprocess.TimeoutExpired):
                self.process.wait(PATIENCE)
            self.kill()

    def kill(self):
        if self.process:
            self._signal_all(signal.SIGSTOP)
            family = self._signal_all(signal.SIGKILL)
            self.process.wait()
            self.process = None
            wait_for(lambda: not any(map(_runs, family)), "its processes to end")

    def restart(self):
        self.stop()
        return self.start()

    @contextmanager
    def frozen(self):
        self._signal_all(signal.SIGSTOP)
        try:
            yield
        finally:
            self._signal_all(signal.SIGCONT)

    def close(self):
        self.stop()
        shutil.rmtree(self.folder)

    def __enter__(self):
        try:
            return self.start()
        except BaseException:
            self.close()
            raise

    def __exit__(self, *_):
        self.close()

    def _started(self):
        if self.process and self.process.poll() is not None:
            # While it was down, a client's socket may have been given its port for a moment.
            assert "already in use" in self.log, f"it ended at once:\n{self.log}"
            self.process = None
        if self.process is None:
            with (self.folder / "log").open("wb") as log:
                self.process = subprocess.Popen(
                    self._command(),
                    cwd=self.folder,
                    stdin=subprocess.DEVNULL,
                    stdout=log,
                    stderr=log,
                    **self.user,
                )
        return self._answers()

    def _signal_all(self, how):
        """PostgreSQL's children each lead a group of their own, so they are found one by one."""
        if self.process.poll() is not None:
            return []
        parent = psutil.Process(self.process.pid)
        family = [parent, *parent.children(recursive=True)]
        for member in family:
            with suppress(psutil.NoSuchProcess):
                member.send_signal(how)
        return family


def _runs(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


class Postgres(_Service):
    stop_signal = signal.SIGINT
    password = "open-sesame"

    def __init__(self):
        debian = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
        self._programs = Path(_program("initdb", *debian)).resolve().parent
        super().__init__()
        self._names = (f"room{number}" for number in count(1))
        (self.folder / "password").write_text(self.password)
        if os.geteuid() == 0:
            import pwd

            # PostgreSQL refuses to run as root.
            nobody = pwd.getpwnam("nobody")
            self.user = {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
            for path in self.folder, self.folder / "password":
                os.chown(path, nobody.pw_uid, nobody.pw_gid)
        options = "-D data -U vabank -E UTF8 --no-locale --no-sync -A password --pwfile password"
        command = [self._programs / "initdb", *options.split()]
        subprocess.run(command, cwd=self.folder, stdout=subprocess.DEVNULL, check=True, **self.user)

    @property
    def url(self):
        return self.url_of("postgres")

    def url_of(self, database, user="vabank"):
        return f"postgresql://{user}:{self.password}@127.0.0.1:{self.port}/{database}"

    def new_database(self, options=""):
        """The URL of an empty one."""
        self.sql(f"CREATE DATABASE {(name := next(self._names))} {options}")
        return self.url_of(name)

    def sql(self, statement, url=None):
        with psycopg.connect(url or self.url, autocommit=True) as connection:
            cursor = connection.execute(statement)
            return cursor.fetchall() if cursor.description else None

    def close(self):
        # This stop saves nothing, but unlike a kill it gives the shared memory back.
        self.stop_signal = signal.SIGQUIT
        super().close()

    def _command(self):
        where = ["-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        return [self._programs / "postgres", *where, "-c", "shared_buffers=32MB"]

    def _answers(self):
        with suppress(psycopg.OperationalError):
            return self.sql("SELECT 1")
        return False


class Nats(_Service):
    def __init__(self, *flags):
        self._program, self._flags = _program("nats-server", "/usr/sbin"), flags
        super().__init__()

    @property
    def url(self):
        return f"nats://127.0.0.1:{self.port}"

    def _command(self):
        return [self._program, "--addr", "127.0.0.1", "--port", str(self.port), *self._flags]

    def _answers(self):
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.port), PATIENCE) as connection:
            return connection.recv(4) == b"INFO"
        return False
