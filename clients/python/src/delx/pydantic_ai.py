"""Adds delx to a Pydantic AI agent.

    from delx.pydantic_ai import DelxCapability

    delx = DelxCapability("billing-worker")
    agent = Agent(model, tools=tools, capabilities=[delx])

The brief and notices go to the model only. The conversation that is kept has neither.
"""

import copy
from dataclasses import replace
from typing import Any

from pydantic import ValidationError
from pydantic_ai import AgentRunResult, RunContext, ToolDefinition
from pydantic_ai.capabilities import (
    AbstractCapability,
    RawToolArgs,
    ValidatedToolArgs,
    WrapRunHandler,
    WrapToolExecuteHandler,
    WrapToolValidateHandler,
)
from pydantic_ai.exceptions import (
    ApprovalRequired,
    CallDeferred,
    ModelRetry,
    RunCancelled,
    SkipToolExecution,
    ToolFailed,
    ToolFailedError,
    ToolRetriesExceeded,
    ToolRetryError,
)
from pydantic_ai.messages import (
    InstructionPart,
    ModelMessage,
    ModelRequest,
    ToolCallPart,
    ToolReturn,
    ToolReturnPart,
)
from pydantic_ai.models import ModelRequestContext
from typing_extensions import Self, Unpack

from ._client import Delx, Options, Run
from ._encoding import arguments_from_json

__all__ = ["DelxCapability"]

CONTROL_FLOW = (ApprovalRequired, CallDeferred, RunCancelled, SkipToolExecution)
# Pydantic AI raises these from the tool's own exception.
WRAPPERS = (ToolFailedError, ToolRetriesExceeded, ToolRetryError)


class DelxCapability(AbstractCapability[Any]):
    """A capability that reports tool calls, and adds the brief and notices to model requests.

    It takes the arguments of `Delx`. List it last, so that it sees a tool's own exception before
    another capability recovers from it.
    """

    def __init__(self, agent_id: str | None = None, **options: Unpack[Options]) -> None:
        self._delx = Delx(agent_id, **options)
        self._run = self._delx.run()
        self._errors: dict[str, Exception] = {}

    @classmethod
    def get_serialization_name(cls) -> None:
        return None

    async def for_run(self, ctx: RunContext[Any]) -> Self:
        name = ctx.agent.name if ctx.agent else None
        own = copy.copy(self)
        own._run = self._delx.run(ctx.conversation_id, agent_name=name, source="pydantic-ai")
        own._errors = {}
        return own

    async def wrap_run(
        self, ctx: RunContext[Any], *, handler: WrapRunHandler
    ) -> AgentRunResult[Any]:
        async with self._run:
            return await handler()

    async def prepare_model_request(
        self, ctx: RunContext[Any], request_context: ModelRequestContext
    ) -> ModelRequestContext:
        # What this hook changes is sent to the model, and is not kept in the history.
        parameters = request_context.model_request_parameters
        if self._run.brief:
            brief = InstructionPart(self._run.brief, dynamic=True)
            parts = [*(parameters.instruction_parts or ()), brief]
            parameters = replace(parameters, instruction_parts=parts)
        messages = _add_notices(request_context.messages, self._run)
        return replace(request_context, messages=messages, model_request_parameters=parameters)

    async def wrap_tool_validate(
        self,
        ctx: RunContext[Any],
        *,
        call: ToolCallPart,
        tool_def: ToolDefinition,
        args: RawToolArgs,
        handler: WrapToolValidateHandler,
    ) -> ValidatedToolArgs:
        try:
            return await handler(args)
        except (ValidationError, ModelRetry, ToolFailed) as error:
            await self._report(call, error=error)
            raise

    async def wrap_tool_execute(
        self,
        ctx: RunContext[Any],
        *,
        call: ToolCallPart,
        tool_def: ToolDefinition,
        args: ValidatedToolArgs,
        handler: WrapToolExecuteHandler,
    ) -> Any:
        try:
            result = await handler(args)
        except CONTROL_FLOW:
            raise
        except Exception as error:
            cause = error.__cause__ if isinstance(error, WRAPPERS) else None
            await self._report(call, error=cause or error)
            raise
        value = result.return_value if isinstance(result, ToolReturn) else result
        await self._report(call, result=value)
        return result

    async def on_tool_execute_error(
        self,
        ctx: RunContext[Any],
        *,
        call: ToolCallPart,
        tool_def: ToolDefinition,
        args: ValidatedToolArgs,
        error: Exception,
    ) -> Any:
        # Another capability may turn this error into a result before `wrap_tool_execute` sees it.
        if not isinstance(error, CONTROL_FLOW + WRAPPERS):
            self._errors[call.tool_call_id] = error
        raise error

    async def _report(
        self, call: ToolCallPart, *, result: object = None, error: BaseException | None = None
    ) -> None:
        await self._run.areport(
            call.tool_name,
            arguments_from_json(call.args) if isinstance(call.args, str) else call.args,
            result=result,
            error=self._errors.pop(call.tool_call_id, error),
            call_id=call.tool_call_id,
        )


def _add_notices(messages: list[ModelMessage], run: Run) -> list[ModelMessage]:
    """Returns a copy of the messages, in which each notice follows its tool's result."""
    returns = [p for message in messages for p in message.parts if type(p) is ToolReturnPart]
    changed = {
        id(returns[index]): _append(returns[index], notice)
        for index, notice in run.notices(part.tool_call_id for part in returns).items()
    }
    return [
        replace(message, parts=[changed.get(id(part), part) for part in message.parts])
        if isinstance(message, ModelRequest) and any(id(part) in changed for part in message.parts)
        else message
        for message in messages
    ]


def _append(part: ToolReturnPart, notice: str) -> ToolReturnPart:
    if isinstance(part.content, str):
        return replace(part, content=f"{part.content}\n\n{notice}")
    items = part.content if isinstance(part.content, list) else [part.content]
    return replace(part, content=[*items, notice])
