"""Adds delx to a Google ADK app.

    from delx.google_adk import DelxPlugin

    delx = DelxPlugin("billing-worker")
    app = App(name="billing", root_agent=agent, plugins=[delx])

The brief and notices go to the model only. The session that is kept has neither.
"""

from dataclasses import dataclass, field
from typing import Any

from google.adk.agents.callback_context import CallbackContext
from google.adk.agents.invocation_context import InvocationContext
from google.adk.models.llm_request import LlmRequest
from google.adk.plugins.base_plugin import BasePlugin
from google.adk.tools.base_tool import BaseTool
from google.adk.tools.tool_context import ToolContext
from google.genai.types import FunctionResponse
from typing_extensions import Unpack

from ._client import Delx, Options, Run
from ._encoding import digest
from ._recent import Recent

__all__ = ["DelxPlugin"]


@dataclass
class _Invocation:
    run: Run
    # The calls that raised. If a callback answers for one, ADK passes that on as its result.
    failed: set[str | None] = field(default_factory=set)


class DelxPlugin(BasePlugin):
    """A plugin that reports tool calls, and adds the brief and notices to model requests.

    It takes the arguments of `Delx`. List it first: once a plugin has answered a callback, ADK
    does not call the later ones.
    """

    def __init__(self, agent_id: str | None = None, **options: Unpack[Options]) -> None:
        super().__init__(name="delx")
        self._delx = Delx(agent_id, **options)
        # ADK has no callback for a run that is cancelled, so its entry is left to expire.
        self._invocations: Recent[str, _Invocation] = Recent()

    async def before_run_callback(self, *, invocation_context: InvocationContext) -> None:
        session, agent = invocation_context.session, invocation_context.agent
        # A session's id is unique only to its app and user, and a user's id may be personal data.
        owner = digest(f"{session.app_name}/{session.user_id}")
        name = getattr(agent, "root_agent", agent).name if agent else None
        run = self._delx.run(f"{owner}/{session.id}", agent_name=name, source="google-adk")
        self._invocations.put(invocation_context.invocation_id, _Invocation(run))
        await run.astart()

    async def after_run_callback(self, *, invocation_context: InvocationContext) -> None:
        if invocation := self._invocations.pop(invocation_context.invocation_id):
            await invocation.run.aend()

    async def on_run_error_callback(
        self, *, invocation_context: InvocationContext, error: Exception
    ) -> None:
        await self.after_run_callback(invocation_context=invocation_context)

    async def before_model_callback(
        self, *, callback_context: CallbackContext, llm_request: LlmRequest
    ) -> None:
        if invocation := self._invocations.get(callback_context.invocation_id):
            if invocation.run.brief:
                llm_request.append_instructions([invocation.run.brief])
            _add_notices(llm_request, callback_context, invocation.run)

    async def on_tool_error_callback(
        self,
        *,
        tool: BaseTool,
        tool_args: dict[str, Any],
        tool_context: ToolContext,
        error: BaseException,
    ) -> None:
        invocation = self._invocations.get(tool_context.invocation_id)
        # ADK also calls this with the CancelledError of a call that it stopped.
        if invocation and isinstance(error, Exception):
            call_id = tool_context.function_call_id
            invocation.failed.add(call_id)
            await invocation.run.areport(tool.name, tool_args, error=error, call_id=call_id)

    async def after_tool_callback(
        self,
        *,
        tool: BaseTool,
        tool_args: dict[str, Any],
        tool_context: ToolContext,
        result: dict[str, Any],
    ) -> None:
        invocation = self._invocations.get(tool_context.invocation_id)
        if invocation is None:
            return
        call_id = tool_context.function_call_id
        if call_id in invocation.failed:
            invocation.failed.remove(call_id)
        elif not _is_control_flow(tool, tool_context, result):
            await invocation.run.areport(tool.name, tool_args, result=result, call_id=call_id)


def _is_control_flow(tool: BaseTool, context: ToolContext, result: object) -> bool:
    """Whether a call handed off, was declined, or is waiting. ADK words some of these as errors."""
    actions, confirmation = context.actions, context.tool_confirmation
    return bool(
        actions.requested_tool_confirmations
        or actions.requested_auth_configs
        or (confirmation and not confirmation.confirmed)
        or (not result and (actions.transfer_to_agent or tool.is_long_running))
    )


def _add_notices(request: LlmRequest, context: CallbackContext, run: Run) -> None:
    """Adds each notice to its tool's response. The request's parts are copies of the session's."""
    recorded = [
        response
        for event in context.session.events
        if event.author == context.agent_name
        for response in event.get_function_responses()
    ]
    notices = run.notices(response.id for response in recorded)
    if not notices:
        return
    # ADK removes call ids from a request to Gemini, so responses are paired from the newest back.
    unpaired = dict(reversed(list(enumerate(recorded))))
    for part in reversed([part for content in request.contents for part in content.parts or ()]):
        if (sent := part.function_response) is None:
            continue
        index = next((i for i, response in unpaired.items() if _is_same(sent, response)), None)
        if index is None:
            continue
        del unpaired[index]
        if index in notices:
            response = {**(sent.response or {}), "delx_notice": notices[index]}
            part.function_response = sent.model_copy(update={"response": response})


def _is_same(sent: FunctionResponse, recorded: FunctionResponse) -> bool:
    return sent.id == recorded.id if sent.id else sent.name == recorded.name
