"""Successful spans, in the batches that an OpenTelemetry exporter sends."""

import os
import random
import sys
import time
import urllib.request
from concurrent.futures import ThreadPoolExecutor

EXPORTERS = 4
# The SDKs' default batch of 512 spans: this many runs, each of this many tool calls.
RUNS, CALLS = 64, 8


def field(number: int, value: bytes) -> bytes:
    """A protobuf field of the kind that has a length."""
    length, encoded = len(value), bytearray([number << 3 | 2])
    while length > 127:
        encoded.append(length & 127 | 128)
        length >>= 7
    return bytes([*encoded, length]) + value


def attributes(pairs: dict[str, str]) -> bytes:
    return b"".join(
        field(9, field(1, key.encode()) + field(2, field(1, value.encode())))
        for key, value in pairs.items()
    )


CALL_ATTRIBUTES = [
    attributes(
        {
            "gen_ai.operation.name": "execute_tool",
            "gen_ai.tool.name": f"tool_{nth % 3}",
            "gen_ai.tool.call.arguments": f'{{"deal": "d{nth}", "stage": "closed_won"}}',
            "gen_ai.tool.call.result": f'{{"updated": "d{nth}", "notes": "{"text " * 40}"}}',
        }
    )
    for nth in range(CALLS)
]


def batch() -> bytes:
    """Each run is a new conversation of one of ten agents."""
    spans = []
    for _ in range(RUNS):
        trace = os.urandom(16)
        agent = f"agent-{random.randrange(10)}"
        owner = attributes({"gen_ai.agent.name": agent, "gen_ai.conversation.id": trace.hex()})
        for call in CALL_ATTRIBUTES:
            # Fields 7 and 8 are the start and the end.
            now = time.time_ns().to_bytes(8, "little")
            times = b"\x39" + now + b"\x41" + now
            spans.append(field(2, field(1, trace) + field(2, os.urandom(8)) + times + owner + call))
    return field(1, field(2, b"".join(spans)))


def span_rate(url: str, key: str, seconds: int) -> float:
    headers = {"Content-Type": "application/x-protobuf", "Authorization": f"Bearer {key}"}
    started = time.perf_counter()

    def export(_: int) -> int:
        batches = 0
        while time.perf_counter() - started < seconds:
            request = urllib.request.Request(f"{url}/v1/traces", batch(), headers)
            with urllib.request.urlopen(request) as response:
                if rejection := response.read():
                    sys.exit(f"spans were rejected: {rejection!r}")
            batches += 1
        return batches

    with ThreadPoolExecutor(EXPORTERS) as pool:
        batches = sum(pool.map(export, range(EXPORTERS)))
    return batches * RUNS * CALLS / (time.perf_counter() - started)
