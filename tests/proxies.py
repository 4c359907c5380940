"""Real Caddy and nginx on loopback, with the settings that docs/hosting.md gives."""

import os
import re
import shutil
import socket
import subprocess
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import pytest

from tests.room import PATIENCE, wait_for


def documented(kind):
    """The manual's examples in that language."""
    manual = (Path(__file__).parents[1] / "docs/hosting.md").read_text("utf-8")
    return re.findall(rf"```{kind}\n(.*?)```", manual, re.S)


def program(name):
    path = f"{os.environ['PATH']}{os.pathsep}/usr/sbin"
    return shutil.which(name, path=path) or pytest.skip(f"needs {name}")


def run_caddy(folder, port, site, options=""):
    options = f"admin off\nskip_install_trust\nauto_https disable_redirects\n{options}"
    (folder / "Caddyfile").write_text(f"{{\n{options}\n}}\n{site}")
    return _running([program("caddy"), "run", "--config", folder / "Caddyfile"], folder, port)


def run_nginx(folder, port, site):
    paths = "".join(f"{one}_temp_path {one};" for one in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    alone = "daemon off; master_process off; pid pid; events {}"
    (folder / "nginx.conf").write_text(f"{alone} http {{ access_log off; {paths}\n{site} }}")
    return _running([program("nginx"), "-p", folder, "-c", "nginx.conf", "-e", "stderr"], folder, port)


@contextmanager
def _running(command, folder, port):
    homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    proxy = subprocess.Popen(command, env=homes)
    try:
        wait_for(lambda: _answers(port), "the proxy")
        yield
    finally:
        proxy.terminate()
        proxy.wait(PATIENCE)


def _answers(port):
    with suppress(OSError), closing(socket.create_connection(("127.0.0.1", port))):
        return True
    return False
