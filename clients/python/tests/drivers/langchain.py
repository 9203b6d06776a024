import uuid

from langchain.agents import create_agent
from langchain.agents.middleware import AgentMiddleware
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, ToolMessage
from langchain_core.outputs import ChatGeneration, ChatResult
from langgraph.checkpoint.memory import InMemorySaver
from scenario import APOLOGY, INSTRUCTIONS, TOOLS, Outcome, Request, next_calls

from delx.langchain import DelxMiddleware


class ScriptedModel(BaseChatModel):
    @property
    def _llm_type(self):
        return "scripted"

    def bind_tools(self, tools, **kwargs):
        return self.bind(tool_names=[tool.name for tool in tools])

    def _generate(self, messages, stop=None, run_manager=None, tool_names=(), **kwargs):
        def texts(kind):
            return [str(message.text) for message in messages if message.type == kind]

        request = Request("\n".join(texts("system")), texts("tool"), list(tool_names))
        calls = [
            {"name": call.tool, "args": call.arguments, "id": call.id}
            for call in next_calls(texts("human")[-1], request)
        ]
        message = AIMessage("" if calls else "done", tool_calls=calls)
        return ChatResult(generations=[ChatGeneration(message=message)])


class Forgive(AgentMiddleware):
    def wrap_tool_call(self, request, handler):
        try:
            return handler(request)
        except (ValueError, TimeoutError):
            return ToolMessage(APOLOGY, tool_call_id=request.tool_call["id"])

    async def awrap_tool_call(self, request, handler):
        try:
            return await handler(request)
        except (ValueError, TimeoutError):
            return ToolMessage(APOLOGY, tool_call_id=request.tool_call["id"])


class Driver:
    source = "langchain"

    def __init__(self, options, tools=TOOLS, name="sales", forgiving=True):
        middleware = [Forgive()] if forgiving else []
        if options is not None:
            middleware.append(DelxMiddleware(**options))
        self.graph = create_agent(
            ScriptedModel(),
            tools,
            system_prompt=INSTRUCTIONS,
            middleware=middleware,
            checkpointer=InMemorySaver(),
            name=name,
        )

    def run(self, script, conversation=None):
        return outcome(self.graph.invoke(prompt(script), thread(conversation)))

    async def arun(self, script, conversation=None):
        return outcome(await self.graph.ainvoke(prompt(script), thread(conversation)))

    async def stream(self, script, conversation=None):
        config = thread(conversation)
        async for _ in self.graph.astream(prompt(script), config, stream_mode="messages"):
            pass
        return outcome(self.graph.get_state(config).values)


def prompt(script):
    return {"messages": [("user", script.prompt)]}


def thread(conversation):
    return {"configurable": {"thread_id": conversation or str(uuid.uuid4())}}


def outcome(state):
    messages = state["messages"]
    results = [message.content for message in messages if message.type == "tool"]
    return Outcome(messages[-1].content, results, repr(messages))
