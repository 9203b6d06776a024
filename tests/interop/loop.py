"""The whole recovery loop, through whichever client is handed in."""

import json
import os
import subprocess
import urllib.request
import uuid

URL = os.environ["DELX_URL"]
INCIDENT = "GET /v1/invoices returned HTTP 401: the access token has expired"
SERVER_VARIABLES = ["DELX_URL", "SERVER_PID"]


def post(path, body, **headers):
    request = urllib.request.Request(
        f"{URL}{path}",
        data=json.dumps(body).encode(),
        headers={"Content-Type": "application/json", **headers},
    )
    with urllib.request.urlopen(request, timeout=10) as response:
        return json.load(response)


def register():
    """Returns a new agent's id, and the header that carries its token."""
    agent = f"qa-{uuid.uuid4()}"
    token = post("/api/v1/agents/register", {"agent_id": agent})["identity_auth"]["token"]
    return agent, {"Authorization": f"Bearer {token}"}


def operate(binary, *arguments):
    """Runs an operator's command on the server's own store, and returns what it prints."""
    env = {name: value for name, value in os.environ.items() if name not in SERVER_VARIABLES}
    done = subprocess.run(
        [binary, *arguments], env=env, capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


def new_fleet(binary):
    """Returns a new fleet's name and its key."""
    fleet = f"qa-{uuid.uuid4()}"
    return fleet, operate(binary, "key", "create", "--fleet", fleet)


async def walk(agent, call):
    """`call(tool, **arguments)` returns the tool's output, whether or not it failed."""
    first = await call("quick_operational_recovery", agent_id=agent, incident_summary=INCIDENT)
    assert first["incident"]["cause"] == "authentication", first
    session, action = first["session_id"], first["action"]

    outcome = await call(
        "report_recovery_outcome",
        session_id=session,
        action_id=action["id"],
        action_taken=action["text"],
        outcome="failure",
        errors_delta=3,
    )
    assert outcome["action"]["id"] != action["id"], outcome

    refusal = await call("provide_feedback", session_id=session, rating=9)
    assert refusal["error"]["param"] == "rating", refusal

    await call("close_session", session_id=session, capsule={"version": "1", "goal": "Bill 顧客"})
    resumed = await call("resume_session", agent_id=agent)
    assert resumed["capsule"]["goal"] == "Bill 顧客", resumed
    assert resumed["open_incidents"][0]["refuted"][0]["action_id"] == action["id"], resumed


async def walk_in_words(say):
    """`say(text)` returns the output of the tool that the text was taken for."""
    first = await say("docker pull failed with HTTP 503")
    second = await say("That failed too")
    assert second["refuted"][0]["action_id"] == first["action"]["id"], second

    resumed = await say("What was I working on?")
    assert first["incident"]["id"] in [it["id"] for it in resumed["open_incidents"]], resumed

    closed = await say("It worked, thanks")
    assert closed["recovery_closed"] and closed["action_id"] == second["action"]["id"], closed
