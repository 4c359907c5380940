"""Kills, freezes and stops the node that runs the tables, and times how long they stand still.

It needs an empty PostgreSQL database and a NATS server.
"""

import argparse
import signal
import sys
import time
from collections import defaultdict
from contextlib import ExitStack
from statistics import median

from benchmarks.crashes.night import Night
from benchmarks.load.servers import Server, room
from benchmarks.timing import machine

_BLOWS = {"killed": signal.SIGKILL, "frozen": signal.SIGSTOP, "stopped": signal.SIGTERM}
_IN_FLIGHT = 0.5
"""Seconds after a blow in which an update may be an old one."""


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.crashes.failover", description=__doc__)
    parser.add_argument("--db", required=True, metavar="URL")
    parser.add_argument("--nats", required=True, metavar="URL")
    parser.add_argument("--rounds", type=int, default=10)
    parser.add_argument("--tables", type=int, default=12)
    asked, stills = parser.parse_args(), defaultdict(list)
    with ExitStack() as stack:

        def start(port: str = "0") -> Server:
            return stack.enter_context(room(asked.db, "--nats", asked.nats, "--port", port))

        nodes = [start(), start()]
        night = stack.enter_context(Night([node.url for node in nodes], asked.db, asked.tables))
        # All the tables go to the node that is left, which is the next to be struck.
        for name, blow in [*_BLOWS.items()] * asked.rounds:
            struck = nodes.pop(0)
            struck.process.send_signal(blow)
            try:
                stills[name].append(night.wait_for_play(time.time() + _IN_FLIGHT) + _IN_FLIGHT)
            finally:
                struck.process.send_signal(signal.SIGCONT)
            time.sleep(2)
            nodes.append(struck if name == "frozen" else start(struck.url.rpartition(":")[2]))
        report = night.finish()
    print(f"{machine()}; {asked.tables} tables on two nodes")
    for name, seconds in stills.items():
        print(f"{len(seconds)} {name}: all moved after {median(seconds):.1f} s, at worst {max(seconds):.1f}")
    print(f"{report.counts['acknowledged']:,} commands acknowledged, {report.counts['retries']:,} sent again")
    print(f"{len(report.faults)} faults", *report.faults, sep="\n")
    sys.exit(bool(report.faults))


if __name__ == "__main__":
    main()
