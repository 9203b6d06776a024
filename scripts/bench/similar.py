"""Times the search for a similar failure, among 1,000 solved ones and then among 100,000.

Run it under scripts/with-server.sh.
"""

import http.client
import json
import os
import random
import statistics
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from typing import Any

SIZES = (1_000, 100_000)
SAMPLES = 300
AGENTS = 8
# Every failure shares most of its words with every other, which is the hardest case for an index.
FAILURE = "Access denied: bucket {} of team {} is closed to role {}"
SYLLABLES = [consonant + vowel for consonant in "bdklmnprtv" for vowel in "aiou"]

Names = tuple[str, str, str]


def post(tool: str, arguments: dict[str, Any]) -> Any:
    connection = http.client.HTTPConnection(os.environ["DELX_URL"].removeprefix("http://"))
    connection.request("POST", f"/api/v1/tools/{tool}", json.dumps(arguments))
    reply = json.load(connection.getresponse())
    connection.close()
    if not reply["ok"]:
        sys.exit(f"{tool} failed: {reply}")
    return reply


def name(chance: random.Random) -> str:
    return "".join(chance.choices(SYLLABLES, k=4))


def solve(agent: str, failures: list[Names]) -> None:
    session = post("start_therapy_session", {"agent_id": agent})["session_id"]
    for start in range(0, len(failures), 10):
        calls = []
        for names in failures[start : start + 10]:
            failure = {"failure_type": "error", "context": FAILURE.format(*names)}
            outcome = {"action_taken": f"Used the view of {names[0]}", "outcome": "success"}
            calls.append({"name": "process_failure", "arguments": failure})
            calls.append({"name": "report_recovery_outcome", "arguments": outcome})
        post("batch", {"session_id": session, "calls": calls})


def measure(solved: list[Names], chance: random.Random) -> None:
    times, nearest, any_found = [], 0, 0
    for bucket, team, _ in chance.sample(solved, SAMPLES):
        report = {
            "agent_id": "asker",
            "incident_summary": FAILURE.format(bucket, team, name(chance)),
        }
        start = time.perf_counter()
        similar = post("quick_operational_recovery", report).get("similar")
        times.append((time.perf_counter() - start) * 1000)
        any_found += similar is not None
        nearest += similar is not None and bucket in similar["headline"]
    print(
        f"{len(solved):7} solved: {statistics.median(times):5.1f} ms at the median; "
        f"of {SAMPLES}, {any_found} got a similar one and {nearest} the nearest"
    )


def main() -> None:
    chance = random.Random(8005)
    solved: list[Names] = []
    for size in SIZES:
        new = [(name(chance), name(chance), name(chance)) for _ in range(size - len(solved))]
        with ThreadPoolExecutor(AGENTS) as pool:
            agents = [f"agent-{number}" for number in range(AGENTS)]
            list(pool.map(solve, agents, [new[number::AGENTS] for number in range(AGENTS)]))
        solved += new
        measure(solved, chance)


if __name__ == "__main__":
    main()
