import uuid

from agents import Agent, RunConfig, Runner, SQLiteSession, ToolCallOutputItem, function_tool
from agents.testing import ModelStep, ScriptedModel, assistant_message, function_call
from scenario import INSTRUCTIONS, TOOLS, Outcome, Request, next_calls

from delx.openai_agents import DelxRunner

MAX_MODEL_CALLS = 40


def respond(call):
    prompts = [item["content"] for item in call.input if item.get("role") == "user"]
    results = [str(item["output"]) for item in call.input if "output" in item]
    request = Request(call.system_instructions or "", results, [tool.name for tool in call.tools])
    calls = next_calls(prompts[-1], request)
    output = [function_call(call.tool, call.arguments, call_id=call.id) for call in calls]
    return output or [assistant_message("done", item_id=str(uuid.uuid4()))]


def scripted_agent(name="sales", **settings):
    model = ScriptedModel([ModelStep.respond(respond)] * MAX_MODEL_CALLS)
    return Agent(name=name, instructions=INSTRUCTIONS, model=model, **settings)


class Driver:
    source = "openai-agents"

    def __init__(self, options, tools=TOOLS, name="sales", forgiving=True):
        # By default the SDK forgives, with an apology of its own.
        handling = {} if forgiving else {"failure_error_function": None}
        self.agent = scripted_agent(name, tools=[function_tool(tool, **handling) for tool in tools])
        self.runner = Runner if options is None else DelxRunner(**options)
        self.sessions = {}

    def run(self, script, conversation=None):
        return outcome(self.runner.run_sync(self.agent, script.prompt, **self.on(conversation)))

    async def arun(self, script, conversation=None):
        return outcome(await self.runner.run(self.agent, script.prompt, **self.on(conversation)))

    async def stream(self, script, conversation=None):
        result = self.runner.run_streamed(self.agent, script.prompt, **self.on(conversation))
        async for _ in result.stream_events():
            pass
        return outcome(result)

    def on(self, conversation):
        if conversation and conversation not in self.sessions:
            self.sessions[conversation] = SQLiteSession(conversation)
        config = RunConfig(tracing_disabled=True)
        return {"session": self.sessions.get(conversation), "run_config": config}


def outcome(result):
    results = [item.output for item in result.new_items if isinstance(item, ToolCallOutputItem)]
    return Outcome(result.final_output, results, repr(result.to_input_list()))
