from contextlib import closing
from types import SimpleNamespace

import httpx
import ifaddr
import pytest

from tests.room import run_async
from vabank.server import serve
from vabank.server.app import make_app
from vabank.server.http import static_page
from vabank.server.http.site import Site
from vabank.server.limits import Limits
from vabank.store.database import Database


@pytest.fixture
def get(tmp_path, monkeypatch):
    """From a room whose page is two small files."""
    (static := tmp_path / "static" / "assets").mkdir(parents=True)
    (static / "app.js").write_text("script")
    (static.parent / "index.html").write_text("page")
    monkeypatch.setattr(static_page, "_STATIC", static.parent)

    async def fetch(path, headers):
        async with httpx.AsyncClient(transport=transport, base_url="http://room.test") as client:
            return await client.get(path, headers=headers)

    with closing(Database(tmp_path / "room.db")) as database:
        app = make_app(database, Site(), Limits())
        app.state.room = SimpleNamespace(database=database)
        transport = httpx.ASGITransport(app)
        yield lambda path, **headers: run_async(fetch(path, headers))


def test_any_address_gets_the_page_and_an_identity_that_lasts(get):
    first, stranger = get("/t/some-table"), get("/")
    assert (first.text, first.headers["cache-control"]) == ("page", "no-store")
    assert "secure" not in first.headers["set-cookie"].lower().split("; ")
    token = first.cookies["vabank"]
    assert get("/", cookie=f"vabank={token}").cookies["vabank"] == token != stranger.cookies["vabank"]


def test_assets_are_cached_and_no_other_file_is_served(get):
    assert "immutable" in get("/assets/app.js").headers["cache-control"]
    assert {get(path).status_code for path in ("/assets/old.js", "/%2e%2e/room.db", "/api/x")} == {404}


@pytest.mark.parametrize(
    ("host", "here", "outside"),
    [
        ("127.0.0.1", "http://127.0.0.1:8000", None),
        ("::1", "http://[::1]:8000", None),
        ("0.0.0.0", "http://127.0.0.1:8000", "http://192.168.1.5:8000"),
        ("10.8.0.2", "http://10.8.0.2:8000", "http://10.8.0.2:8000"),
    ],
)
def test_friends_are_given_the_home_networks_address(monkeypatch, host, here, outside):
    ips = [
        SimpleNamespace(ip=ip) for ip in ("127.0.0.1", "172.17.0.1", "10.8.0.2", "192.168.1.5", ("::1", 0, 0))
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [SimpleNamespace(ips=ips)])
    assert serve.addresses(SimpleNamespace(getsockname=lambda: (host, 8000))) == (here, outside)
