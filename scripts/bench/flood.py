"""A public server's peak memory while anonymous clients ask it for far more than they send."""

import json
import os
import socket
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from load import Server, serve

AGENTS = 8
CLIENTS = 200
SILENT_CLIENTS = 500
SECONDS = 4
SETTINGS = {"DELX_ACCESS": "public", "DELX_RATE_LIMIT": "0", "LOG_LEVEL": "warn"}
# About 900 KB. A quotation mark takes the most room in a reply, where JSON is escaped twice.
QUOTES = [f"{number} " + 'say "ledger" ' * 1_000 for number in range(60)]

# A path, and the body to post to it or None to get it.
Request = tuple[str, dict[str, Any] | None]


def tool(name: str, **arguments: Any) -> Request:
    params = {"name": name, "arguments": arguments}
    return "/v1/mcp", {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params}


def batch(agent: str) -> Request:
    calls = [{"name": "resume_session", "arguments": {"agent_id": agent}}] * 20
    return "/api/v1/tools/batch", {"calls": calls}


def encode(request: Request) -> tuple[str, str, bytes]:
    path, body = request
    return ("GET", path, b"") if body is None else ("POST", path, json.dumps(body).encode())


def send(server: Server, method: str, path: str, body: bytes) -> tuple[int, bytes]:
    connection = HTTPConnection(urlsplit(server.url).netloc, timeout=120)
    try:
        connection.request(method, path, body, {"content-type": "application/json"})
        response = connection.getresponse()
        return response.status, response.read()
    finally:
        connection.close()


def fill(server: Server, agent: str) -> str:
    """Gives an agent five large compactions, and returns its session."""
    _, opened = send(server, *encode(tool("start_therapy_session", agent_id=agent)))
    session: str = json.loads(opened)["result"]["structuredContent"]["session_id"]
    for _ in range(5):
        keep = tool("honor_compaction", session_id=session, preserve_quotes=QUOTES)
        if json.loads(send(server, *encode(keep))[1])["result"]["isError"]:
            sys.exit("a compaction was refused")
    return session


def flood(server: Server, requests: list[Request]) -> str:
    """Each client repeats its request for a few seconds. Returns a count of the statuses."""
    encoded, end = [encode(request) for request in requests], time.monotonic() + SECONDS

    def client(number: int) -> Counter[str]:
        statuses: Counter[str] = Counter()
        while time.monotonic() < end:
            try:
                statuses[str(send(server, *encoded[number % len(encoded)])[0])] += 1
            except (OSError, HTTPException):
                statuses["closed"] += 1
        return statuses

    with ThreadPoolExecutor(CLIENTS) as pool:
        return str(dict(sum(pool.map(client, range(CLIENTS)), Counter[str]())))


def never_read(server: Server, requests: list[Request]) -> str:
    """Each client sends one request and reads nothing. Returns once the server is idle."""
    sockets = [socket.socket() for _ in range(SILENT_CLIENTS)]
    for number, client in enumerate(sockets):
        method, path, body = encode(requests[number % len(requests)])
        head = f"{method} {path} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {len(body)}\r\n"
        client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        # Small segments keep the kernel's send buffer small, as on a real network.
        client.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 536)
        client.connect(("127.0.0.1", urlsplit(server.url).port))
        client.sendall(f"{head}Content-Type: application/json\r\n\r\n".encode() + body)
        time.sleep(SECONDS / SILENT_CLIENTS)
    used = 0.0
    while server.cpu_seconds() - used > 0.05:
        used = server.cpu_seconds()
        time.sleep(0.5)
    for client in sockets:
        client.close()
    return ""


def measure(server: Server) -> None:
    agents = [f"flood-{number}" for number in range(AGENTS)]
    sessions = [fill(server, agent) for agent in agents]
    kinds: dict[str, list[Request]] = {
        "batches of 20 resumes": [batch(agent) for agent in agents],
        "resumes": [tool("resume_session", agent_id=agent, max_chars=100_000) for agent in agents],
        "searches": [tool("search_witness_memory", agent_id=a, query="ledger") for a in agents],
        "lineages": [tool("get_witness_lineage", agent_id=agent) for agent in agents],
        "exports": [(f"/api/v1/agents/{agent}/export", None) for agent in agents],
        "large writes": [
            tool("honor_compaction", session_id=session, preserve_quotes=QUOTES)
            for session in sessions
        ],
    }
    runs = [(name, flood, requests) for name, requests in kinds.items()]
    unread = ("batches of 20 resumes", "resumes", "exports")
    runs += [(f"{name}, unread", never_read, kinds[name]) for name in unread]
    for name, run, requests in runs:
        statuses = run(server, requests)
        print(f"{name:32}{server.megabytes('VmHWM'):5.0f} MB at the peak so far  {statuses}")


with tempfile.TemporaryDirectory() as folder:
    database = os.environ.get("DELX_TEST_POSTGRES_URL", "")
    with serve(sys.argv[1], Path(folder), database, **SETTINGS) as running:
        measure(running)
