"""The settings that docs/hosting.md gives, run on this machine with certificates of its own."""

import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import DESKTOP, Visitor, play_until
from tests.proxies import documented, program, run_caddy, run_nginx
from tests.room import RoomProcess
from tests.services import free_port

pytestmark = pytest.mark.exhaustive
NAME = "poker.example.org"
PUBLIC = f"https://{NAME}"


def caddy(folder, port, room):
    site = (
        documented("caddyfile")[0]
        .replace(":8000", f":{room.port}")
        .replace("{\n", "{\nbind 127.0.0.1\ntls internal\n")
    )
    return run_caddy(folder, port, site, f"https_port {port}")


def nginx(folder, port, room):
    keys = "-keyout", folder / "privkey.pem", "-out", folder / "fullchain.pem"
    make = program("openssl"), "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", f"/CN={NAME}"
    subprocess.run([*make, *keys], check=True, capture_output=True)
    site = (
        documented("nginx")[0]
        .replace(":8000", f":{room.port}")
        .replace("listen 443", f"listen 127.0.0.1:{port}")
    )
    site = site.replace(f"/etc/letsencrypt/live/{NAME}", str(folder))
    return run_nginx(folder, port, site)


@pytest.fixture(params=[caddy, nginx])
def proxied(request, tmp_path):
    port, flags = free_port(), (f"--public-url={PUBLIC}", "--trusted-proxy=127.0.0.1")
    with RoomProcess(tmp_path / "room.db", *flags, lifted=False) as room, request.param(tmp_path, port, room):
        yield room, port


def test_a_hand_is_played_over_https(proxied, chromium, playwright):
    room, port = proxied
    rules = f"--host-resolver-rules=MAP {NAME} 127.0.0.1:{port}, MAP * ~NOTFOUND"
    flags = [*chromium["args"], rules, "--ignore-certificate-errors"]
    with playwright.chromium.launch(**chromium | {"args": flags}) as browser:
        host, guest = (Visitor(browser, room, size=DESKTOP).go(PUBLIC) for _ in range(2))
        assert host.context.cookies()[0]["secure"]
        table = host.as_guest().open_table(host="Ann", hands=1)
        link = f"{PUBLIC}/t/{table}"
        expect(host.go(link).field("link").first).to_have_value(link)
        guest.as_guest().join(table).do("sit", name="Bob").close()
        guest.go(link)
        with host.as_guest().join(table) as hosting:
            hosting.do("start")

        def ledger():
            return host.page.evaluate(
                "path => fetch(path).then(one => one.json())", f"/api/tables/{table}/ledger"
            )

        play_until([host, guest], lambda: ledger()["hands"] == [0, 1])
        upload = "fetch('/api/replays', { method: 'POST', body: 'x'.repeat(3e6) }).then(one => one.json())"
        assert host.page.evaluate(upload)["code"] == "too-large"
        assert host.errors == guest.errors == []
    assert "ignored" not in room.log


def test_the_unit_is_sound(tmp_path):
    unit = tmp_path / "vabank.service"
    unit.write_text(documented("ini")[0].replace("/opt/vabank/bin", str(Path(sys.executable).parent)))
    checked = subprocess.run([program("systemd-analyze"), "verify", unit], capture_output=True, text=True)
    assert (checked.returncode, checked.stdout + checked.stderr) == (0, "")
