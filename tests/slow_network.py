"""A relay on loopback that delays every byte, of requests and sockets alike."""

import asyncio
from contextlib import contextmanager, suppress
from queue import Queue
from threading import Event, Thread

_CHUNK = 2**16


async def _relay(source, sink, delay):
    later = asyncio.get_running_loop().call_later
    with suppress(ConnectionError):
        while chunk := await source.read(_CHUNK):
            later(delay, lambda chunk=chunk: sink.is_closing() or sink.write(chunk))
    await asyncio.sleep(delay)
    sink.close()


@contextmanager
def slow_network(port, latency):
    """Gives the address at which that port answers so many seconds late."""

    async def connect(reader, writer):
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
        ways = _relay(reader, far_writer, latency / 2), _relay(far_reader, writer, latency / 2)
        with suppress(asyncio.CancelledError):  # the connection is being taken down
            await asyncio.gather(*ways)

    async def serve():
        async with await asyncio.start_server(connect, "127.0.0.1", 0) as listening:
            ports.put(listening.sockets[0].getsockname()[1])
            await asyncio.to_thread(done.wait)

    # In a thread of its own: Playwright has this one's event loop.
    ports, done = Queue(), Event()
    Thread(target=lambda: asyncio.run(serve()), daemon=True).start()
    try:
        yield f"http://127.0.0.1:{ports.get()}"
    finally:
        done.set()
