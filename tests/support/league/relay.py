"""A stand-in for brokers that behave unlike Mosquitto: a relay that edits what a real one sends."""

import asyncio
from contextlib import asynccontextmanager, suppress

PUBLISH, SUBACK = 3, 9


def without_retained(packet):
    """As RabbitMQ treats a wildcard."""
    return b"" if packet[0] >> 4 == PUBLISH and packet[0] & 1 else packet


def refusing_subscriptions(packet):
    return packet[:-1] + b"\x80" if packet[0] >> 4 == SUBACK else packet


def hanging_up_on_subscriptions(packet):
    if packet[0] >> 4 == SUBACK:
        raise ConnectionResetError
    return packet


async def _packet(reader):
    head = await reader.readexactly(2)
    while head[-1] & 0x80:
        head += await reader.readexactly(1)
    length = sum((byte & 0x7F) << 7 * place for place, byte in enumerate(head[1:]))
    return head + await reader.readexactly(length)


async def _carry(reader, writer, edit):
    with suppress(asyncio.IncompleteReadError, OSError):
        while True:
            writer.write(edit(await _packet(reader)))
    writer.close()


@asynccontextmanager
async def relay(broker, edit):
    """Its URL."""

    async def serve(from_board, to_board):
        from_broker, to_broker = await asyncio.open_connection("127.0.0.1", broker.port)
        await asyncio.gather(
            _carry(from_board, to_broker, bytes), _carry(from_broker, to_board, edit)
        )

    async with await asyncio.start_server(serve, "127.0.0.1", 0) as server:
        yield f"mqtt://127.0.0.1:{server.sockets[0].getsockname()[1]}"
