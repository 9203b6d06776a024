"""What is particular to LangChain and LangGraph."""

import pytest
from drivers import langchain, langgraph
from drivers.langchain import prompt, thread
from langchain.agents import create_agent
from langchain.agents.middleware import ToolRetryMiddleware
from langchain.tools import ToolRuntime
from langchain_core.callbacks import BaseCallbackHandler
from langchain_core.messages import ToolMessage
from langchain_core.tools import StructuredTool, ToolException
from langgraph.types import Command, interrupt
from scenario import FIX, STAGE_ERROR, TOOLS, Call, Script, charge, right_stage, wrong_stage

from delx.langchain import DelxMiddleware

both = pytest.mark.parametrize(
    "driver", [langchain.Driver, langgraph.Driver], ids=lambda driver: driver.source
)


@both
def test_an_interrupt_is_no_failure_and_the_resumed_run_has_a_brief(driver, options, delx):
    def ask() -> str:
        """Asks a person."""
        return interrupt("May I?")

    driver(options).run(Script(wrong_stage(), right_stage()))
    delx.steps.clear()
    graph, script = driver(options, [ask]).graph, Script(Call("ask", {}))

    assert graph.invoke(prompt(script), thread("chat"))["__interrupt__"]
    assert delx.calls == []

    graph.invoke(Command(resume="yes"), thread("chat"))
    assert [(call["context_id"], call["result"]) for call in delx.calls] == [("chat", "yes")]
    assert FIX in script.requests[-1].instructions


@both
def test_a_message_with_an_error_status_is_a_failure(driver, options, delx):
    def look_up() -> str:
        """Looks a deal up."""
        raise ToolException("no such deal")

    tool = StructuredTool.from_function(look_up, handle_tool_error=True)
    driver(options, [tool]).run(Script(Call("look_up", {})))

    assert [call["error"] for call in delx.calls] == ["no such deal"]


@both
def test_a_commands_message_is_reported_and_injected_arguments_are_not(driver, options, delx):
    def note(text: str, runtime: ToolRuntime) -> Command:
        """Keeps a note."""
        message = ToolMessage("kept", tool_call_id=runtime.tool_call_id)
        return Command(update={"messages": [message]})

    driver(options, [note]).run(Script(Call("note", {"text": "hi"})))

    [call] = delx.calls
    assert (call["arguments"], call["result"]) == ({"text": "hi"}, "kept")


@both
def test_a_subagent_has_a_context_of_its_own(driver, options, delx):
    helper = options["agent_id"] + "-helper"
    subagent, task = driver({**options, "agent_id": helper}).graph, Script(right_stage())

    def delegate() -> str:
        """Runs the subagent."""
        return subagent.invoke(prompt(task))["messages"][-1].content

    driver(options, [delegate]).run(Script(Call("delegate", {})), "chat")

    assert [(call["tool"], call["context_id"] == "chat") for call in delx.calls] == [
        ("update_deal", False),
        ("delegate", True),
    ]
    assert [call["agent_id"] for call in delx.calls] == [helper, options["agent_id"]]
    assert [step["event"] for step in delx.steps if step["context_id"] == "chat"] == [
        "start",
        "tool_call",
        "end",
    ]


@both
def test_runs_with_no_thread_each_have_a_context(driver, options, delx):
    graph = driver(options).graph
    graph.checkpointer = None

    states = [graph.invoke(prompt(Script(right_stage()))) for _ in range(2)]

    contexts = [step["context_id"] for step in delx.steps]
    assert contexts == [contexts[0]] * 3 + [contexts[3]] * 3
    assert contexts[0] != contexts[3]
    assert list(states[0]) == ["messages"]


def test_a_notice_outlives_the_retries_of_other_middleware(options):
    langchain.Driver(options).run(Script(wrong_stage(), right_stage()))
    middleware = [ToolRetryMiddleware(max_retries=2, initial_delay=0), DelxMiddleware(**options)]
    agent = create_agent(langchain.ScriptedModel(), TOOLS, middleware=middleware)

    agent.invoke(prompt(script := Script(wrong_stage())))

    assert FIX in script.requests[1].instructions
    assert FIX in script.requests[1].results[0]


def test_a_tool_node_handles_only_the_exceptions_that_it_names(options, delx):
    agent = langgraph.Driver(options, TOOLS, forgiving=False, handled=(ValueError,))

    with pytest.raises(TimeoutError):
        agent.run(Script(wrong_stage(), charge()))

    assert [call["error"] for call in delx.calls] == [
        f"ValueError: {STAGE_ERROR}",
        "TimeoutError: the request timed out after 30s",
    ]


def test_a_graph_is_watched_when_a_run_brings_callbacks_too(options, delx):
    config = {**thread("chat"), "callbacks": [BaseCallbackHandler()]}
    langgraph.Driver(options).graph.invoke(prompt(Script(right_stage())), config)

    assert delx.events == ["start", "tool_call", "end"]
