"""A job past a cap ends alone, and no other job pays for it."""

import asyncio
import os
import re
import signal
import subprocess
import sys
import time
from contextlib import closing, suppress
from functools import partial
from operator import attrgetter

import psutil
import pytest
from prometheus_client import REGISTRY

import vabank
from tests.room import PATIENCE, run_async, wait_for
from vabank.errors import Malformed
from vabank.server.http.errors import response_to
from vabank.server.jobs import compute_pool
from vabank.server.jobs import worker as workers
from vabank.server.jobs.job_pool import JobPool
from vabank.server.jobs.worker import Busy, TooCostly, Worker
from vabank.store.database import Database

ENDLESS = partial(re.fullmatch, "(a+)+b", "a" * 99)
"""It holds the GIL too."""
GROWING = partial(
    exec, "import time\nheld = []\nfor _ in range(60): held.append(b'x' * 2**23)\ntime.sleep(99)"
)


def has_ended(pid):
    with suppress(psutil.NoSuchProcess):
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    return True


@pytest.fixture
def worker(monkeypatch):
    monkeypatch.setattr(workers, "MEGABYTES", 200)
    with closing(Worker(partial(os.putenv, "WARM", "yes"), PATIENCE)) as worker:
        yield worker


@pytest.mark.parametrize(
    ("job", "seconds", "refusal"),
    [
        (ENDLESS, 0.6, (422, "too-much-time", {"most": 1})),
        (GROWING, PATIENCE, (422, "too-much-memory", {"most": 200})),
        (partial(bytes, 2**60), PATIENCE, (422, "too-much-memory", {"most": 200})),
        (partial(os._exit, 1), PATIENCE, (503, "busy", {})),
    ],
)
def test_a_job_past_a_cap_is_ended_and_those_behind_it_get_a_new_warm_process(worker, job, seconds, refusal):
    async def queue():
        pid, warmth = (os.getpid, PATIENCE), (partial(subprocess.getoutput, "echo $WARM"), PATIENCE)
        jobs = [worker.run(*one) for one in (pid, (job, seconds), pid, warmth)]
        return await asyncio.gather(*jobs, return_exceptions=True)

    before, error, after, warm = run_async(queue())
    assert (response_to(error).status_code, error.code, error.details) == refusal
    assert (after != before, warm) == (True, "yes")
    wait_for(lambda: has_ended(before), "the old process to end")


def test_waiting_giving_up_reserving_and_failing_cost_no_restart(worker):
    async def evening():
        before = await worker.run(os.getpid, PATIENCE)
        slow = partial(time.sleep, 0.7)
        started, waiting = (asyncio.create_task(worker.run(job, PATIENCE)) for job in (slow, ENDLESS))
        patient = asyncio.create_task(worker.run(os.getpid, 0.5))
        await asyncio.sleep(0.1)
        started.cancel(), waiting.cancel()
        assert await patient == before
        await worker.run(partial(exec, "import mmap; mmap.kept = mmap.mmap(-1, 2**30)"), PATIENCE)
        with pytest.raises(Malformed):
            await worker.run(partial(vabank.parse_cards, "Zz"), PATIENCE)
        assert await worker.run(os.getpid, PATIENCE) == before

    run_async(evening())


def test_a_job_that_waits_too_long_is_refused_as_busy():
    async def crowd(worker):
        first = asyncio.create_task(worker.run(partial(time.sleep, 0.3), PATIENCE))
        await asyncio.sleep(0)
        with pytest.raises(Busy, match="busy"):
            await worker.run(os.getpid, PATIENCE)
        await first

    with closing(Worker(int, 0.05)) as worker:
        run_async(crowd(worker))


def test_a_process_that_was_killed_or_frozen_while_idle_is_replaced(worker, monkeypatch):
    async def mishaps():
        os.kill(killed := await worker.run(os.getpid, PATIENCE), signal.SIGKILL)
        wait_for(lambda: not worker.ready)
        os.kill(frozen := await worker.run(os.getpid, PATIENCE), signal.SIGSTOP)
        with monkeypatch.context() as patch, pytest.raises(TooCostly):  # noqa: PT012
            patch.setattr(workers, "_PICK_UP_SECONDS", 0)
            await worker.run(os.getpid, 0.1)
        assert await worker.run(os.getpid, PATIENCE) not in (killed, frozen)
        wait_for(lambda: has_ended(frozen), "the frozen process to end")

    run_async(mishaps())


def test_a_bot_moves_simply_while_its_worker_is_taken_or_warming_and_that_costs_no_restart(monkeypatch):
    monkeypatch.setattr(compute_pool, "_MOVE_SECONDS", 0.1)
    monkeypatch.setattr(compute_pool.bots, "warm_up", int)
    hand = vabank.deal("holdem", stacks=[200, 200], big_blind=2, seed=1)
    ((seat, prompt),) = hand.prompts().items()

    async def evening():
        with closing(compute_pool.ComputePool()) as room:
            move = partial(room.move, "strong", hand.view(seat), prompt)
            prompt.check(await move())
            before = await room._for_bots.run(os.getpid, PATIENCE)
            taken = asyncio.create_task(room._for_bots.run(partial(time.sleep, 1), PATIENCE))
            await asyncio.sleep(0)
            late = REGISTRY.get_sample_value("vabank_late_bots_total")
            prompt.check(await move())
            await room.move("easy", hand.view(seat), prompt)
            assert REGISTRY.get_sample_value("vabank_late_bots_total") == late + 1
            assert await room._for_bots.run(os.getpid, PATIENCE) == before
            await taken

    run_async(evening())


SERVER = """
import asyncio, functools, os, re
from vabank.server.jobs.worker import Worker
async def main():
    worker = Worker(int, 60)
    print(await worker.run(os.getpid, 60), flush=True)
    await worker.run(functools.partial(re.fullmatch, "(a+)+b", "a" * 99), 600)
asyncio.run(main())
"""


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the job must first let go of the GIL")
def test_a_worker_in_an_endless_job_ends_with_a_server_that_is_killed():
    output = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([sys.executable, "-c", SERVER], **output) as server:
        try:
            process = psutil.Process(int(server.stdout.readline()))
            idle = process.cpu_times().user
            wait_for(lambda: process.cpu_times().user > idle + 0.1, "the job to start")
        finally:
            server.kill()
    try:
        wait_for(lambda: has_ended(process.pid), "the worker's end")
    finally:
        with suppress(psutil.NoSuchProcess):
            process.kill()


def test_a_chore_reads_the_rooms_own_file_whatever_its_name(tmp_path):
    path = tmp_path / "комната #1?mode=ro %41.db"
    with closing(Database(path)) as database, closing(JobPool(database)) as job_pool:
        assert run_async(job_pool.in_a_process(attrgetter("name"), PATIENCE)) == str(path)
