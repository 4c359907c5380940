"""How smoothly a table draws on a slow phone: `python -m benchmarks.smoothness`. It needs Chromium."""

import argparse
import secrets
import shutil
from statistics import median, quantiles

from playwright.sync_api import sync_playwright

from benchmarks.load.servers import room, scratch
from benchmarks.timing import machine

_SLOWDOWN, _LATE_MS = 4, 50
_GAPS = """(seconds) => new Promise((resolve) => {
  const gaps = [], end = performance.now() + 1000 * seconds;
  let last;
  requestAnimationFrame(function note(now) {
    if (last) gaps.push(now - last);
    last = now;
    now < end ? requestAnimationFrame(note) : resolve(gaps);
  });
})"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=["holdem/9", "stud/8", "ofc-pineapple/3"])
    parser.add_argument("--seconds", type=int, default=40)
    asked = parser.parse_args()
    print(machine())
    with scratch() as folder, room(f"{folder}/room.db") as server, sync_playwright() as playwright:
        program = shutil.which("chromium-headless-shell") or shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=program, args=["--no-proxy-server"])
        for game, _, seats in (one.partition("/") for one in asked.games):
            phone = browser.new_context(
                viewport={"width": 360, "height": 740}, device_scale_factor=2, is_mobile=True
            )
            phone.add_cookies([{"name": "vabank", "value": secrets.token_urlsafe(32), "url": server.url}])
            # Short stacks and a brisk pace bring many all-ins, which move the most.
            settings = {"game": game, "seats": int(seats), "stack": 200, "pace": 0.6}
            wanted = {"settings": settings, "bots": ["easy"] * int(seats), "start": True}
            table = phone.request.post(f"{server.url}/api/tables", data=wanted).json()["id"]
            page = phone.new_page()
            page.goto(f"{server.url}/t/{table}")
            page.locator(".plate").first.wait_for()
            phone.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": _SLOWDOWN})
            gaps = page.evaluate(_GAPS, asked.seconds)
            late = sum(gap > _LATE_MS + 1 for gap in gaps) / len(gaps)
            rate, rare = len(gaps) / asked.seconds, quantiles(gaps, n=100)[-1]
            print(
                f"{game}, {seats} seats: {rate:.0f} frames a second; median {median(gaps):.0f} ms,", end=" "
            )
            print(f"99% under {rare:.0f}, worst {max(gaps):.0f}; {late:.1%} over {_LATE_MS}")
            phone.close()


if __name__ == "__main__":
    main()
