"""What is particular to Google ADK."""

import asyncio
import sys

import mcp_server
from drivers.google_adk import Driver, forgive, scripted_agent
from google.adk.tools import AgentTool, FunctionTool
from google.adk.tools.mcp_tool import McpToolset, StdioConnectionParams
from mcp import StdioServerParameters
from scenario import FIX, PATIENT, TOOLS, Call, Script, right_stage, update_deal, wrong_stage


def test_a_call_that_awaits_confirmation_is_no_failure(options, delx):
    tool = FunctionTool(update_deal, require_confirmation=True)
    outcome = Driver(options, [tool]).run(Script(right_stage()))

    assert "requires confirmation" in str(outcome.results)
    assert delx.events == ["start", "end"]


def test_a_transfer_is_no_call_and_keeps_the_run(options, delx):
    Driver(options).run(Script(wrong_stage(), right_stage()))
    delx.steps.clear()

    closer = scripted_agent("closer", tools=TOOLS, on_tool_error_callback=forgive)
    script = Script(Call("transfer_to_agent", {"agent_name": "closer"}), wrong_stage())
    Driver(options, [], sub_agents=[closer]).run(script)

    assert delx.events == ["start", "tool_call", "end"]
    assert [FIX in request.instructions for request in script.requests] == [True] * 3
    assert FIX in script.requests[-1].results[-1]


def test_an_agent_used_as_a_tool_has_a_context_of_its_own(options, delx):
    tool = AgentTool(scripted_agent("closer", tools=TOOLS))
    Driver(options, [tool]).run(Script(Call("closer", {"request": Script(right_stage()).prompt})))

    inner, outer = delx.calls
    assert (inner["tool"], outer["tool"]) == ("update_deal", "closer")
    assert inner["context_id"] != outer["context_id"]


def test_an_mcp_tools_error_is_reported(options, delx):
    async def run():
        command = StdioServerParameters(command=sys.executable, args=[mcp_server.__file__])
        connection = StdioConnectionParams(server_params=command, timeout=PATIENT)
        agent = Driver(options, [McpToolset(connection_params=connection)])
        await agent.arun(script)
        await agent.runner.close()

    script = Script(*(Call("find_deal", {"deal": "d1"}) for _ in range(2)))
    asyncio.run(run())

    assert "no such deal" in str(delx.calls[0]["result"])
    # Two calls are a loop only if they are failures.
    assert "delx_notice" in script.requests[2].results[1]
