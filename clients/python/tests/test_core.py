"""The client with no framework, against the real server."""

import asyncio
import dataclasses
import os
import subprocess
import sys

import pytest
from scenario import FIX, PATIENT, STAGE_ERROR, right_stage, wrong_stage
from servers import replying

from delx import Delx


def learn(client):
    with client.run() as run:
        notices = [
            run.report("update_deal", wrong_stage().arguments, error=ValueError(STAGE_ERROR)),
            run.report("update_deal", right_stage().arguments, result="moved"),
        ]
    assert notices == [None, None]


def test_a_later_run_is_told_what_got_past_a_failure(options):
    client = Delx(**options)
    learn(client)

    with client.run() as run:
        assert run.instructions("Sell.") == f"Sell.\n\n{run.brief}"
        assert FIX in run.brief
        assert FIX in run.report(
            "update_deal", wrong_stage().arguments, error=ValueError(STAGE_ERROR)
        )


def test_an_async_run_is_told_the_same(options, delx):
    client = Delx(**options)
    learn(client)

    async def later():
        async with client.run() as run:
            error = ValueError(STAGE_ERROR)
            return run.brief, await run.areport("update_deal", wrong_stage().arguments, error=error)

    assert [FIX in text for text in asyncio.run(later())] == [True, True]
    assert delx.events[-3:] == ["start", "tool_call", "end"]


def test_a_notice_belongs_to_the_last_call_with_its_id(options):
    client = Delx(**options)
    learn(client)
    run = client.run()

    error = ValueError(STAGE_ERROR)
    notice = run.report("update_deal", wrong_stage().arguments, error=error, call_id="call_0")
    assert run.notices(["call_0", None, "call_0", "call_1"]) == {2: notice}
    assert client.run().notices(["call_0"]) == {}

    run.report("update_deal", right_stage().arguments, result="moved", call_id="call_0")
    assert run.notices(["call_0"]) == {}


def test_settings_come_from_the_environment(monkeypatch, agent_id, delx):
    monkeypatch.setenv("DELX_URL", delx.url + "/")
    monkeypatch.setenv("DELX_KEY", "the-key\n")
    monkeypatch.setenv("DELX_AGENT_ID", agent_id)

    Delx(timeout=PATIENT, has_tools=True).run("chat", agent_name="other").start()

    assert delx.headers[0]["Authorization"] == "Bearer the-key"
    assert delx.steps == [
        {
            "event": "start",
            "agent_id": agent_id,
            "context_id": "chat",
            "source": "python",
            "has_tools": True,
        }
    ]


def test_a_wrong_key_is_warned_of_once_and_not_logged(agent_id, warnings):
    with Delx(agent_id, key="not-the-key", timeout=PATIENT).run() as run:
        assert run.report("update_deal", {}, error="Error") is None

    [warning] = warnings()
    assert "HTTP 401" in warning
    assert "not-the-key" not in warning


def test_a_generic_name_is_no_agent_id(warnings):
    assert Delx(timeout=PATIENT).run(agent_name="agent").start() is None

    [warning] = warnings()
    assert "agent_id" in warning


def test_an_agent_token_comes_before_the_frameworks_name(serve):
    server = serve(replying(200, {"ok": True, "inject": None}))

    Delx(url=server.url, key="delx_agent_1", timeout=PATIENT).run(agent_name="sales").start()

    assert "agent_id" not in server.steps[0]


def test_an_interrupted_run_does_not_wait_for_the_server(options, delx):
    with pytest.raises(KeyboardInterrupt), Delx(**options).run():
        raise KeyboardInterrupt

    assert delx.events == ["start"]


class Unprintable(Exception):
    def __repr__(self):
        raise RuntimeError

    __str__ = __repr__


@dataclasses.dataclass
class Deal:
    name: str
    tags: set


def cycle():
    value = {"name": "loop"}
    value["left"] = value["right"] = value
    return value


def nested(depth):
    value = []
    for _ in range(depth):
        value = [value]
    return value


AWKWARD = {
    "object": object(),
    "class": Deal,
    "dataclass": Deal("d1", {"new"}),
    "unprintable": Unprintable(),
    "cycle": cycle(),
    "not a number": [float("nan"), float("inf")],
    "huge integers": [10**400, 10**5000],
    "lone surrogate": {"\ud800": "\udfff"},
    "control characters": "\0\1" * 500_000,
    "bytes": b"\xff" * 2_000_000,
    "odd keys": {(1, 2): 1, None: 2, 3: 3},
    "long key": {"k" * 2_000_000: 1},
    "many keys": {str(n): n for n in range(20_000)},
    "many values": [[0] * 100] * 150,
    "deep": nested(40),
    "deeper than the stack": nested(5_000),
}


@pytest.mark.parametrize("name", AWKWARD)
def test_the_server_accepts_any_value(name, options, delx, warnings):
    value = AWKWARD[name]
    run = Delx(**options).run("conversation " * 100_000)

    run.report("export", value, result=value)
    run.report("export", {"value": value}, result={"value": value})
    run.report("export", {}, error=value if isinstance(value, Exception) else ValueError(value))

    assert len(delx.calls) == 3
    assert warnings() == []


def test_an_iterator_is_not_used_up(options):
    rows = iter([1, 2])
    Delx(**options).run().report("export", result=rows)

    assert list(rows) == [1, 2]


def test_a_long_error_keeps_both_ends_and_its_place(options, delx):
    text = f"first {'x' * 2_000_000} last"
    run = Delx(**options).run()

    run.report("export", error=text)
    run.report("export", result={"error": text, "code": 7})

    for sent in (delx.calls[0]["error"], delx.calls[1]["result"]["error"]):
        assert sent.startswith("first ") and sent.endswith(" last")
        assert len(sent) < 61_000
    assert delx.calls[1]["result"]["code"] == 7


def test_huge_arguments_that_differ_in_the_middle_are_no_loop(options):
    def notices(middles):
        run, padding = Delx(**options).run(), "x" * 1_000_000
        return [run.report("export", {"text": padding + m + padding}, result="ok") for m in middles]

    assert not any(notices("abc"))
    assert any(notices("aaa"))


def test_the_core_imports_only_the_standard_library():
    package_folder = os.path.dirname(os.path.dirname(sys.modules["delx"].__file__))
    code = "import sys, delx; print(*{name.partition('.')[0] for name in sys.modules})"
    imported = subprocess.check_output(
        [sys.executable, "-S", "-c", code], env={"PYTHONPATH": package_folder}, text=True
    )

    assert set(imported.split()) - sys.stdlib_module_names == {"__main__", "delx"}
