"""What is particular to Pydantic AI."""

import asyncio

import pytest
from drivers.pydantic_ai import Driver
from pydantic_ai import DeferredToolRequests, Tool
from pydantic_ai.exceptions import (
    ApprovalRequired,
    CallDeferred,
    ModelRetry,
    ToolFailed,
    ToolRetriesExceeded,
)
from scenario import FIX, STAGE_ERROR, Call, Script, right_stage, wrong_stage


def raising(exception):
    def update_deal(deal: str, stage: str) -> str:
        if stage == "won":
            raise exception
        return "moved"

    return [update_deal]


@pytest.mark.parametrize("kind", [ModelRetry, ToolFailed])
def test_an_error_for_the_model_is_learned_from(kind, options, delx):
    agent = Driver(options, raising(kind(STAGE_ERROR)), forgiving=False)
    agent.run(Script(wrong_stage(), right_stage()))
    outcome = agent.run(later := Script(wrong_stage()))

    assert delx.calls[0]["error"] == f"{kind.__name__}: {STAGE_ERROR}"
    assert FIX in later.requests[1].results[0]
    assert outcome.results == [STAGE_ERROR]


def test_the_retry_that_is_one_too_many_is_reported_as_the_tools_error(options, delx):
    agent = Driver(options, raising(ModelRetry(STAGE_ERROR)), forgiving=False, retries=1)

    with pytest.raises(ToolRetriesExceeded):
        agent.run(Script(wrong_stage(), wrong_stage()))

    assert [call["error"] for call in delx.calls] == [f"ModelRetry: {STAGE_ERROR}"] * 2
    assert delx.events[-1] == "end"


def test_a_notice_follows_a_list_of_validation_errors(options):
    def script():
        return Script(Call("update_deal", {"deal": "d1", "stage": 7}), right_stage())

    Driver(options).run(script())
    Driver(options).run(later := script())

    assert "string_type" in later.requests[1].results[0]
    assert FIX in later.requests[1].results[0]


@pytest.mark.parametrize("kind", [ApprovalRequired, CallDeferred])
def test_a_deferred_call_is_no_failure(kind, options, delx):
    agent = Driver(options, raising(kind()), output_type=[str, DeferredToolRequests])

    assert isinstance(agent.run(Script(wrong_stage())).answer, DeferredToolRequests)
    assert delx.events == ["start", "end"]


def test_a_tool_that_the_framework_times_out_is_a_failure(options, delx):
    async def wait() -> None:
        await asyncio.Event().wait()

    Driver(options, [Tool(wait, timeout=0.01)]).run(Script(Call("wait", {})))

    assert "timed out" in delx.calls[0]["error"].lower()
