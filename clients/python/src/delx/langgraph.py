"""Adds delx to a LangGraph graph that is built by hand.

    from delx.langgraph import DelxCallbacks, with_notices

    model = with_notices(model.bind_tools(tools))
    graph = builder.compile().with_config(callbacks=[DelxCallbacks("billing-worker")])

Tool calls are watched through callbacks. `ToolNode`'s own `wrap_tool_call` would not do: it hides
an exception that the node handles, and makes the node handle exceptions that it otherwise raises.
"""

import threading
from dataclasses import dataclass
from typing import Any, TypeVar
from uuid import UUID

from langchain_core.callbacks import BaseCallbackHandler, BaseCallbackManager
from langchain_core.language_models import LanguageModelInput
from langchain_core.messages import BaseMessage, SystemMessage, convert_to_messages
from langchain_core.prompt_values import PromptValue
from langchain_core.runnables import Runnable, RunnableConfig, RunnableLambda
from typing_extensions import Unpack

from ._client import Delx, Options, Run
from ._langchain_common import add_brief, add_notices, is_failure, read_output
from ._recent import Recent

__all__ = ["DelxCallbacks", "with_notices"]

Output = TypeVar("Output")


class _GraphRun:
    """A run that starts at its first model or tool call. A chain that makes neither is no agent."""

    def __init__(self, root_id: UUID, delx: Delx, run: Run) -> None:
        self.root_id = root_id
        self.delx = delx
        self._run = run
        self._started = False
        self._lock = threading.Lock()

    def started(self) -> Run:
        with self._lock:
            if not self._started:
                self._run.start()
                self._started = True
        return self._run

    def end(self) -> None:
        if self._started:
            self._run.end()


@dataclass(frozen=True)
class _ToolCall:
    graph: _GraphRun
    tool: str
    arguments: object
    id: str | None

    def report(self, result: object, error: BaseException | str | None) -> None:
        run = self.graph.started()
        run.report(self.tool, self.arguments, result=result, error=error, call_id=self.id)


# Both are by LangChain's run id, of which each graph, node and tool call has its own. All handlers
# share them, so a call is reported once when a subagent has its own handler and its caller's.
_chains: Recent[UUID | None, _GraphRun] = Recent()
_calls: Recent[UUID | None, _ToolCall] = Recent()


class DelxCallbacks(BaseCallbackHandler):
    """Callbacks that report a graph's tool calls. They take the arguments of `Delx`.

    In an async run LangChain calls them on a worker thread, so they block no event loop.
    """

    def __init__(self, agent_id: str | None = None, **options: Unpack[Options]) -> None:
        self._delx = Delx(agent_id, **options)

    @property
    def ignore_llm(self) -> bool:
        return True

    @property
    def ignore_chat_model(self) -> bool:
        return True

    def on_chain_start(
        self,
        serialized: dict[str, Any],
        inputs: dict[str, Any],
        *,
        run_id: UUID,
        parent_run_id: UUID | None = None,
        metadata: dict[str, Any] | None = None,
        **kwargs: Any,
    ) -> None:
        if graph := _chains.get(parent_run_id):
            _chains.put(run_id, graph)
            return
        # A graph that a tool runs is a subagent. It has a context apart from its caller's, and a
        # handler of its own comes before the one that it inherits.
        caller = _calls.get(parent_run_id)
        inherited = caller is not None and caller.graph.delx is self._delx
        thread_id = None if caller else (metadata or {}).get("thread_id")
        run = self._delx.run(thread_id, agent_name=kwargs.get("name"), source="langgraph")
        _chains.put(run_id, _GraphRun(run_id, self._delx, run), replace=not inherited)

    def on_chain_end(self, outputs: dict[str, Any], *, run_id: UUID, **kwargs: Any) -> None:
        graph = _chains.pop(run_id)
        if graph and graph.root_id == run_id:
            graph.end()

    def on_chain_error(self, error: BaseException, *, run_id: UUID, **kwargs: Any) -> None:
        graph = _chains.pop(run_id)
        if graph and graph.root_id == run_id and isinstance(error, Exception):
            graph.end()

    def on_tool_start(
        self,
        serialized: dict[str, Any],
        input_str: str,
        *,
        run_id: UUID,
        parent_run_id: UUID | None = None,
        inputs: dict[str, Any] | None = None,
        **kwargs: Any,
    ) -> None:
        if graph := _chains.get(parent_run_id):
            arguments = input_str if inputs is None else inputs
            call = _ToolCall(graph, serialized["name"], arguments, kwargs.get("tool_call_id"))
            _calls.put(run_id, call)

    def on_tool_end(self, output: Any, *, run_id: UUID, **kwargs: Any) -> None:
        call = _calls.pop(run_id)
        if call and (outcome := read_output(output, call.id)):
            call.report(*outcome)

    def on_tool_error(self, error: BaseException, *, run_id: UUID, **kwargs: Any) -> None:
        call = _calls.pop(run_id)
        if call and is_failure(error):
            call.report(None, error)


def with_notices(
    model: Runnable[LanguageModelInput, Output],
) -> Runnable[LanguageModelInput, Output]:
    """Wraps a chat model, so that its input has the brief and notices. Bind its tools first.

    The graph's state is left as it is. Outside a graph with `DelxCallbacks`, nothing is added.
    """
    return RunnableLambda(_inject, name="delx") | model


def _inject(prompt: LanguageModelInput, config: RunnableConfig) -> LanguageModelInput:
    manager = config.get("callbacks")
    graph = _chains.get(manager.parent_run_id) if isinstance(manager, BaseCallbackManager) else None
    if graph is None:
        return prompt
    run = graph.started()
    messages = add_notices(_as_messages(prompt), run)
    if not run.brief:
        return messages
    match messages:
        case [SystemMessage() as system, *rest]:
            return [add_brief(system, run.brief), *rest]
    return [add_brief(None, run.brief), *messages]


def _as_messages(prompt: LanguageModelInput) -> list[BaseMessage]:
    if isinstance(prompt, PromptValue):
        return prompt.to_messages()
    return convert_to_messages([prompt] if isinstance(prompt, str) else prompt)
