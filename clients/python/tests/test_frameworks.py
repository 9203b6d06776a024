"""What must hold in every framework."""

import asyncio
from collections import defaultdict

import pytest
from drivers import google_adk, langchain, langgraph, openai_agents, pydantic_ai
from scenario import (
    FIX,
    INSTRUCTIONS,
    PATIENT,
    STAGE_ERROR,
    TOOLS,
    Call,
    Script,
    charge,
    right_stage,
    wrong_stage,
)
from servers import hanging

DRIVERS = [
    module.Driver for module in (langchain, langgraph, openai_agents, pydantic_ai, google_adk)
]
pytestmark = pytest.mark.parametrize("driver", DRIVERS, ids=lambda driver: driver.source)
every_mode = pytest.mark.parametrize("mode", ["run", "arun", "stream"])


def play(agent, mode, script, conversation=None):
    outcome = getattr(agent, mode)(script, conversation)
    return outcome if mode == "run" else asyncio.run(outcome)


@every_mode
def test_a_later_run_is_told_what_got_past_a_failure(driver, mode, options, delx):
    first = Script(wrong_stage(), right_stage())
    play(driver(options), mode, first)

    assert delx.events == ["start", "tool_call", "tool_call", "end"]
    assert {step["source"] for step in delx.steps} == {driver.source}
    assert delx.calls[0]["error"] == f"ValueError: {STAGE_ERROR}"
    assert delx.calls[0]["arguments"] == wrong_stage().arguments
    assert first.prompt not in str(delx.steps)
    assert FIX not in str(first.requests)

    later = Script(wrong_stage(), right_stage())
    play(driver(options), mode, later)

    assert len(later.requests) == 3
    for request in later.requests:
        assert INSTRUCTIONS in request.instructions
        assert request.instructions.count(FIX) == 1
        assert request.tools == [tool.__name__ for tool in TOOLS]
    assert [result.count(FIX) for result in later.requests[1].results] == [1]
    assert [result.count(FIX) for result in later.requests[2].results] == [1, 0]


def test_an_error_returned_as_a_value_is_learned_from(driver, options):
    def script():
        stages = ("won", "closed_won")
        return Script(*(Call("move_deal", {"deal": "d1", "stage": stage}) for stage in stages))

    driver(options).run(script())
    driver(options).run(later := script())

    assert STAGE_ERROR in later.requests[1].results[0]
    assert "called `move_deal` with another `stage`" in later.requests[1].results[0]


def test_a_write_that_timed_out_is_never_told_to_repeat(driver, options):
    driver(options).run(first := Script(charge(), charge()))
    driver(options).run(later := Script(charge(), charge()))

    for script in (first, later):
        assert "may have taken effect" in script.requests[2].results[1]
        told = str(script.requests).lower()
        assert not [words for words in ("retry", "try again", "safe to repeat") if words in told]


def test_an_idempotent_tool_gets_no_warning_of_a_double_effect(driver, options, delx):
    script = Script(charge(), charge(), right_stage())
    driver({**options, "idempotent": ["charge_card"]}).run(script)

    assert [call.get("idempotent") for call in delx.calls] == [True, True, None]
    first, second = script.requests[2].results
    assert "Delx" in second and "Delx" not in first
    assert "may have taken effect" not in second


@every_mode
def test_the_application_sees_what_it_would_without_delx(driver, mode, options):
    driver(options).run(Script(wrong_stage(), right_stage()))

    plain = play(driver(None), mode, Script(wrong_stage(), right_stage()))
    watched = play(driver(options), mode, script := Script(wrong_stage(), right_stage()))

    assert FIX in script.requests[-1].results[0]
    assert (watched.answer, watched.results) == (plain.answer, plain.results)
    assert FIX not in watched.history


@every_mode
def test_an_exception_that_aborts_the_run_still_does_and_is_recorded(driver, mode, options, delx):
    raised = []
    for settings in (None, options):
        with pytest.raises(Exception, match=STAGE_ERROR) as caught:
            play(driver(settings, forgiving=False), mode, Script(wrong_stage()))
        raised.append((caught.type, str(caught.value)))

    assert raised[0] == raised[1]
    assert [call["error"] for call in delx.calls] == [f"ValueError: {STAGE_ERROR}"]


def test_arguments_that_do_not_validate_are_a_failure(driver, options, delx):
    driver(options).run(Script(Call("update_deal", {"deal": "d1"})))

    [call] = delx.calls
    assert call["arguments"] == {"deal": "d1"}
    # ADK returns this error as a value.
    assert call.get("error") or call["result"]["error"]


def test_a_conversation_keeps_its_context_and_one_brief(driver, options, delx):
    driver(options).run(Script(wrong_stage(), right_stage()))
    delx.steps.clear()

    agent = driver(options)
    agent.run(Script(wrong_stage(), right_stage()), "chat")
    outcome = agent.run(second := Script(), "chat")

    assert len({step["context_id"] for step in delx.steps}) == 1
    [request] = second.requests
    assert request.instructions.count(FIX) == 1
    assert [result.count(FIX) for result in request.results] == [1, 0]
    assert FIX not in outcome.history


@every_mode
def test_a_notice_goes_with_its_own_call_among_parallel_ones(driver, mode, options):
    driver(options).run(Script(wrong_stage(), right_stage()))

    other = Call("move_deal", {"deal": "d2", "stage": "closed_won"})
    play(driver(options), mode, script := Script([other, wrong_stage(), charge()]))

    assert [FIX in result for result in script.requests[1].results] == [False, True, False]


def test_concurrent_runs_of_one_agent_are_kept_apart(driver, options, delx):
    agent = driver(options)
    scripts = {
        customer: Script(
            *(Call("charge_card", {"customer": customer, "cents": 5}, f"call_{n}") for n in turns)
        )
        for customer, turns in {"looping": [1, 2], "once": [2], "also once": [2]}.items()
    }

    async def run_all():
        await asyncio.gather(*map(agent.arun, scripts.values()))

    asyncio.run(run_all())

    customers = defaultdict(list)
    for call in delx.calls:
        customers[call["context_id"]].append(call["arguments"]["customer"])
    assert sorted(customers.values()) == [["also once"], ["looping", "looping"], ["once"]]
    warned = [
        customer
        for customer, script in scripts.items()
        if "has failed 2 times" in script.requests[-1].results[-1]
    ]
    assert warned == ["looping"]


def test_the_agents_name_is_its_id_by_default(driver, agent_id, delx):
    name = agent_id.replace("-", "_")
    driver({"url": delx.url, "timeout": PATIENT}, name=name).run(Script(right_stage()))

    assert [step["agent_id"] for step in delx.steps] == [name] * 3


@every_mode
def test_a_run_goes_on_when_delx_is_down(driver, mode, dead_url, warnings):
    plain, watched = Script(wrong_stage(), right_stage()), Script(wrong_stage(), right_stage())
    expected = play(driver(None), mode, plain)
    outcome = play(driver({"agent_id": "sales", "url": dead_url}), mode, watched)

    assert (outcome.answer, outcome.results) == ("done", expected.results)
    assert watched.requests == plain.requests
    assert len(warnings()) == 1


@every_mode
def test_a_server_that_hangs_costs_one_wait(driver, mode, serve):
    server = serve(hanging)
    agent = driver({"agent_id": "sales", "url": server.url, "timeout": 0.2})

    for _ in range(2):
        assert play(agent, mode, Script(wrong_stage(), right_stage())).answer == "done"
    assert server.first_step_arrived.wait(PATIENT)
    assert server.events == ["start"]


def test_the_event_loop_runs_while_delx_is_awaited(driver, serve):
    async def run():
        loop = asyncio.get_running_loop()

        def answer_once_the_loop_has_turned(request):
            asyncio.run_coroutine_threadsafe(asyncio.sleep(0), loop).result(PATIENT)
            request.reply(200, b'{"ok": true, "inject": null}')

        server = serve(answer_once_the_loop_has_turned)
        options = {"agent_id": "sales", "url": server.url, "timeout": PATIENT / 3}
        await driver(options).arun(Script(wrong_stage(), right_stage()))
        return server.events

    assert asyncio.run(run()) == ["start", "tool_call", "tool_call", "end"]
