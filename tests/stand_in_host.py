"""A server's host whose workers are stand-ins, so that a test sees and answers their jobs."""

import asyncio
import json
from typing import NamedTuple

from karczma._checking import validate
from karczma._hosting.routes import ROUTES
from karczma._hosting.routing import Request
from karczma._table import opening
from karczma._table.protocol.lobby import NewGame
from karczma._table.tokens import digest

TOKEN = "token"


class Job(NamedTuple):
    requester: tuple
    arguments: tuple
    report: object
    answer: asyncio.Future


class StandInPool:
    running = 0

    def __init__(self):
        self.jobs = asyncio.Queue()

    async def run(self, requester, _, *arguments, report=None):
        self.jobs.put_nowait(job := Job(requester, arguments, report, asyncio.Future()))
        return await job.answer

    def refuse_jobs(self):
        pass

    async def stop(self):
        pass


async def new_table(host, *seats, client="ada", **options):
    request = validate(NewGame, {"module": 1, "seats": list(seats), **options})
    return await host.registry.create(opening.new_table(request, TOKEN, 40), digest(client))


def ask(host, method, path, id_, body=None, gone=None):
    [route] = [route for route in ROUTES if (route.method, route.path) == (method, path)]
    until_gone = (gone or asyncio.Event()).wait
    request = Request(host, {"id": id_}, {}, TOKEN, json.dumps(body).encode(), "ada", until_gone)
    return asyncio.create_task(route.handle(request))


async def cancelled(job):
    await asyncio.wait([job.answer])
    return job.answer.cancelled()
