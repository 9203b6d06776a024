"""The client, and one run of an agent as delx sees it."""

from __future__ import annotations

import os
import uuid
from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple, TypedDict

from ._encoding import MAX_NAME_CHARS, bounded, clip, describe
from ._recent import Recent
from ._transport import Step, Transport

if TYPE_CHECKING:
    from typing_extensions import Self

DEFAULT_URL = "http://127.0.0.1:8005"
DEFAULT_TIMEOUT = 1.0
AGENT_TOKEN_PREFIX = "delx_agent_"
# Names that frameworks give by default or convention. Unrelated agents would share their record.
GENERIC_NAMES = frozenset({"agent", "assistant", "langgraph", "root_agent"})


class Options(TypedDict, total=False):
    """The keyword arguments of `Delx`, which every framework's adapter takes too."""

    url: str | None
    key: str | None
    timeout: float
    idempotent: Iterable[str]
    has_tools: bool


class _Notice(NamedTuple):
    tool: str
    text: str


class Delx:
    """A client for one agent. Threads and concurrent runs can share it, and it never raises.

    After a failure to reach the server, it sends nothing for 30 seconds. Keep one for the life of
    the process, so that a dead server costs one wait.

    Args:
        agent_id: The agent's lasting name. Defaults to DELX_AGENT_ID. An agent token needs none.
        url: The server. Defaults to DELX_URL, then to http://127.0.0.1:8005.
        key: A fleet key or an agent token. Defaults to DELX_KEY.
        timeout: The most seconds that one request can hold the agent up.
        idempotent: The names of the tools that are safe to repeat.
        has_tools: Whether the model also has delx's MCP tools, so that notices may name them.
    """

    def __init__(
        self,
        agent_id: str | None = None,
        *,
        url: str | None = None,
        key: str | None = None,
        timeout: float = DEFAULT_TIMEOUT,
        idempotent: Iterable[str] = (),
        has_tools: bool = False,
    ) -> None:
        self._agent_id = agent_id or os.environ.get("DELX_AGENT_ID")
        self._idempotent = frozenset([idempotent] if isinstance(idempotent, str) else idempotent)
        self._has_tools = has_tools
        key = (os.environ.get("DELX_KEY", "") if key is None else key).strip()
        self._has_token = key.startswith(AGENT_TOKEN_PREFIX)
        self._transport = Transport(url or os.environ.get("DELX_URL") or DEFAULT_URL, key, timeout)
        # Notices by context and tool call. They outlive a run, since a conversation's next run
        # shows the model the same calls, and a change to them would spoil its prompt cache.
        self._notices: Recent[tuple[str, str], _Notice] = Recent()

    def run(
        self,
        context_id: str | None = None,
        *,
        agent_name: str | None = None,
        source: str = "python",
    ) -> Run:
        """Makes a run. `with` or `async with` starts and ends it.

        Args:
            context_id: The conversation that the run belongs to. Defaults to a new one.
            agent_name: The framework's name for the agent, used if there is no agent id or token.
            source: The framework.
        """
        if self._has_token or (agent_name or "").lower() in GENERIC_NAMES:
            agent_name = None
        return Run(self, str(context_id or uuid.uuid4()), self._agent_id or agent_name, source)


class Run:
    """One run of an agent, from its prompt to its answer. `Delx.run` makes it.

    Attributes:
        context_id: The conversation that the run belongs to.
        brief: What delx had to say when the run started, if anything.
    """

    def __init__(self, delx: Delx, context_id: str, agent_id: str | None, source: str) -> None:
        self.context_id = context_id
        self.brief: str | None = None
        self._delx = delx
        self._transport = delx._transport
        self._agent_id = agent_id
        self._source = source

    def start(self) -> str | None:
        """Says that the run begins, and returns the brief."""
        self.brief = self._transport.send(lambda: self._event("start"))
        return self.brief

    async def astart(self) -> str | None:
        """Like `start`, without blocking the event loop."""
        self.brief = await self._transport.asend(lambda: self._event("start"))
        return self.brief

    def report(
        self,
        tool: str,
        arguments: object = None,
        *,
        result: object = None,
        error: BaseException | str | None = None,
        call_id: str | None = None,
    ) -> str | None:
        """Reports a tool call's result or error, and returns the notice for the model, if any."""
        step = self._tool_call(tool, arguments, result, error, call_id)
        notice = self._transport.send(step)
        self._keep(call_id, tool, notice, failed=error is not None)
        return notice

    async def areport(
        self,
        tool: str,
        arguments: object = None,
        *,
        result: object = None,
        error: BaseException | str | None = None,
        call_id: str | None = None,
    ) -> str | None:
        """Like `report`, without blocking the event loop."""
        step = self._tool_call(tool, arguments, result, error, call_id)
        notice = await self._transport.asend(step)
        self._keep(call_id, tool, notice, failed=error is not None)
        return notice

    def end(self) -> None:
        """Says that the run is over."""
        self._transport.send(lambda: self._event("end"))

    async def aend(self) -> None:
        """Like `end`, without blocking the event loop."""
        await self._transport.asend(lambda: self._event("end"))

    def instructions(self, own: str | None = None) -> str:
        """Returns the agent's own instructions, followed by the brief."""
        return "\n\n".join(text for text in (own, self.brief) if text)

    def notices(self, call_ids: Iterable[str | None]) -> dict[int, str]:
        """Returns the notices of a conversation's tool calls, by position in `call_ids`.

        Some models use an id more than once. Its notice then belongs to the last call.
        """
        positions = {call_id: index for index, call_id in enumerate(call_ids) if call_id}
        return {
            index: notice.text
            for call_id, index in positions.items()
            if (notice := self._delx._notices.get((self.context_id, call_id)))
        }

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        # Cancellation and Ctrl-C do not wait for the server.
        if kind is None or issubclass(kind, Exception):
            self.end()

    async def __aenter__(self) -> Self:
        await self.astart()
        return self

    async def __aexit__(self, kind: type[BaseException] | None, *_: object) -> None:
        if kind is None or issubclass(kind, Exception):
            await self.aend()

    def _event(self, name: str) -> dict[str, object]:
        body: dict[str, object] = {
            "event": name,
            "context_id": clip(self.context_id, MAX_NAME_CHARS),
            "source": self._source,
            "has_tools": self._delx._has_tools,
        }
        if self._agent_id:
            body["agent_id"] = self._agent_id
        return body

    def _tool_call(
        self,
        tool: str,
        arguments: object,
        result: object,
        error: BaseException | str | None,
        call_id: str | None,
    ) -> Step:
        def step() -> dict[str, object]:
            body = self._event("tool_call")
            body["tool"] = clip(tool, MAX_NAME_CHARS)
            named = {} if arguments is None else bounded(arguments)
            body["arguments"] = named if isinstance(named, dict) else {"input": named}
            if error is None:
                body["result"] = bounded(result)
            else:
                body["error"] = clip(describe(error)) or "Error"
            if call_id:
                body["id"] = clip(call_id, MAX_NAME_CHARS)
            if tool in self._delx._idempotent:
                body["idempotent"] = True
            return body

        return step

    def _keep(self, call_id: str | None, tool: str, notice: str | None, *, failed: bool) -> None:
        """Keeps a call's notice for the model's later requests."""
        if not call_id:
            return
        notices, key = self._delx._notices, (self.context_id, call_id)
        if notice:
            notices.put(key, _Notice(tool, notice))
        elif (earlier := notices.get(key)) and not (failed and earlier.tool == tool):
            # The id has a new use. Only a retry that fails again keeps the earlier notice.
            notices.pop(key)
