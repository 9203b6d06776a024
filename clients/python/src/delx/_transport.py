"""Posts steps to the server within a deadline. A failure is logged, and never raised."""

import asyncio
import ipaddress
import json
import logging
import threading
import time
import urllib.request
from collections.abc import Callable
from concurrent.futures import Future
from concurrent.futures import TimeoutError as FutureTimeoutError
from functools import cached_property
from http.client import HTTPResponse
from typing import TypeAlias
from urllib.parse import urlsplit

from ._encoding import describe

logger = logging.getLogger("delx")

PAUSE_SECONDS = 30.0
MAX_REPLY_BYTES = 1 << 20

# Builds a request's body. It runs on the request's thread, so a large one blocks no event loop.
Step: TypeAlias = Callable[[], dict[str, object]]


class ErrorReply(Exception):
    """The server answered, with something other than success."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(f"HTTP {status}: {message}")
        self.status = status


class StepRefused(ErrorReply):
    """A working delx refused this step, so the next one is still worth sending."""


class Transport:
    """The connection to one server.

    Each request has a daemon thread, and the caller waits for it only until the deadline. A socket
    timeout would not bound a slow name lookup, or a reply that comes a byte at a time.
    """

    def __init__(self, url: str, key: str, timeout: float) -> None:
        self._url = url.strip().rstrip("/") + "/api/v1/steps"
        self._key = key
        self._timeout = timeout
        self._paused_until = 0.0
        self._warned: set[int | None] = set()

    def send(self, step: Step) -> str | None:
        """Posts a step, and returns the text to show the model, if there is any."""
        if time.monotonic() < self._paused_until:
            return None
        try:
            return self._begin(step).result(self._timeout)
        except Exception as error:  # noqa: BLE001 - no failure of delx may reach the agent.
            self._note_failure(error)
            return None

    async def asend(self, step: Step) -> str | None:
        """Like `send`, without blocking the event loop."""
        if time.monotonic() < self._paused_until:
            return None
        try:
            return await asyncio.wait_for(asyncio.wrap_future(self._begin(step)), self._timeout)
        except Exception as error:  # noqa: BLE001 - no failure of delx may reach the agent.
            self._note_failure(error)
            return None

    def _begin(self, step: Step) -> Future[str | None]:
        reply: Future[str | None] = Future()
        reply.set_running_or_notify_cancel()

        def work() -> None:
            try:
                reply.set_result(self._post(step()))
            except Exception as error:  # noqa: BLE001 - the caller receives it.
                reply.set_exception(error)

        threading.Thread(target=work, name="delx", daemon=True).start()
        return reply

    def _post(self, body: dict[str, object]) -> str | None:
        deadline = time.monotonic() + self._timeout
        opener = self._opener
        # A lone surrogate becomes "?". As an escape, it would make the server refuse the body.
        data = json.dumps(body, ensure_ascii=False).encode(errors="replace")
        request = urllib.request.Request(self._url, data, self._headers())
        with opener.open(request, timeout=self._timeout) as response:
            return _read_inject(response.status, _read_body(response, deadline))

    def _headers(self) -> dict[str, str]:
        headers = {"Content-Type": "application/json", "User-Agent": "delx-python"}
        if self._key:
            # The standard library's own check would quote the key in its error.
            if not (self._key.isascii() and self._key.isprintable()):
                raise ValueError("the key holds a character that no key has")
            headers["Authorization"] = f"Bearer {self._key}"
        return headers

    @cached_property
    def _opener(self) -> urllib.request.OpenerDirector:
        """An opener with no redirect handler, so that the key goes to one address only."""
        url = urlsplit(self._url)
        if url.scheme not in ("http", "https") or not url.hostname or "@" in url.netloc:
            raise ValueError("the URL must look like http://host:port")
        opener = urllib.request.OpenerDirector()
        opener.add_handler(urllib.request.HTTPHandler())
        if url.scheme == "https":
            opener.add_handler(urllib.request.HTTPSHandler())
        if not _is_loopback(url.hostname):
            opener.add_handler(urllib.request.ProxyHandler())
        return opener

    def _note_failure(self, error: Exception) -> None:
        """Pauses requests if the server is not working, and warns once of each kind of failure."""
        if isinstance(error, StepRefused):
            message = f"delx refused a report. {error}"
        else:
            self._paused_until = time.monotonic() + PAUSE_SECONDS
            timed_out = isinstance(error, (TimeoutError, FutureTimeoutError, asyncio.TimeoutError))
            cause = f"no reply in {self._timeout} s" if timed_out else describe(error)
            message = (
                f"delx is not available ({cause}). The agent goes on without it, and tries again"
                f" every {PAUSE_SECONDS:g} s. Check DELX_URL, and that the server is running."
            )
        if self._key:
            message = message.replace(self._key, "[key]")
        kind = error.status if isinstance(error, ErrorReply) else None
        logger.log(logging.DEBUG if kind in self._warned else logging.WARNING, "%s", message)
        self._warned.add(kind)


def _is_loopback(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host.rstrip(".").rpartition(".")[2] == "localhost"
    return address.is_loopback or address.is_unspecified


def _read_body(response: HTTPResponse, deadline: float) -> bytes:
    """Reads a reply in pieces, so that the thread ends even if the reply never does."""
    body = b""
    while len(body) < MAX_REPLY_BYTES and (piece := response.read1(65_536)):
        if time.monotonic() > deadline:
            raise TimeoutError
        body += piece
    return body


def _read_inject(status: int, body: bytes) -> str | None:
    try:
        reply = json.loads(body)
    except ValueError:
        reply = None
    match reply:
        case {"ok": True} if status == 200:
            inject = reply.get("inject")
            return inject if inject and isinstance(inject, str) else None
        case {"error": {"message": str(message)} as error}:
            kind = StepRefused if 400 <= status < 500 else ErrorReply
            raise kind(status, f"{message} {error.get('hint') or ''}".strip())
    raise ErrorReply(status, "the reply is not from delx")
