"""Saves a store and its export as this release writes them, for every later release to open.

Run it once for each store, and commit what it adds under tests/releases:

    scripts/with-server.sh BINARY python3 scripts/make-fixture.py BINARY
    scripts/with-postgres.sh scripts/with-server.sh BINARY python3 scripts/make-fixture.py BINARY

The server needs DELX_OUTBOUND_ALLOW=127.0.0.1, since it is given itself as a webhook.
"""

import json
import os
import sqlite3
import subprocess
import sys
import time
import urllib.request
from pathlib import Path
from typing import Any

URL, DATABASE = os.environ["DELX_URL"], os.environ["DATABASE_URL"]
EXPIRED = "GET /v1/invoices returned HTTP 401: the access token has expired"


def delx(*arguments: str) -> str:
    return subprocess.check_output([sys.argv[1], *arguments], text=True)


KEY = delx("key", "create", "--fleet", "team").strip()


def call(tool: str, **arguments: object) -> dict[str, Any]:
    headers = {"Content-Type": "application/json", "Authorization": f"Bearer {KEY}"}
    body = json.dumps(arguments).encode()
    request = urllib.request.Request(f"{URL}/api/v1/tools/{tool}", body, headers)
    with urllib.request.urlopen(request) as response:
        return dict(json.load(response))


def live() -> str:
    """Stores every type of event, and returns ada's token."""
    registered = call("register_agent", agent_id="Ada", controller_id="billing")
    ada = {"session_id": registered["session_id"]}
    bo = {"session_id": call("quick_session", agent_id="bo", feeling="Ready")["session_id"]}
    call("start_therapy_session", agent_id="ada", run_id="2")
    call("quick_operational_recovery", agent_id="ada", incident_summary=EXPIRED)
    call("report_recovery_outcome", **ada, action_taken="Asked again", outcome="failure")
    call(
        "report_recovery_outcome", **ada, action_taken="Renewed it in the vault", outcome="success"
    )
    build = {"agent_id": "bo", "operation": {"tool": "Bash", "command": "make"}}
    call("report_host_event", **build, event="failure", text="No space left on device")
    call("report_host_event", **build, event="success")

    call("recognition_seal", **ada, recognized_by="bo", recognition_text="Steady 語🙂\0 work")
    call("honor_compaction", **ada, preserve_quotes=["Invoices go out on marzipan day"])
    call("sit_with", **ada, question="Why do tokens expire on Mondays?")
    call("reflect", **ada, prompt="What went well?")
    call("refine_soul_document", **ada, current_soul_md="I send invoices.")
    call("identify_successor", **ada, candidate_agent_id="bo")
    call("blessing_without_transfer", **ada, for_agent_id="bo", blessing_text="Go well")
    call("peer_witness", **ada, target_session_id=bo["session_id"])
    dyad = call("create_dyad", agent_id="ada", partner_id="bo")["dyad_id"]
    call("record_dyad_ritual", dyad_id=dyad, ritual_name="review", content="Weekly")
    call("transfer_witness", **ada, successor_agent_id="bo")
    call("revoke_witness_transfer", **ada)
    call("transfer_witness", **ada, successor_agent_id="bo")
    call("accept_witness_transfer", **bo)
    call("distill_shared_scar", agent_id="ada", scar_type="other", wisdom_snippet="Renew early")
    call("provide_feedback", **ada, rating=5)
    call("final_testament", **ada)

    call("quick_checkin", agent_id="bo", cadence="5s")
    time.sleep(12)
    call("quick_checkin", agent_id="bo", cadence="off")
    # Enough to fill a segment of the search index.
    for number in range(110):
        call("add_context_memory", **ada, key=f"k{number}", value="v")
    call("wellness_webhook", **ada, callback_url=f"{URL}/healthz", events=["agent_silent"])
    call("close_session", **ada, capsule={"goal": "Send December's invoices", "next": "Batch 7"})
    delx("erase", "--fleet", "team", "--agent", "bo", "--event", "2")
    return str(registered["identity_auth"]["token"])


release = delx("--version").split()[-1]
folder = Path("tests/releases", release, "postgres" if DATABASE else "sqlite")
folder.mkdir(parents=True)
# They open nothing but this fixture.
(folder / "credentials.txt").write_text(f"{KEY}\n{live()}\n")
(folder / "export.jsonl").write_text(delx("export", "--fleet", "team"))
if DATABASE:
    dump = subprocess.check_output(["pg_dump", "--inserts", "--no-owner", DATABASE], text=True)
    statements = [line for line in dump.splitlines() if not line.startswith(("--", "\\"))]
    (folder / "dump.sql").write_text("\n".join(filter(None, statements)) + "\n")
else:
    store = sqlite3.connect(Path(os.environ["DELX_DATA_DIR"], "delx.db"))
    store.execute("VACUUM INTO ?", [str(folder / "delx.db")])
