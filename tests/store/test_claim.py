import os
import signal
import subprocess
import sys
from contextlib import closing

import pytest

from tests.store.stored import Stored
from vabank.store.database import Database, StoreError

WITH_A_CHILD = """
import subprocess, sys
from vabank.store.database import Database
database = Database(sys.argv[1])
database.claim()
print(subprocess.Popen(["sleep", "300"], close_fds=False).pid, flush=True)
input()
"""


@pytest.mark.slow
def test_a_claim_keeps_out_only_other_claims_and_ends_with_its_process(where, database):
    command = [sys.executable, "-c", WITH_A_CHILD, where]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server:
        child = int(server.stdout.readline())
        try:
            with pytest.raises(StoreError, match="another vabank server is using"):
                database.claim()
            Stored(database).deal()
            server.kill()
            server.wait()
            database.claim()
        finally:
            os.kill(child, signal.SIGKILL)


def test_a_link_to_the_file_is_the_same_file(tmp_path):
    (tmp_path / "link.db").symlink_to(tmp_path / "room.db")
    with closing(Database(tmp_path / "link.db")) as second:
        with closing(Database(tmp_path / "room.db")) as first:
            first.claim()
            with pytest.raises(StoreError, match=r"another vabank server is using .*link\.db"):
                second.claim()
        with pytest.raises(StoreError, match="need PostgreSQL"):
            second.claim(shared=True)
        second.claim()


def test_nodes_share_a_database_but_not_with_a_lone_server(postgres):
    url = postgres.new_database()
    with closing(Database(url)) as lone, closing(Database(url)) as late:
        with closing(Database(url)) as one, closing(Database(url)) as two:
            one.claim(shared=True)
            two.claim(shared=True)
            with pytest.raises(StoreError, match="--nats"):
                lone.claim()
        lone.claim()
        with pytest.raises(StoreError, match="--nats"):
            late.claim(shared=True)
