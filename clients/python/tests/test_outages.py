"""The client against servers that are down, slow, misconfigured or not delx at all."""

import asyncio
import socket
import threading

import pytest
from scenario import PATIENT
from servers import dripping, hanging, replying

from delx import Delx, _transport

SILENT = {"ok": True, "inject": None}


def visit(client):
    """Makes a run of one call, and returns all that it was told."""
    with client.run() as run:
        return [run.brief, run.report("update_deal", error="Error")]


async def avisit(client):
    async with client.run() as run:
        return [run.brief, await run.areport("update_deal", error="Error")]


@pytest.mark.parametrize("play", [visit, lambda client: asyncio.run(avisit(client))])
@pytest.mark.parametrize(
    "answer",
    [
        pytest.param(hanging, id="hangs"),
        pytest.param(dripping(b"HTTP/1.1 200 OK\r\nServer: "), id="drips headers"),
        pytest.param(dripping(b"HTTP/1.1 200 OK\r\n\r\n"), id="drips a body"),
        pytest.param(lambda request: None, id="hangs up"),
        pytest.param(replying(200, b"\xff<html>"), id="not JSON"),
        pytest.param(replying(200, [1]), id="other JSON"),
        pytest.param(replying(200, b"[" * 100_000), id="deep JSON"),
        pytest.param(replying(503, {"error": {"message": "Busy."}}), id="overloaded"),
    ],
)
def test_a_broken_server_is_asked_once(answer, play, serve, warnings):
    server = serve(answer)
    client = Delx("sales", url=server.url, timeout=0.2)

    assert play(client) == play(client) == [None, None]
    assert server.first_step_arrived.wait(PATIENT)
    assert server.events == ["start"]
    assert len(warnings()) == 1


def test_the_server_is_asked_again_after_the_pause(monkeypatch, serve):
    monkeypatch.setattr(_transport, "PAUSE_SECONDS", 0)
    server = serve(replying(502, b""))
    run = Delx("sales", url=server.url, timeout=PATIENT).run()
    assert run.start() is None

    server.answer = replying(200, {"ok": True, "inject": "Hello."})
    assert run.start() == "Hello."


def test_a_refusal_is_explained_and_does_not_stop_later_steps(serve, warnings):
    error = {"message": "The key sesame is unknown.", "hint": "Ask for another."}
    server = serve(replying(401, {"ok": False, "error": error}))

    visit(Delx("sales", url=server.url, key="sesame", timeout=PATIENT))

    assert server.events == ["start", "tool_call", "end"]
    assert warnings() == [
        "delx refused a report. HTTP 401: The key [key] is unknown. Ask for another."
    ]


def test_a_notice_that_is_not_text_is_ignored(serve):
    server = serve(replying(200, {"ok": True, "inject": {"text": "Hello."}}))

    assert visit(Delx("sales", url=server.url, timeout=PATIENT)) == [None, None]


def test_a_slow_name_lookup_is_given_up(monkeypatch, dead_url, warnings):
    released = threading.Event()

    def look_up(*args, **kwargs):
        released.wait()
        raise socket.gaierror

    monkeypatch.setattr(socket, "getaddrinfo", look_up)
    told = visit(Delx("sales", url=dead_url, timeout=0.1))
    released.set()

    assert told == [None, None]
    assert "no reply in 0.1 s" in warnings()[0]


@pytest.mark.parametrize("url", ["no url", "http://", "http://[", "delx://server", "\0"])
def test_a_bad_url_is_warned_of(url, warnings):
    assert visit(Delx("sales", url=url, timeout=PATIENT)) == [None, None]
    assert len(warnings()) == 1


def test_a_key_that_is_no_header_value_is_not_sent_or_logged(serve, warnings):
    server = serve(replying(200, SILENT))

    visit(Delx("sales", url=server.url, key="open\nsesame", timeout=PATIENT))

    assert server.steps == []
    assert "sesame" not in warnings()[0]


@pytest.mark.parametrize("status", [302, 307])
def test_a_redirect_is_not_followed(status, serve, warnings):
    elsewhere = serve(replying(200, SILENT))
    server = serve(replying(status, b"", Location=elsewhere.url))

    visit(Delx("sales", url=server.url, key="sesame", timeout=PATIENT))

    assert elsewhere.headers == []
    assert f"HTTP {status}" in warnings()[0]


def test_loopback_does_not_go_through_a_proxy(monkeypatch, serve):
    proxy, server = serve(replying(200, SILENT)), serve(replying(200, SILENT))
    monkeypatch.setenv("http_proxy", proxy.url)
    monkeypatch.setenv("no_proxy", "")

    visit(Delx("sales", url=server.url, timeout=PATIENT))

    assert (proxy.events, server.events) == ([], ["start", "tool_call", "end"])
