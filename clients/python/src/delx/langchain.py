"""Adds delx to a LangChain agent.

    from delx.langchain import DelxMiddleware

    delx = DelxMiddleware("billing-worker")
    agent = create_agent(model, tools, middleware=[delx])

The brief and notices go to the model only. The conversation that is kept has neither.
"""

from collections.abc import Awaitable, Callable
from typing import Annotated, Any

from langchain.agents.middleware import AgentMiddleware, AgentState, ModelRequest, ModelResponse
from langchain.agents.middleware.types import PrivateStateAttr
from langchain_core.messages import ToolMessage
from langgraph.config import get_config
from langgraph.prebuilt.tool_node import ToolCallRequest
from langgraph.runtime import Runtime
from langgraph.types import Command
from typing_extensions import NotRequired, TypedDict, Unpack

from ._client import Delx, Options, Run
from ._langchain_common import add_brief, add_notices, is_failure, read_output

__all__ = ["DelxMiddleware"]


class SavedRun(TypedDict):
    """A run as plain data. It is checkpointed, so a resumed run keeps its brief."""

    context_id: str
    brief: str | None


class DelxState(AgentState[Any]):
    delx_run: NotRequired[Annotated[SavedRun, PrivateStateAttr]]


class DelxMiddleware(AgentMiddleware[DelxState, Any, Any]):
    """Middleware that reports tool calls, and adds the brief and notices to model requests.

    It takes the arguments of `Delx`. List it last, so that it sees a tool's own exception before
    other middleware rewords it.
    """

    state_schema = DelxState

    def __init__(self, agent_id: str | None = None, **options: Unpack[Options]) -> None:
        self._delx = Delx(agent_id, **options)

    def before_agent(self, state: DelxState, runtime: Runtime[Any]) -> dict[str, Any]:
        run = self._run(_context_id(runtime))
        return {"delx_run": SavedRun(context_id=run.context_id, brief=run.start())}

    async def abefore_agent(self, state: DelxState, runtime: Runtime[Any]) -> dict[str, Any]:
        run = self._run(_context_id(runtime))
        return {"delx_run": SavedRun(context_id=run.context_id, brief=await run.astart())}

    def after_agent(self, state: DelxState, runtime: Runtime[Any]) -> None:
        self._restore(state).end()

    async def aafter_agent(self, state: DelxState, runtime: Runtime[Any]) -> None:
        await self._restore(state).aend()

    def wrap_model_call(
        self,
        request: ModelRequest[Any],
        handler: Callable[[ModelRequest[Any]], ModelResponse[Any]],
    ) -> ModelResponse[Any]:
        return handler(self._inject(request))

    async def awrap_model_call(
        self,
        request: ModelRequest[Any],
        handler: Callable[[ModelRequest[Any]], Awaitable[ModelResponse[Any]]],
    ) -> ModelResponse[Any]:
        return await handler(self._inject(request))

    def wrap_tool_call(
        self,
        request: ToolCallRequest,
        handler: Callable[[ToolCallRequest], ToolMessage | Command[Any]],
    ) -> ToolMessage | Command[Any]:
        run, call = self._restore(request.state), request.tool_call
        try:
            output = handler(request)
        except Exception as raised:
            if is_failure(raised):
                run.report(call["name"], call["args"], error=raised, call_id=call["id"])
            raise
        if outcome := read_output(output, call["id"]):
            result, error = outcome
            run.report(call["name"], call["args"], result=result, error=error, call_id=call["id"])
        return output

    async def awrap_tool_call(
        self,
        request: ToolCallRequest,
        handler: Callable[[ToolCallRequest], Awaitable[ToolMessage | Command[Any]]],
    ) -> ToolMessage | Command[Any]:
        run, call = self._restore(request.state), request.tool_call
        try:
            output = await handler(request)
        except Exception as raised:
            if is_failure(raised):
                await run.areport(call["name"], call["args"], error=raised, call_id=call["id"])
            raise
        if outcome := read_output(output, call["id"]):
            result, error = outcome
            await run.areport(
                call["name"], call["args"], result=result, error=error, call_id=call["id"]
            )
        return output

    def _run(self, context_id: str | None) -> Run:
        name = get_config().get("metadata", {}).get("lc_agent_name")
        return self._delx.run(context_id, agent_name=name, source="langchain")

    def _restore(self, state: Any) -> Run:
        # A thread that was paused before it had this middleware has no saved run.
        saved = state.get("delx_run") or {}
        run = self._run(saved.get("context_id"))
        run.brief = saved.get("brief")
        return run

    def _inject(self, request: ModelRequest[Any]) -> ModelRequest[Any]:
        run = self._restore(request.state)
        if run.brief:
            request = request.override(system_message=add_brief(request.system_message, run.brief))
        return request.override(messages=add_notices(request.messages, run))


def _context_id(runtime: Runtime[Any]) -> str | None:
    """The thread's id. A subagent shares its caller's thread, so its namespace is added."""
    info = runtime.execution_info
    if info is None or info.thread_id is None:
        return None
    namespace = info.checkpoint_ns.rpartition("|")[0]
    return f"{info.thread_id}/{namespace}" if namespace else info.thread_id
