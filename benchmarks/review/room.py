"""A person with many hands in a room, beside a table in play: `python -m benchmarks.review.room`."""

import argparse
import io
import re
import secrets
import time
import zipfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta
from itertools import count
from json import dumps, loads
from pathlib import Path
from statistics import median, quantiles
from typing import Any

import httpx
from websockets.sync.client import connect

from benchmarks.load.servers import room, scratch
from benchmarks.reading import stars_text
from benchmarks.timing import machine

_IN_A_FILE = 5000


def zipped(text: str, first: int) -> bytes:
    """The same hands again at other times, which makes them other hands."""
    minutes, packed = count(first), io.BytesIO()

    def later(_: object) -> str:
        return f"{datetime(2020, 1, 1) + timedelta(minutes=next(minutes)):%Y/%m/%d %H:%M:%S} UTC"

    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("hands.txt", re.sub(r"2026/01/01 \S+ UTC", later, text))
    return packed.getvalue()


def delays(client: httpx.Client, go_on: Callable[[], bool]) -> str:
    """From a call to its answer, at a table with a strong bot."""
    settings = {"game": "holdem", "seats": 2, "pace": 0.01, "turn_seconds": None, "stack": 10**6}
    wanted = {"settings": settings, "name": "Player", "bots": ["strong"], "start": True}
    table = client.post("tables", json=wanted).raise_for_status().json()["id"]
    address, waits, sent = f"{client.base_url.copy_with(scheme='ws')}tables/{table}/socket", [], 0.0
    with connect(
        address, additional_headers={"Authorization": client.headers["Authorization"]}, proxy=None
    ) as socket:
        answered = None
        while go_on():
            message = loads(socket.recv())
            if message["type"] == "done":
                waits.append(1000 * (time.perf_counter() - sent))
            if (asked := message.get("asked")) and asked["id"] != answered:
                time.sleep(0.02)
                action = {"kind": "call" if asked["prompt"]["kind"] == "wager" else "muck"}
                answered, sent = asked["id"], time.perf_counter()
                command = {"kind": "act", "prompt": answered, "action": action}
                socket.send(dumps({"type": "do", "id": secrets.token_hex(8), "command": command}))
    return (
        f"{len(waits)} moves took {median(waits):.1f} ms, and 99% under {quantiles(waits, n=100)[-1]:.0f} ms"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=50_000)
    hands, text = parser.parse_args().hands, stars_text(_IN_A_FILE)
    print(machine())
    with (
        scratch() as folder,
        room(database := f"{folder}/room.db") as server,
        ThreadPoolExecutor() as threads,
    ):
        own, other = (
            httpx.Client(
                base_url=f"{server.url}/api/",
                headers={"Authorization": f"Bearer {secrets.token_urlsafe(32)}"},
                timeout=300,
                trust_env=False,
            )
            for _ in range(2)
        )

        def post(path: str, content: bytes = b"") -> Any:  # noqa: ANN401
            while (answer := own.post(path, content=content)).status_code == 503:
                time.sleep(1)
            return answer.raise_for_status().json()

        def beside_a_table(what: str, work: Callable[[], object]) -> None:
            started, running = time.perf_counter(), threads.submit(work)
            found = delays(other, lambda: not running.done())
            print(
                f"{what}: {running.result() or ''} {time.perf_counter() - started:.1f} s; {found}", flush=True
            )

        def review() -> None:
            night = own.get("me/nights").json()["nights"][0]
            while night["reviewed"] < night["hands"]:
                night = post(f"me/nights/{night['id']}/review")["night"]

        files = [zipped(text, first) for first in range(0, hands, _IN_A_FILE)]
        added = post("me/nights", files[0])["added"]
        post("me/luck")
        beside_a_table("Nothing else", lambda: time.sleep(20))
        beside_a_table(
            "Adding hands", lambda: added + sum(post("me/nights", one)["added"] for one in files[1:])
        )
        beside_a_table("Reviewing 500", review)
        size = sum(path.stat().st_size for path in Path(folder).glob(f"{Path(database).name}*"))
        print(f"A zip has {len(files[0]) / _IN_A_FILE:.0f} bytes a hand, and the database {size / hands:.0f}")
        for path in "me/nights", "me/stats":
            print(f"{path}: {own.get(path).raise_for_status().elapsed.total_seconds():.2f} s")


if __name__ == "__main__":
    main()
