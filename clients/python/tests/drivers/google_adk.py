import asyncio
import uuid

from google.adk.agents import LlmAgent, RunConfig
from google.adk.agents.run_config import StreamingMode
from google.adk.apps import App
from google.adk.models import BaseLlm, LlmResponse
from google.adk.runners import Runner
from google.adk.sessions import InMemorySessionService
from google.genai.types import Content, Part
from scenario import APOLOGY, INSTRUCTIONS, TOOLS, Outcome, Request, next_calls

from delx.google_adk import DelxPlugin


class ScriptedModel(BaseLlm):
    """Like Gemini, it gives its calls no ids, and is sent none."""

    model: str = "scripted"

    async def generate_content_async(self, llm_request, stream=False):
        parts = [part for content in llm_request.contents for part in content.parts]
        prompts = [part.text for part in parts if (part.text or "").startswith("task ")]
        results = [str(part.function_response.response) for part in parts if part.function_response]
        instructions = llm_request.config.system_instruction
        calls = next_calls(prompts[-1], Request(instructions, results, [*llm_request.tools_dict]))
        reply = [Part.from_function_call(name=call.tool, args=call.arguments) for call in calls]
        if stream and not calls:
            yield LlmResponse(content=Content(role="model", parts=[Part(text="do")]), partial=True)
        yield LlmResponse(content=Content(role="model", parts=reply or [Part(text="done")]))


def scripted_agent(name="sales", **settings):
    return LlmAgent(name=name, model=ScriptedModel(), instruction=INSTRUCTIONS, **settings)


def forgive(tool, args, tool_context, error):
    return {"message": APOLOGY}


class Driver:
    source = "google-adk"

    def __init__(self, options, tools=TOOLS, name="sales", forgiving=True, **settings):
        on_error = forgive if forgiving else None
        agent = scripted_agent(name, tools=tools, on_tool_error_callback=on_error, **settings)
        plugins = [] if options is None else [DelxPlugin(**options)]
        self.runner = Runner(
            app=App(name="crm", root_agent=agent, plugins=plugins),
            session_service=InMemorySessionService(),
            auto_create_session=True,
        )

    def run(self, script, conversation=None):
        return asyncio.run(self.arun(script, conversation))

    async def arun(self, script, conversation=None, config=None):
        ids = {"user_id": "ada", "session_id": conversation or str(uuid.uuid4())}
        message = Content(role="user", parts=[Part(text=script.prompt)])
        async for _ in self.runner.run_async(**ids, new_message=message, run_config=config):
            pass
        events = (await self.runner.session_service.get_session(app_name="crm", **ids)).events
        results = [reply.response for event in events for reply in event.get_function_responses()]
        return Outcome(events[-1].content.parts[0].text, results, repr(events))

    async def stream(self, script, conversation=None):
        return await self.arun(script, conversation, RunConfig(streaming_mode=StreamingMode.SSE))
