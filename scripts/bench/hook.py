"""Times `delx hook` from process start to exit, on the embedded store with no server running.

It does so on a new store, and on one that has a year of one project's work.
"""

import json
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from pathlib import Path
from typing import Any

from load import INCIDENTS, serve

RUNS = 100
AT_ONCE = 20
# Four sessions on each of 250 days.
SESSIONS = 1_000
FAILURES_IN_A_SESSION = 10
TOOL = {"tool_name": "Bash", "tool_input": {"command": "npm ci"}}
EVENTS: dict[str, dict[str, Any]] = {
    "PostToolUseFailure": {**TOOL, "error": "Exit code 1\nnpm ERR! code EACCES"},
    "SessionStart": {"source": "compact"},
    "PostToolUse": TOOL,
}


def fill(folder: str) -> None:
    """Every second failure is fixed. All are of today, so none has lapsed or been swept."""
    with serve(sys.argv[1], Path(folder), "", DELX_RATE_LIMIT="0") as server:
        connection = HTTPConnection(server.url.removeprefix("http://"))

        def report(session: int, event: str, command: str = "", **more: str) -> None:
            body = {"agent_id": "bench", "context_id": str(session), "event": event, **more}
            operation = {"operation": {"tool": "Bash", "command": command}} if command else {}
            path, headers = "/api/v1/tools/report_host_event", {"Content-Type": "application/json"}
            connection.request("POST", path, json.dumps(body | operation), headers)
            reply = json.load(connection.getresponse())
            if not reply["ok"]:
                sys.exit(str(reply))

        for session in range(SESSIONS):
            report(session, "start")
            report(session, "prompt", text=f"Finish ticket {session}")
            for nth in range(FAILURES_IN_A_SESSION):
                number = (session * FAILURES_IN_A_SESSION + nth) % len(INCIDENTS)
                report(session, "failure", f"make job-{number}", text=INCIDENTS[number])
                if nth % 2:
                    report(session, "success", f"pip install package-{number}")
                    report(session, "success", f"make job-{number}")
            report(session, "end")
        connection.close()
    print(f"{SESSIONS:,} sessions in {server.stored_bytes() / 1e6:.0f} MB")


def milliseconds(folder: str, name: str) -> float:
    event = json.dumps({"hook_event_name": name, "session_id": "bench", **EVENTS[name]})
    command = [sys.argv[1], "hook", "claude-code"]
    variables = {"DELX_DATA_DIR": folder, "DELX_AGENT_ID": "bench"}
    start = time.perf_counter()
    done = subprocess.run(
        command, input=event, env=variables, capture_output=True, text=True, check=True
    )
    if done.stderr:
        sys.exit(done.stderr)
    return (time.perf_counter() - start) * 1000


def git_milliseconds() -> float:
    start = time.perf_counter()
    subprocess.run(["git", "rev-parse", "HEAD"], capture_output=True, check=True)
    return (time.perf_counter() - start) * 1000


def measure(folder: str) -> None:
    for name in EVENTS:
        turns = [(milliseconds(folder, name), git_milliseconds()) for _ in range(RUNS)]
        median, git = map(statistics.median, zip(*turns, strict=True))
        print(f"{name:24}{median:6.1f} ms at the median, {median / git:.1f} times git rev-parse")
    with ThreadPoolExecutor(AT_ONCE) as pool:
        slowest = max(pool.map(milliseconds, [folder] * AT_ONCE, ["PostToolUseFailure"] * AT_ONCE))
    print(f"{f'{AT_ONCE} failures at once':24}{slowest:6.1f} ms for the slowest")


with tempfile.TemporaryDirectory() as new, tempfile.TemporaryDirectory() as old:
    print("A new store")
    measure(new)
    fill(old)
    measure(old)
