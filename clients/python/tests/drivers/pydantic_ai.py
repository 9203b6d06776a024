import json

from pydantic_ai import Agent
from pydantic_ai.capabilities import AbstractCapability
from pydantic_ai.messages import ModelResponse, TextPart, ToolCallPart
from pydantic_ai.models.function import DeltaToolCall, FunctionModel
from scenario import APOLOGY, INSTRUCTIONS, TOOLS, Outcome, Request, next_calls

from delx.pydantic_ai import DelxCapability


def parts(messages, kind):
    return [part for message in messages for part in message.parts if part.part_kind == kind]


def calls_for(messages, info):
    results = [part.model_response_str() for part in parts(messages, "tool-return")]
    request = Request(info.instructions, results, [tool.name for tool in info.function_tools])
    return next_calls(parts(messages, "user-prompt")[-1].content, request)


async def respond(messages, info):
    calls = [ToolCallPart(call.tool, call.arguments, call.id) for call in calls_for(messages, info)]
    return ModelResponse(calls or [TextPart("done")])


async def respond_in_pieces(messages, info):
    calls = {
        index: DeltaToolCall(call.tool, json.dumps(call.arguments), tool_call_id=call.id)
        for index, call in enumerate(calls_for(messages, info))
    }
    yield calls or "done"


class Forgive(AbstractCapability):
    async def on_tool_execute_error(self, ctx, **details):
        return APOLOGY


class Driver:
    source = "pydantic-ai"

    def __init__(self, options, tools=TOOLS, name="sales", forgiving=True, **settings):
        capabilities = [Forgive()] if forgiving else []
        if options is not None:
            capabilities.append(DelxCapability(**options))
        self.agent = Agent(
            FunctionModel(respond, stream_function=respond_in_pieces),
            name=name,
            instructions=INSTRUCTIONS,
            tools=tools,
            capabilities=capabilities,
            **settings,
        )
        self.histories = {}

    def run(self, script, conversation=None):
        result = self.agent.run_sync(script.prompt, **self.on(conversation))
        return self.outcome(result.output, result.all_messages(), conversation)

    async def arun(self, script, conversation=None):
        result = await self.agent.run(script.prompt, **self.on(conversation))
        return self.outcome(result.output, result.all_messages(), conversation)

    async def stream(self, script, conversation=None):
        async with self.agent.run_stream(script.prompt, **self.on(conversation)) as result:
            answer = await result.get_output()
        return self.outcome(answer, result.all_messages(), conversation)

    def on(self, conversation):
        return {"message_history": self.histories.get(conversation)}

    def outcome(self, answer, messages, conversation):
        if conversation:
            self.histories[conversation] = messages
        results = [part.content for part in parts(messages, "tool-return")]
        return Outcome(answer, results, repr(messages))
