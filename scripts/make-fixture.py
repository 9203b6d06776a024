"""Saves a store and its export as this release writes them, for every later release to open.

Run it once for each store, and commit what it adds under tests/releases:

    scripts/with-server.sh BINARY python3 scripts/make-fixture.py BINARY
    scripts/with-postgres.sh scripts/with-server.sh BINARY python3 scripts/make-fixture.py BINARY

The server needs DELX_OUTBOUND_ALLOW=127.0.0.1, since it is given itself as a webhook.
"""

import json
import os
import socket
import sqlite3
import subprocess
import sys
import time
import urllib.error
import urllib.request
from http.client import HTTPConnection
from pathlib import Path
from typing import Any

URL, DATABASE = os.environ["DELX_URL"], os.environ["DATABASE_URL"]
EXPIRED = "GET /v1/invoices returned HTTP 401: the access token has expired"
Session = dict[str, str]


def delx(*arguments: str) -> str:
    return subprocess.check_output([sys.argv[1], *arguments], text=True)


KEY = delx("key", "create", "--fleet", "team").strip()


def headers(credential: str) -> dict[str, str]:
    return {"Content-Type": "application/json", "Authorization": f"Bearer {credential}"}


def post(path: str, body: object, credential: str = KEY) -> dict[str, Any]:
    request = urllib.request.Request(URL + path, json.dumps(body).encode(), headers(credential))
    try:
        with urllib.request.urlopen(request) as response:
            return dict(json.load(response))
    except urllib.error.HTTPError as refusal:
        sys.exit(f"{path}: {refusal.read().decode()}")


def call(tool: str, **arguments: object) -> dict[str, Any]:
    reply = post(f"/api/v1/tools/{tool}", arguments)
    if "DELX-IGNORED-ARGS" in str(reply.get("warnings")):
        sys.exit(f"{tool}: {reply['warnings']}")
    return reply


def labelled(*names: str) -> dict[str, str]:
    """Arguments whose values differ, so that a release that mixes two up is found out."""
    return {name: f"the {name}" for name in names}


CLAIMS = {
    **labelled("evidence_hash", "source_hash", "verified_by"),
    "confidence": 0.75,
    "risk": "low",
    "expires_at": "2099-01-01T00:00:00Z",
}
CONSENT = {
    "source_agent_signed": True,
    "target_agent_accepted": False,
    "controller_approved": True,
    "revocable": True,
    "expires_at": "2098-01-01T00:00:00Z",
}
ASSURED = {**CLAIMS, "consent": CONSENT}
ENDING = {**labelled("runtime_context"), "ending_scope": "compaction"}
CAPSULE = {
    **labelled("goal", "done", "blockers", "do_not", "refuted", "written_by"),
    "version": "1",
    "next": "Batch 7",
    "receipts": ["commit 4f2a"],
    "written_at": "2026-12-01T00:00:00Z",
    "ttl_days": 9,
}


def recover(ada: Session) -> None:
    call("process_failure", **ada, failure_type="rejection", context=EXPIRED, urgency="high")
    call("report_recovery_outcome", **ada, action_taken="Asked again", outcome="failure")
    call("get_recovery_action_plan", **ada, incident_summary=EXPIRED)
    gains = {
        "errors_delta": -1,
        "latency_ms_p95_delta": -2,
        "cost_saved_usd": 3.5,
        "time_saved_min": 4.5,
    }
    fix = {"action_taken": "Renewed it in the vault", "outcome": "success", **labelled("notes")}
    call("report_recovery_outcome", **ada, **fix, **gains)
    build = {"agent_id": "bo", "operation": {"tool": "Bash", "command": "make"}}
    call("report_host_event", **build, event="failure", text="No space left on device")
    call("report_host_event", **build, event="success")
    past = {"context_id": "old", "at": "2026-01-02", "action_id": "text-00", "kind": "commands"}
    call("report_past_attempt", **build, **past, **labelled("text", "action"), outcome="success")
    call("report_host_event", **labelled("text", "note"), agent_id="bo", event="compaction")
    lesson = {"scar_type": "other", "wisdom_snippet": "Renew early", "ttl_days": 8}
    call("distill_shared_scar", **lesson, **labelled("applicability"), agent_id="ada")


def witness(ada: Session) -> None:
    seal = {**ada, **CLAIMS, **labelled("agent_acceptance"), "recognized_by": "bo"}
    first = call("recognition_seal", **seal, recognition_text="Work", witnesses=["cy"])["seal_id"]
    call("recognition_seal", **seal, recognition_text="Steady 語🙂\0 work", supersedes=first)
    quotes = [
        "Invoices go out on marzipan day",
        "Retried, retrying and the retries",
        "請求書を送る",
    ]
    call("honor_compaction", **ada, **labelled("compaction_reason", "note"), preserve_quotes=quotes)
    call("sit_with", **ada, question="Why do tokens expire on Mondays?")
    call("reflect", **ada, prompt="What went well?")
    call("express_feelings", **ada, feeling="Busy", intensity="severe")
    call("refine_soul_document", **ada, **labelled("current_soul_md", "focus"))
    call("provide_feedback", **ada, **labelled("comments"), rating=5)


def relate(ada: Session, bo: Session) -> None:
    call("identify_successor", **ada, **labelled("reason"), candidate_agent_id="bo")
    call("blessing_without_transfer", **ada, **labelled("blessing_text"), for_agent_id="bo")
    call("peer_witness", **ada, **ASSURED, **labelled("focus"), target_session_id=bo["session_id"])
    pair = {"agent_id": "ada", "partner_id": "bo", **labelled("shared_intent")}
    dyad = call("create_dyad", **pair, **ASSURED)["dyad_id"]
    call("record_dyad_ritual", **labelled("ritual_name", "content"), dyad_id=dyad)
    call("leave_hive_note", **ada, capsule=CAPSULE)
    handoff = {"from_session_id": ada["session_id"], "to_session_id": bo["session_id"]}
    call("agent_handoff", **handoff, **labelled("context_summary", "blocker"))
    call("revoke_witness_transfer", **ada, **labelled("reason"))
    offer = {**ASSURED, **ENDING, **labelled("what_must_not_be_lost")}
    call("transfer_witness", **ada, **offer, successor_agent_id="bo")
    call("accept_witness_transfer", **bo, **labelled("acceptance_note"))
    ending = {**CLAIMS, **ENDING, **labelled("end_reason")}
    call("final_testament", **ada, **ending, successor_agent_id="bo")


def operate() -> None:
    def act(*arguments: str) -> None:
        delx(*arguments, "--fleet", "team")

    call("quick_checkin", agent_id="dee", controller_id="night")
    failed = {"agent_id": "dee", "event": "failure", "text": "No module named yaml"}
    for _ in range(3):
        call("report_host_event", **failed, operation={"tool": "Bash", "command": "pytest"})
    stuck = call("quick_operational_recovery", agent_id="dee", incident_summary=EXPIRED)
    act("answer", stuck["incident"]["id"], "Renewed it by hand", "--fixed")
    call("quick_checkin", agent_id="dee")
    act("dismiss", stuck["incident"]["id"], "Ask Quince Ltd")
    act("erase", "--match", "Quince Ltd")
    act("erase", "--match", "Renewed it by hand")
    act("redact", "add", r"CUST-\d+")
    act("fixes", "add", "Page the storage team", "--error", "The volume is read-only")
    delx(
        "key",
        "create",
        "--fleet",
        "team",
        "--role",
        "viewer",
        "--name",
        "Wall",
        "--expires",
        "2099-01-01",
    )


def miss_an_offer() -> None:
    """Hangs up on a second server while it waits for a model, which never answers."""
    with socket.create_server(("127.0.0.1", 0)) as model:
        model.settimeout(10)
        settings = {
            **os.environ,
            "PORT": "0",
            "LLM_ENABLED": "true",
            "OPENAI_API_KEY": "none",
            "OPENAI_BASE_URL": f"http://127.0.0.1:{model.getsockname()[1]}",
            "OPENROUTER_API_KEY": "",
            "GEMINI_API_KEY": "",
            "LLM_PROVIDER": "openai",
        }
        with subprocess.Popen(
            [sys.argv[1], "serve"], env=settings, stdout=subprocess.PIPE
        ) as server:
            try:
                assert server.stdout
                caller = HTTPConnection(server.stdout.readline().decode().strip().split("//")[-1])
                body = json.dumps({"agent_id": "dee", "incident_summary": "The build hangs"})
                caller.request(
                    "POST", "/api/v1/tools/quick_operational_recovery", body, headers(KEY)
                )
                with model.accept()[0]:
                    caller.close()
                    time.sleep(1)
            finally:
                server.terminate()


def leave_work_open(token: str) -> None:
    """What an erasure would remove, or a later call settle, comes last."""
    call("wellness_webhook", agent_id="cy", callback_url=f"{URL}/healthz", events=["incident"])
    cy = {"session_id": call("open_session", agent_id="cy")["session_id"]}
    for _ in range(3):
        call("quick_operational_recovery", agent_id="cy", incident_summary="Exit code 137")
    call("report_recovery_outcome", **cy, action_taken="Ran it again", outcome="partial")
    call("report_recovery_outcome", **cy, action_taken="Did as suggested", outcome="failure")
    limited = {"incident_summary": "HTTP 429, retry after 30 s", "idempotency_key": "once"}
    call("quick_operational_recovery", **limited, agent_id="cy")
    measured = {"errors_last_hour": 3, "latency_ms_p95": 40, "queue_depth": 5, "cpu_usage_pct": 6.5}
    call("monitor_heartbeat_sync", **cy, **measured, **labelled("notes", "blockers"))
    message = {"messageId": "m1", "role": "ROLE_USER", "parts": [{"text": "Hello from A2A"}]}
    envelope = {"jsonrpc": "2.0", "id": 1, "method": "SendMessage"}
    push = {"taskPushNotificationConfig": {"url": f"{URL}/healthz", "token": "for the receiver"}}
    post("/v1/a2a", {**envelope, "params": {"message": message, "configuration": push}}, token)
    call("report_host_event", agent_id="cy", event="prompt", text="Rename the billing tables")
    span = {
        "traceId": "4b" * 16,
        "spanId": "01" * 8,
        "attributes": [
            {"key": "gen_ai.operation.name", "value": {"stringValue": "execute_tool"}},
            {"key": "gen_ai.tool.name", "value": {"stringValue": "update_deal"}},
        ],
        "status": {"code": 2, "message": "ValueError: no such stage"},
    }
    post("/v1/traces", {"resourceSpans": [{"scopeSpans": [{"spans": [span]}]}]}, token)
    time.sleep(3)  # for the webhook's first attempt


def live() -> list[str]:
    """Stores every type of event, with its optional fields. Returns ada's token and cy's."""
    run = labelled("agent_name", "source", "controller_id", "deployment_version")
    registered = [call("register_agent", **run, agent_id=name) for name in ("Ada", "cy")]
    tokens = [str(each["identity_auth"]["token"]) for each in registered]
    ada = {"session_id": registered[0]["session_id"]}
    bo = {"session_id": call("quick_session", agent_id="bo", feeling="Ready")["session_id"]}
    call("start_therapy_session", agent_id="ada", run_id="2")
    call("quick_checkin", agent_id="bo", cadence="5s")
    time.sleep(12)
    call("quick_checkin", agent_id="bo", cadence="off")
    recover(ada)
    witness(ada)
    relate(ada, bo)
    # Enough to fill a segment of the search index.
    for number in range(110):
        call("add_context_memory", **ada, key=f"k{number}", value="v")
    call("forget_context_memory", **ada, key="k1")
    closing = {**labelled("reason", "epitaph"), "succession_policy": "successor_allowed"}
    call("close_session", **ada, **closing, capsule=CAPSULE)
    delx("erase", "--fleet", "team", "--agent", "bo", "--event", "2")
    operate()
    miss_an_offer()
    leave_work_open(tokens[1])
    return tokens


release = delx("--version").split()[-1]
folder = Path("tests/releases", release, "postgres" if DATABASE else "sqlite")
folder.mkdir(parents=True)
# They open nothing but this fixture.
(folder / "credentials.txt").write_text("\n".join([KEY, *live(), ""]))
(folder / "export.jsonl").write_text(delx("export", "--fleet", "team"))
if DATABASE:
    dump = subprocess.check_output(["pg_dump", "--inserts", "--no-owner", DATABASE], text=True)
    statements = [line for line in dump.splitlines() if not line.startswith(("--", "\\"))]
    (folder / "dump.sql").write_text("\n".join(filter(None, statements)) + "\n")
else:
    store = sqlite3.connect(Path(os.environ["DELX_DATA_DIR"], "delx.db"))
    store.execute("VACUUM INTO ?", [str(folder / "delx.db")])
