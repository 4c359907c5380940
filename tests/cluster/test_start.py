"""A broker that is down or set up wrongly is named, and its password is not."""

import subprocess
import sys
from urllib.parse import quote

import pytest
from websockets.exceptions import ConnectionClosed

from tests.cluster.nodes import Cluster
from tests.room import PATIENCE, Guest, RoomProcess, run_async
from tests.services import Nats, free_port
from vabank.server.cluster.broker import BrokerError, check, name_of


def refusal(database, nats):
    command = [sys.executable, "-m", "vabank", "serve", "--port", "0", "--db", database, "--nats", nats]
    ended = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE)
    assert (ended.returncode, ended.stdout) == (2, "")
    assert "Traceback" not in ended.stderr
    return " ".join(ended.stderr.split())


def test_a_broker_that_is_down_is_named(postgres):
    address = f"127.0.0.1:{free_port()}"
    said = refusal(postgres.new_database(), f"nats://room:hush@{address}")
    assert f"the NATS broker nats://{address} cannot be used" in said
    assert "hush" not in said


def test_a_wrong_password_is_named_and_the_right_one_works(postgres, tmp_path):
    database = postgres.new_database()
    with Nats("--user", "room", "--pass", "hush") as nats:
        said = refusal(database, nats.url.replace("//", "//room:wrong@"))
        assert f"{nats.url} cannot be used: 'Authorization Violation'" in said
        urls = f"nats://127.0.0.1:{free_port()}, {nats.url.replace('//', '//room:hush@')}"
        with RoomProcess(tmp_path / "node.db", "--db", database, "--nats", urls) as node:
            assert "hush" not in node.log


@pytest.mark.parametrize("secret", ["hush/hush#1?", "hush@a,b:c +", "hush%41", "hush-пароль"])
def test_any_password_or_token_is_given_percent_encoded_or_as_it_stands_and_never_shown(secret):
    with Nats("--user", "r/m", "--pass", secret) as nats:
        for written in quote(secret, safe=""), secret:
            user = "r/m" if written == secret else "r%2Fm"
            run_async(check(nats.url.replace("//", f"//{user}:{written}@")))
            wrong = nats.url.replace("//", f"//{user}:x{written}@")
            with pytest.raises(BrokerError, match="Authorization Violation") as refused:
                run_async(check(f"{wrong},nats://me:{written}@127.0.0.1:{free_port()}"))
            assert "hush" not in str(refused.value)
    with Nats("--auth", secret) as nats:
        run_async(check(nats.url.replace("//", f"//{quote(secret, safe='')}@")))


def test_a_tls_address_is_never_spoken_to_in_plain_text():
    with Nats() as nats, pytest.raises(BrokerError, match="secure connection"):
        run_async(check(nats.url.replace("nats:", "tls:")))


def test_an_address_that_is_not_a_brokers_is_named(postgres):
    assert "must look like nats://host:4222" in refusal(postgres.new_database(), "http://127.0.0.1:1")


@pytest.mark.exhaustive
def test_a_port_where_something_else_listens_is_named(postgres):
    assert "no answer" in refusal(postgres.new_database(), f"nats://127.0.0.1:{postgres.port}")


def test_a_cluster_cannot_run_on_sqlite(tmp_path):
    assert "PostgreSQL" in refusal(tmp_path / "room.db", f"nats://127.0.0.1:{free_port()}")


@pytest.mark.exhaustive
def test_nodes_on_two_brokers_say_so(postgres, tmp_path):
    with Nats() as one, Nats() as other, Cluster(tmp_path, postgres, one, size=1) as cluster:
        (ann,) = cluster.guests()
        ann.join(table := ann.open_table())
        with RoomProcess(tmp_path / "stray.db", "--db", cluster.database, "--nats", other.url) as stray:
            with pytest.raises(ConnectionClosed, match="1013"):
                Guest(stray).join(table)
            assert f"{other.url}: do all nodes use that one?" in stray.log


@pytest.mark.parametrize(
    ("urls", "name"),
    [
        ("nats://a:4222", "nats://a:4222"),
        ("nats://token@a", "nats://a"),
        ("nats://me:p@ss,w/rd@a,tls://me:x@b, nats://c", "nats://a,tls://b, nats://c"),
        ("me:secret@a:4222", "a:4222"),
    ],
)
def test_a_brokers_name_holds_no_secret(urls, name):
    assert name_of(urls) == name
