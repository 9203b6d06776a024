"""Adds delx to the OpenAI Agents SDK.

    from delx.openai_agents import DelxRunner

    runner = DelxRunner("billing-worker")
    result = await runner.run(agent, "Bill December.")

The brief and notices go to the model only. The session and the run's result have neither.
"""

import inspect
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing
from dataclasses import replace
from typing import Any, TypeAlias, cast

from agents import (
    Agent,
    AgentHookContext,
    FunctionTool,
    ModelResponse,
    RunConfig,
    RunContextWrapper,
    RunHooks,
    Runner,
    RunResult,
    RunResultStreaming,
    RunState,
    StreamEvent,
    Tool,
    TResponseInputItem,
)
from agents.run_config import CallModelData, CallModelInputFilter, ModelInputData, RunOptions
from agents.tool_context import ToolContext
from typing_extensions import Unpack

from ._client import Delx, Options, Run
from ._encoding import arguments_from_json
from ._openai_errors import FormatterObserver, error_of_abort, error_of_result, observe

__all__ = ["DelxRunner"]

Input: TypeAlias = str | list[TResponseInputItem] | RunState[Any]


class DelxRunner:
    """Runs agents as the SDK's `Runner` does, with delx watching. It takes the arguments of `Delx`.

    The hooks, input filter and error formatter that a run is given keep working.
    """

    def __init__(self, agent_id: str | None = None, **options: Unpack[Options]) -> None:
        self._delx = Delx(agent_id, **options)

    async def run(
        self, starting_agent: Agent[Any], input: Input, **options: Unpack[RunOptions[Any]]
    ) -> RunResult:
        """Like `Runner.run`."""
        watcher = self._attach(starting_agent, options)
        try:
            result = await Runner.run(starting_agent, input, **cast(Any, options))
        except Exception as abort:
            await watcher.afinish(abort)
            raise
        await watcher.afinish()
        return result

    def run_sync(
        self, starting_agent: Agent[Any], input: Input, **options: Unpack[RunOptions[Any]]
    ) -> RunResult:
        """Like `Runner.run_sync`."""
        watcher = self._attach(starting_agent, options)
        try:
            result = Runner.run_sync(starting_agent, input, **cast(Any, options))
        except Exception as abort:
            watcher.finish(abort)
            raise
        watcher.finish()
        return result

    def run_streamed(
        self, starting_agent: Agent[Any], input: Input, **options: Unpack[RunOptions[Any]]
    ) -> RunResultStreaming:
        """Like `Runner.run_streamed`. The run ends for delx when its events have all been read."""
        watcher = self._attach(starting_agent, options)
        result = Runner.run_streamed(starting_agent, input, **cast(Any, options))
        own_events = result.stream_events

        async def stream_events() -> AsyncIterator[StreamEvent]:
            try:
                async with aclosing(cast(AsyncGenerator[StreamEvent], own_events())) as events:
                    async for event in events:
                        yield event
            except Exception as abort:
                await watcher.afinish(abort)
                raise
            await watcher.afinish()

        # No hook is called when a run aborts or pauses, so the stream is the only sign of its end.
        result.stream_events = stream_events  # type: ignore[method-assign]
        return result

    def _attach(self, agent: Agent[Any], options: RunOptions[Any]) -> "_Watcher":
        """Adds a watcher for one run to that run's options."""
        config = options.get("run_config") or RunConfig()
        if isinstance(config, dict):
            config = RunConfig(**config)
        context_id = (
            options.get("conversation_id")
            or getattr(options.get("session"), "session_id", None)
            or config.group_id
        )
        run = self._delx.run(context_id, agent_name=agent.name, source="openai-agents")
        watcher = _Watcher(run, options.get("hooks") or RunHooks(), config.call_model_input_filter)
        options["hooks"] = watcher
        options["run_config"] = replace(
            config,
            call_model_input_filter=watcher.inject,
            tool_error_formatter=FormatterObserver(config.tool_error_formatter),
        )
        return watcher


class _Watcher(RunHooks[Any]):
    """The hooks and input filter of one run. Each also calls the user's own."""

    def __init__(
        self, run: Run, hooks: RunHooks[Any], input_filter: CallModelInputFilter | None
    ) -> None:
        self._run = run
        self._hooks = hooks
        self._input_filter = input_filter
        self._started = False
        self._running: list[ToolContext[Any]] = []

    async def inject(self, data: CallModelData[Any]) -> ModelInputData:
        await self._start()
        filtered = self._input_filter(data) if self._input_filter else data.model_data
        given = await filtered if inspect.isawaitable(filtered) else filtered
        if not isinstance(given, ModelInputData):
            return given  # The SDK reports the user's mistake.
        instructions = self._run.instructions(given.instructions) or given.instructions
        return ModelInputData(_add_notices(given.input, self._run), instructions)

    async def on_tool_start(
        self, context: RunContextWrapper[Any], agent: Agent[Any], tool: Tool
    ) -> None:
        if isinstance(context, ToolContext) and isinstance(tool, FunctionTool):
            # A run that resumes after an approval calls a tool before it calls the model.
            await self._start()
            observe(context, agent, tool)
            self._running.append(context)
        await self._hooks.on_tool_start(context, agent, tool)

    async def on_tool_end(
        self, context: RunContextWrapper[Any], agent: Agent[Any], tool: Tool, result: object
    ) -> None:
        if isinstance(context, ToolContext) and isinstance(tool, FunctionTool):
            self._running = [call for call in self._running if call is not context]
            await self._run.areport(
                context.qualified_tool_name,
                arguments_from_json(context.tool_arguments),
                result=result,
                error=error_of_result(context, tool, result),
                call_id=context.tool_call_id,
            )
        await self._hooks.on_tool_end(context, agent, tool, result)

    async def on_agent_start(self, context: AgentHookContext[Any], agent: Agent[Any]) -> None:
        await self._hooks.on_agent_start(context, agent)

    async def on_agent_end(
        self, context: AgentHookContext[Any], agent: Agent[Any], output: Any
    ) -> None:
        await self._hooks.on_agent_end(context, agent, output)

    async def on_handoff(
        self, context: RunContextWrapper[Any], from_agent: Agent[Any], to_agent: Agent[Any]
    ) -> None:
        await self._hooks.on_handoff(context, from_agent, to_agent)

    async def on_llm_start(
        self,
        context: RunContextWrapper[Any],
        agent: Agent[Any],
        system_prompt: str | None,
        input_items: list[TResponseInputItem],
    ) -> None:
        await self._hooks.on_llm_start(context, agent, system_prompt, input_items)

    async def on_llm_end(
        self, context: RunContextWrapper[Any], agent: Agent[Any], response: ModelResponse
    ) -> None:
        await self._hooks.on_llm_end(context, agent, response)

    def finish(self, abort: Exception | None = None) -> None:
        """Ends the run, after reporting the call that aborted it, if one did."""
        if failure := self._failure(abort):
            tool, arguments, error = failure
            self._run.report(tool, arguments, error=error)
        if self._started:
            self._run.end()

    async def afinish(self, abort: Exception | None = None) -> None:
        if failure := self._failure(abort):
            tool, arguments, error = failure
            await self._run.areport(tool, arguments, error=error)
        if self._started:
            await self._run.aend()

    async def _start(self) -> None:
        if not self._started:
            self._started = True
            await self._run.astart()

    def _failure(self, abort: Exception | None) -> tuple[str, object, str] | None:
        """Returns the tool, arguments and error of the call that aborted the run."""
        for call in self._running:
            if abort and (error := error_of_abort(call, abort)):
                return call.qualified_tool_name, arguments_from_json(call.tool_arguments), error
        return None


def _add_notices(items: list[TResponseInputItem], run: Run) -> list[TResponseInputItem]:
    """Returns a copy of the items, in which each notice follows its tool's output."""
    copied: list[Any] = list(items)
    for index, notice in run.notices(map(_answered_call, copied)).items():
        output = copied[index]["output"]
        if isinstance(output, str):
            output = f"{output}\n\n{notice}"
        else:
            output = [*output, {"type": "input_text", "text": notice}]
        copied[index] = {**copied[index], "output": output}
    return copied


def _answered_call(item: object) -> str | None:
    match item:
        case {"caller": {"type": "program"}}:
            return None  # A program parses this output, and no model reads it.
        case {"type": "function_call_output", "call_id": str(call_id), "output": str() | list()}:
            return call_id
    return None
