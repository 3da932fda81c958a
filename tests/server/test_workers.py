"""Whose turn it is, and what becomes of a job that is too long or no longer wanted."""

import asyncio
import gc
import os
import subprocess
import sys
import threading
import time
import weakref
from multiprocessing.context import BaseContext

import psutil
import pytest
from servers import until

from karczma._errors import Problem
from karczma._hosting.failures import HttpError, Overworked
from karczma._hosting.interfaces import Requester
from karczma._hosting.shared_work import SharedWork
from karczma._server.clients import client_at, forwarded_client
from karczma._server.workers.fair_queue import FairQueue
from karczma._server.workers.processes import PoolSettings, ProcessPool
from karczma._server.workers.threads import ThreadPool
from karczma.bots._players.levels import check_level

ADA = Requester("ada", "one")
FOR_EVER = (sum, range(10**15))


async def settled():
    for _ in range(10):
        await asyncio.sleep(0)


class Jobs:
    """Each is named by its client's letter, its game's, and a number. It runs until it is ended."""

    def __init__(self, places, share):
        self.queue, self.begun, self.running, self.tasks = FairQueue(places, share), [], {}, {}

    async def ask(self, names):
        for name in names.split():
            self.tasks[name] = asyncio.create_task(self._run(name))
        await settled()

    async def _run(self, name):
        await self.queue.acquire(requester := Requester(*name[:2]))
        self.begun.append(name)
        await self.running.setdefault(name, asyncio.Future())
        self.queue.release(requester)

    async def end(self, name):
        self.running.pop(name).set_result(name)
        await settled()

    async def end_all(self):
        while self.running:
            await self.end(next(iter(self.running)))
        return " ".join(self.begun)


def test_clients_take_turns_and_so_do_a_client_s_games():
    async def story():
        jobs = Jobs(places=1, share=1)
        await jobs.ask("Ax1 Ax2 Ax3 Ay1 Az1 Bx1 Bx2")
        return await jobs.end_all()

    assert asyncio.run(story()) == "Ax1 Bx1 Ax2 Bx2 Ay1 Az1 Ax3"


def test_one_client_leaves_a_place_free_and_one_game_holds_only_one():
    async def story():
        jobs = Jobs(places=3, share=2)
        await jobs.ask("Ax1 Ax2 Ay1 Az1")
        await jobs.ask("Bx1")
        return list(jobs.running)

    assert asyncio.run(story()) == ["Ax1", "Ay1", "Bx1"]


def test_a_job_that_is_cancelled_while_it_waits_never_begins():
    async def story():
        jobs = Jobs(places=1, share=1)
        await jobs.ask("Ax1 Bx1 Cx1")
        jobs.tasks["Bx1"].cancel()
        return await jobs.end_all()

    assert asyncio.run(story()) == "Ax1 Cx1"


def test_a_cancelled_job_on_a_thread_keeps_its_place_until_it_ends():
    async def story():
        pool, may_end = ThreadPool(), threading.Event()
        first = asyncio.create_task(pool(ADA, may_end.wait))
        await settled()
        first.cancel()
        second = asyncio.create_task(pool(ADA, may_end.is_set))
        await asyncio.wait([second], timeout=0.1)
        may_end.set()
        return await second

    assert asyncio.run(story())


def test_shared_work_is_done_once_and_only_while_somebody_waits():
    async def story():
        shared, begun = SharedWork(), []

        async def work():
            begun.append(asyncio.Future())
            return await begun[-1]

        requesters = [asyncio.create_task(shared.result("it", work)) for _ in range(2)]
        cancelled = []
        for requester in requesters:
            await settled()
            requester.cancel()
            await settled()
            cancelled.append(begun[0].cancelled())
        again = asyncio.create_task(shared.result("it", work))
        await settled()
        begun[1].set_result(7)
        return cancelled, await again, await shared.result("it", work), len(begun)

    assert asyncio.run(story()) == ([False, True], 7, 7, 2)


def with_a_pool(story, cpu_seconds=100):
    async def run():
        pool = ProcessPool(PoolSettings(1, 1, cpu_seconds))
        try:
            await story(pool)
        finally:
            await pool.stop()

    asyncio.run(run())


def test_a_job_s_own_error_spares_its_process_and_a_death_is_survived():
    async def story(pool):
        first = await pool.run(ADA, os.getpid)
        with pytest.raises(Problem, match="nobody"):
            await pool.run(ADA, check_level, "nobody")
        assert await pool.run(ADA, os.getpid) == first
        with pytest.raises(HttpError, match="try again"):
            await pool.run(ADA, os._exit, 1)
        second = await pool.run(ADA, os.getpid)
        assert second != first
        psutil.Process(second).kill()
        await asyncio.to_thread(until, lambda: not pool._starting.result().active)
        assert await pool.run(ADA, os.getpid) != second

    with_a_pool(story)


# The start of a program that survives Ctrl-C, and gets one while its first worker is importing.
INTERRUPTED = """
import asyncio, os, signal, threading, time, psutil
from karczma._server.workers.processes import PoolSettings, ProcessPool, Requester
from karczma.lab._workers import start_workers

def interrupt():
    while not any(child.cpu_times().user > 0.1 for child in psutil.Process().children()):
        time.sleep(0.01)
    os.killpg(0, signal.SIGINT)

async def on_a_server():
    pool = ProcessPool(PoolSettings(4, 1, 100))
    print(await pool.run(Requester("ada", "one"), int))
    await pool.stop()

def in_the_lab():
    with start_workers(2) as workers:
        print(*workers.map(int, [0]))

signal.signal(signal.SIGINT, lambda *_: None)
threading.Thread(target=interrupt, daemon=True).start()
"""


@pytest.mark.skipif(sys.platform == "win32", reason="there is no SIGINT to send")
@pytest.mark.parametrize("start", ["asyncio.run(on_a_server())", "in_the_lab()"])
def test_ctrl_c_does_not_reach_a_worker_that_is_starting(start):
    command = [sys.executable, "-c", INTERRUPTED + start]
    ran = subprocess.run(
        command, check=False, capture_output=True, text=True, start_new_session=True
    )
    assert (ran.stdout, ran.stderr) == ("0\n", "")


def test_a_stopped_pool_keeps_the_locks_that_a_starting_worker_looks_for(monkeypatch):
    locks, make = [], BaseContext.RLock

    def noted(context):
        lock = make(context)
        locks.append(weakref.ref(lock))
        return lock

    async def story(pool):
        await pool.run(ADA, int)
        started = pool._starting.result()
        await pool.stop()
        assert not started.active
        assert {lock() is None for lock in locks} == {False}

    monkeypatch.setattr(BaseContext, "RLock", noted)
    with_a_pool(story)


def test_a_job_that_is_cancelled_loses_its_process_and_logs_nothing(caplog):
    async def story(pool):
        first = await pool.run(ADA, os.getpid)
        job = asyncio.create_task(pool.run(ADA, *FOR_EVER))
        await asyncio.to_thread(until, lambda: pool._statuses[1].pid)
        job.cancel()
        assert await pool.run(ADA, os.getpid) != first
        assert not psutil.pid_exists(first)

    with_a_pool(story)
    gc.collect()
    assert caplog.text == ""


def test_a_cancelled_job_that_soon_ends_keeps_its_process(monkeypatch):
    async def story(pool):
        first = await pool.run(ADA, os.getpid)
        job = asyncio.create_task(pool.run(ADA, time.sleep, 0.3))
        await asyncio.to_thread(until, lambda: pool._statuses[1].pid)
        job.cancel()
        assert await pool.run(ADA, os.getpid) == first

    monkeypatch.setattr("karczma._server.workers.processes._GRACE_SECONDS", 600)
    with_a_pool(story)


def test_a_job_s_limit_is_of_work_and_not_of_waiting():
    async def story(pool):
        await pool.run(ADA, time.sleep, 0.6)
        with pytest.raises(Overworked):
            await pool.run(ADA, *FOR_EVER)

    with_a_pool(story, cpu_seconds=0.3)


@pytest.mark.parametrize(
    ("one", "other", "are_one"),
    [
        ("2a01:4f8:1:2::1", "2a01:4f8:1:2:ffff::9", True),
        ("2a01:4f8:1:2::1", "2a01:4f8:1:3::1", False),
        ("::ffff:192.0.2.1", "192.0.2.1", True),
        ("::ffff:192.0.2.1", "::ffff:192.0.2.2", False),
        ("fd00::1", "fd00::2", False),
    ],
)
def test_a_household_on_the_internet_is_one_client(one, other, are_one):
    assert (client_at(one) == client_at(other)) == are_one


@pytest.mark.parametrize(
    ("peer", "headers", "client"),
    [
        ("127.0.0.1", [], "127.0.0.1"),
        ("::ffff:127.0.0.1", ["192.0.2.1"], "192.0.2.1"),
        ("127.0.0.1", ["192.0.2.9, 192.0.2.1:4711", "::1"], "192.0.2.1"),
        ("::1", ["[fd00::1]:4711"], "fd00::1"),
        ("192.0.2.1", ["192.0.2.9"], "192.0.2.1"),
    ],
)
def test_only_a_trusted_proxy_can_name_the_client(peer, headers, client):
    assert forwarded_client(peer, headers) == client
