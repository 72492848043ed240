"""A TCP relay on loopback that counts the bytes that pass, and can play a slow network."""

import asyncio
import threading
from contextlib import contextmanager, suppress

SEGMENT = 1448
HEADERS = 52
"""Of IP and TCP, on each segment. The relay cannot see them, so it adds them."""


class Relay:
    """Set `round_trip` in seconds and `bits_per_second` at any time. They hold each way."""

    def __init__(self, to_port):
        self.round_trip, self.bits_per_second = 0, float("inf")
        self.compression = True
        """If not, the browser's offer to compress a websocket is withheld, as by some proxies."""
        self.bytes = 0
        self.port = None
        self._to_port = to_port
        self._busy_until = {"up": 0, "down": 0}

    @classmethod
    @contextmanager
    def running(cls, to_port):
        relay, ready = cls(to_port), threading.Event()
        thread = threading.Thread(target=lambda: asyncio.run(relay._serve(ready)))
        thread.start()
        ready.wait()
        try:
            yield relay
        finally:
            relay._loop.call_soon_threadsafe(relay._stop.set)
            thread.join()

    async def _serve(self, ready):
        self._loop, self._stop = asyncio.get_running_loop(), asyncio.Event()
        server = await asyncio.start_server(self._connect, "127.0.0.1", 0)
        self.port = server.sockets[0].getsockname()[1]
        ready.set()
        await self._stop.wait()
        server.close()

    async def _connect(self, from_page, to_page):
        with suppress(asyncio.CancelledError):
            from_server, to_server = await asyncio.open_connection("127.0.0.1", self._to_port)
            await asyncio.gather(
                self._carry(from_page, to_server, "up"), self._carry(from_server, to_page, "down")
            )

    async def _carry(self, reader, writer, way):
        # No limit to what waits here, as in a router with a deep buffer.
        under_way = asyncio.Queue()

        async def deliver():
            while parcel := await under_way.get():
                due, data = parcel
                await asyncio.sleep(due - self._loop.time())
                if not writer.is_closing():
                    writer.write(data)
            writer.close()

        delivery = asyncio.create_task(deliver())
        with suppress(ConnectionError):
            while data := await reader.read(SEGMENT):
                if not self.compression:
                    data = data.replace(b"Sec-WebSocket-Extensions:", b"X-Withheld:")
                size = len(data) + HEADERS
                self.bytes += size
                start = max(self._busy_until[way], self._loop.time())
                self._busy_until[way] = start + 8 * size / self.bits_per_second
                under_way.put_nowait((self._busy_until[way] + self.round_trip / 2, data))
        under_way.put_nowait(None)
        await delivery
