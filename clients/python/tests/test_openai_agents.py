"""What is particular to the OpenAI Agents SDK."""

import asyncio
import sys
from contextlib import suppress

import mcp_server
import pytest
from agents import (
    FunctionTool,
    RunConfig,
    RunHooks,
    Runner,
    ToolTimeoutError,
    UserError,
    function_tool,
)
from agents.mcp import MCPServerStdio
from agents.run_config import ModelInputData
from drivers.openai_agents import Driver, outcome, scripted_agent
from scenario import (
    APOLOGY,
    FIX,
    PATIENT,
    STAGE_ERROR,
    Call,
    Script,
    right_stage,
    update_deal,
    wrong_stage,
)

from delx.openai_agents import DelxRunner, _Watcher


def test_the_error_behind_a_tools_own_error_function_is_reported(options, delx):
    tool = function_tool(update_deal, failure_error_function=lambda context, error: APOLOGY)
    agent = scripted_agent(tools=[tool])

    for runner in (DelxRunner(**options), DelxRunner(**options), Runner):
        assert outcome(runner.run_sync(agent, Script(wrong_stage()).prompt)).results == [APOLOGY]

    assert [call["error"] for call in delx.calls] == [f"ValueError: {STAGE_ERROR}"] * 2


@pytest.mark.parametrize(
    "handling",
    [
        {},
        {"timeout_error_function": lambda context, error: APOLOGY},
        {"timeout_behavior": "raise_exception"},
    ],
)
def test_a_tool_that_the_sdk_times_out_is_a_failure(handling, options, delx):
    async def wait() -> None:
        await asyncio.Event().wait()

    agent = scripted_agent(tools=[function_tool(wait, timeout=0.01, **handling)])
    with suppress(ToolTimeoutError):
        DelxRunner(**options).run_sync(agent, Script(Call("wait", {})).prompt)

    assert [call["error"] for call in delx.calls] == [
        "ToolTimeoutError: Tool 'wait' timed out after 0.01 seconds."
    ]


def test_a_tool_built_by_hand_that_aborts_the_run_is_recorded(options, delx):
    async def invoke(context, arguments):
        raise KeyError("d1")

    agent = scripted_agent(tools=[FunctionTool("find", "Finds a deal.", {}, invoke)])
    with pytest.raises(UserError):
        DelxRunner(**options).run_sync(agent, Script(Call("find", {})).prompt)

    assert [call["error"] for call in delx.calls] == ["KeyError: 'd1'"]


def test_an_mcp_tools_errors_are_reported(options, delx):
    async def lose_connection(*args, **kwargs):
        raise ConnectionError("the server went away")

    async def compare(agent):
        config = RunConfig(tool_error_formatter=lambda args: "formatted")
        results = []
        for runner in (Runner, DelxRunner(**options)):
            script = Script(Call("find_deal", {"deal": "d1"}))
            results.append(outcome(await runner.run(agent, script.prompt, run_config=config)))
        assert results[0].results == results[1].results

    async def run():
        command = {"command": sys.executable, "args": [mcp_server.__file__]}
        async with MCPServerStdio(command, client_session_timeout_seconds=PATIENT) as server:
            await compare(scripted_agent(mcp_servers=[server]))
            server.call_tool = lose_connection
            await compare(scripted_agent(mcp_servers=[server]))

    asyncio.run(run())

    returned, raised = (call["error"] for call in delx.calls)
    assert "no such deal" in returned
    assert "the server went away" in raised


def test_a_runs_own_hooks_filter_and_formatter_keep_working(options, delx):
    class Hooks(RunHooks):
        async def on_tool_end(self, context, agent, tool, result):
            seen.append(result)

    seen, agent, script = [], Driver(options), Script(wrong_stage())
    agent.run(Script(wrong_stage(), right_stage()))
    config = {
        "group_id": "chat",
        "tool_error_formatter": lambda args: APOLOGY,
        "call_model_input_filter": lambda data: ModelInputData(data.model_data.input, "Filtered."),
    }

    agent.runner.run_sync(agent.agent, script.prompt, hooks=Hooks(), run_config=config)

    assert seen == [APOLOGY]
    assert delx.steps[-1]["context_id"] == "chat"
    request = script.requests[1]
    assert request.instructions.startswith("Filtered.") and FIX in request.instructions
    assert request.results[0].startswith(APOLOGY) and FIX in request.results[0]


def test_every_hook_of_the_sdk_is_passed_on():
    assert {name for name in dir(RunHooks()) if name.startswith("on_")} <= vars(_Watcher).keys()


def test_a_handoff_is_no_call_and_keeps_the_run(options, delx):
    closer = Driver(options, name="closer")
    closer.run(Script(wrong_stage(), right_stage()))
    delx.steps.clear()

    script = Script(Call("transfer_to_closer", {}), wrong_stage())
    closer.runner.run_sync(scripted_agent(handoffs=[closer.agent]), script.prompt)

    assert delx.events == ["start", "tool_call", "end"]
    assert [FIX in request.instructions for request in script.requests] == [True] * 3


def test_an_agent_used_as_a_tool_is_one_call(options, delx):
    tool = Driver(None).agent.as_tool("delegate", "Runs the subagent.")
    script = Script(Call("delegate", {"input": Script(wrong_stage()).prompt}))

    DelxRunner(**options).run_sync(scripted_agent(tools=[tool]), script.prompt)

    assert delx.events == ["start", "tool_call", "end"]
    assert (delx.calls[0]["tool"], delx.calls[0]["result"]) == ("delegate", "done")


def test_a_call_is_reported_only_once_it_is_approved(options, delx):
    agent = scripted_agent(tools=[function_tool(update_deal, needs_approval=True)])
    runner = DelxRunner(**options)

    paused = runner.run_sync(agent, Script(right_stage()).prompt)
    assert delx.calls == []

    state = paused.to_state()
    state.approve(paused.interruptions[0])
    assert runner.run_sync(agent, state).final_output == "done"
    assert delx.events == ["start", "end", "start", "tool_call", "end"]
