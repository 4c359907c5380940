"""Names, origins, cookies and addresses, with a proxy in front and without."""

from ipaddress import ip_network

import pytest

from tests.room import Guest, RoomProcess
from tests.server.guarded import client_of, stranger
from vabank.errors import Malformed
from vabank.server.http.site import Site, WrongHost, read_proxies, read_public_url

PUBLIC = "https://poker.example.org"


@pytest.fixture(scope="module")
def public(tmp_path_factory):
    flags = "--public-url=Poker.Example.org/", "--trusted-proxy=127.0.0.1", "--max-tables=1"
    with RoomProcess(tmp_path_factory.mktemp("public") / "room.db", *flags) as room:
        yield room


def ask(room, path, source="127.0.0.1", **headers):
    with client_of(Guest(room), source) as client:
        return client.get(path, headers={name.replace("_", "-"): value for name, value in headers.items()})


def is_secure(page):
    return "secure" in page.headers["set-cookie"].lower().split("; ")


@pytest.mark.parametrize("host", ["poker.example.org", "127.0.0.1:8000"])
@pytest.mark.slow
def test_behind_a_proxy_whether_or_not_it_passes_the_host_on(public, host):
    page = ask(public, "/", Host=host)
    assert is_secure(page)
    assert "wss://poker.example.org;" in page.headers["content-security-policy"]
    assert ask(public, "/api/lobby", Host=host, Origin=PUBLIC).json()["address"] == PUBLIC
    for origin in "http://poker.example.org", f"{PUBLIC}:8443", f"{PUBLIC}.example.net", "null":
        assert ask(public, "/api/lobby", Host=host, Origin=origin).json()["code"] == "wrong-origin"
    assert f"Guests come in at {PUBLIC}\n" in public.log


def test_the_home_network_still_gets_in_over_plain_http(public):
    home = {"source": "127.0.0.2", "Host": "192.168.1.5:8000", "X_Forwarded_Proto": "https"}
    assert not is_secure(ask(public, "/", **home))
    assert ask(public, "/api/lobby", Origin="http://192.168.1.5:8000", **home).json()["address"] == PUBLIC


def test_only_a_trusted_proxy_says_where_a_guest_is(public):
    def makes_a_table(forwarded, source):
        with client_of(stranger(public, forwarded), source) as client:
            return client.post("/api/tables", json={"settings": {"game": "razz"}}).status_code == 201

    assert [makes_a_table(f"192.0.2.{number}", "127.0.0.1") for number in (1, 2, 1)] == [True, True, False]
    assert not makes_a_table("192.0.2.99, 192.0.2.1", "127.0.0.1")
    assert [makes_a_table(f"192.0.2.{number}", "127.0.0.3") for number in (3, 4)] == [True, False]
    assert public.log.count("forwarded headers are ignored") == 1


def test_by_default_nobody_is_trusted_and_no_public_name_is_answered(room, public):
    assert not is_secure(ask(room, "/", X_Forwarded_Proto="https"))
    for where in room, public:
        rebound = ask(where, "/api/lobby", Host="evil.example.net", Origin="http://evil.example.net")
        assert (rebound.status_code, rebound.json()["code"]) == (421, "wrong-host")
        assert ask(where, "/healthz", Host="evil.example.net").status_code == 200


@pytest.mark.slow
def test_without_a_public_url_a_trusted_proxy_vouches_for_the_name(guarded):
    tunnel = {"Host": "some-words.example.com", "X_Forwarded_Proto": "https"}
    assert is_secure(ask(guarded, "/", **tunnel))
    assert (
        ask(guarded, "/api/lobby", Origin="https://some-words.example.com", **tunnel).json()["address"]
        is None
    )
    assert ask(guarded, "/", "127.0.0.2", **tunnel).status_code == 421


def test_no_host_header_writes_into_the_policy(guarded):
    for host in "x; script-src *", "x *", "x,y", "a/b", "":
        assert ask(guarded, "/", Host=host).status_code == 421
    assert "connect-src 'self';" in ask(guarded, "/", Host="[::1]:80").headers["content-security-policy"]


@pytest.mark.parametrize("host", ["Laptop", "laptop.local:8000", "pi.lan.", "10.0.0.1", "[fd00::1]:8000"])
def test_names_that_nobody_can_register_are_answered(host):
    assert f"http://{host.lower()}" in Site().caller_origin(host, False, False).origins


@pytest.mark.parametrize("host", ["local.example.com", "10.0.0.1.example.com", "a.notlocal", "a.com."])
def test_other_names_are_not(host):
    with pytest.raises(WrongHost):
        Site().caller_origin(host, False, False)


def test_the_network_s_address_is_told_only_to_this_machine():
    site = Site(network_url="http://192.168.1.5:8000")
    found = [
        site.caller_origin(host, False, True).link_address for host in ("localhost:8000", "a.example.com")
    ]
    assert found == ["http://192.168.1.5:8000", None]


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        (" HTTPS://Poker.Example.org:443/ ", PUBLIC),
        ("http://203.0.113.5:8000", "http://203.0.113.5:8000"),
        ("http://[2001:DB8::1]:80", "http://[2001:db8::1]"),
        ("покер.рф", "https://xn--e1ajldi.xn--p1ai"),
    ],
)
def test_a_public_url_is_read_as_a_browser_would_write_it(typed, read):
    assert read_public_url(typed) == read


@pytest.mark.parametrize(
    "typed", [f"{PUBLIC}/poker", "ftp://a.org", "https://", "a.org:x", "u:p@a.org", "a b"]
)
def test_a_public_url_that_cannot_work_is_refused(typed):
    with pytest.raises(Malformed, match="--public-url"):
        read_public_url(typed)


def test_proxies_are_addresses_or_networks():
    wanted = "10.0.0.0/8", "fd00::/8", "127.0.0.1", "::1"
    assert read_proxies(["10.1.2.3/8, fd00::/8", "localhost"]) == tuple(map(ip_network, wanted))
    with pytest.raises(Malformed, match="'nginx'"):
        read_proxies(["nginx"])
