"""The settings that docs/hosting.md gives, run on this machine with certificates of its own."""

import os
import re
import shutil
import socket
import subprocess
import sys
from contextlib import closing, suppress
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import DESKTOP, ROOT, Visitor, play_until
from tests.room import PATIENCE, RoomProcess, wait_for

pytestmark = pytest.mark.exhaustive
NAME = "poker.example.org"
PUBLIC = f"https://{NAME}"


def documented(kind):
    return re.search(rf"```{kind}\n(.*?)```", (ROOT / "docs/hosting.md").read_text("utf-8"), re.S)[1]


def program(name):
    return shutil.which(name, path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin") or pytest.skip(
        f"needs {name}"
    )


def caddy(folder, port, room):
    site = (
        documented("caddyfile")
        .replace(":8000", f":{room.port}")
        .replace("{\n", "{\nbind 127.0.0.1\ntls internal\n")
    )
    options = f"admin off\nskip_install_trust\nauto_https disable_redirects\nhttps_port {port}"
    (folder / "Caddyfile").write_text(f"{{\n{options}\n}}\n{site}")
    return [program("caddy"), "run", "--config", folder / "Caddyfile"]


def nginx(folder, port, room):
    keys = "-keyout", folder / "privkey.pem", "-out", folder / "fullchain.pem"
    make = program("openssl"), "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", f"/CN={NAME}"
    subprocess.run([*make, *keys], check=True, capture_output=True)
    site = (
        documented("nginx")
        .replace(":8000", f":{room.port}")
        .replace("listen 443", f"listen 127.0.0.1:{port}")
    )
    site = site.replace(f"/etc/letsencrypt/live/{NAME}", str(folder))
    paths = "".join(f"{one}_temp_path {one};" for one in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    alone = "daemon off; master_process off; pid pid; events {}"
    (folder / "nginx.conf").write_text(f"{alone} http {{ access_log off; {paths}\n{site} }}")
    return [program("nginx"), "-p", folder, "-c", "nginx.conf", "-e", "stderr"]


def answers(port):
    with suppress(OSError), closing(socket.create_connection(("127.0.0.1", port))):
        return True
    return False


@pytest.fixture(params=[caddy, nginx])
def proxied(request, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    flags = f"--public-url={PUBLIC}", "--trusted-proxy=127.0.0.1"
    with RoomProcess(tmp_path / "room.db", *flags, lifted=False) as room:
        homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(tmp_path))
        proxy = subprocess.Popen(request.param(tmp_path, port, room), env=homes)
        try:
            wait_for(lambda: answers(port), "the proxy")
            yield room, port
        finally:
            proxy.terminate()
            proxy.wait(PATIENCE)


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
    unit.write_text(documented("ini").replace("/opt/vabank/bin", str(Path(sys.executable).parent)))
    checked = subprocess.run([program("systemd-analyze"), "verify", unit], capture_output=True, text=True)
    assert (checked.returncode, checked.stdout + checked.stderr) == (0, "")
