"""Times `delx hook` from process start to exit, on the embedded store with no server running."""

import json
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from typing import Any

RUNS = 100
AT_ONCE = 20
TOOL = {"tool_name": "Bash", "tool_input": {"command": "npm ci"}}
EVENTS: dict[str, dict[str, Any]] = {
    "PostToolUseFailure": {**TOOL, "error": "Exit code 1\nnpm ERR! code EACCES"},
    "SessionStart": {"source": "compact"},
    "PostToolUse": TOOL,
}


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


with tempfile.TemporaryDirectory() as folder:
    for name in EVENTS:
        turns = [(milliseconds(folder, name), git_milliseconds()) for _ in range(RUNS)]
        median, git = map(statistics.median, zip(*turns, strict=True))
        print(f"{name:24}{median:6.1f} ms at the median, {median / git:.1f} times git rev-parse")
    with ThreadPoolExecutor(AT_ONCE) as pool:
        slowest = max(pool.map(milliseconds, [folder] * AT_ONCE, ["PostToolUseFailure"] * AT_ONCE))
    print(f"{f'{AT_ONCE} failures at once':24}{slowest:6.1f} ms for the slowest")
