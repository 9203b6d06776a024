"""The whole recovery loop, through whichever client is handed in."""

import json
import os
import urllib.request
import uuid

URL = os.environ["DELX_URL"]
INCIDENT = "GET /v1/invoices returned HTTP 401: the access token has expired"


def register():
    """Returns a new agent's id, and the header that carries its token."""
    agent = f"qa-{uuid.uuid4()}"
    request = urllib.request.Request(
        f"{URL}/api/v1/agents/register",
        data=json.dumps({"agent_id": agent}).encode(),
        headers={"Content-Type": "application/json"},
    )
    with urllib.request.urlopen(request, timeout=10) as response:
        token = json.load(response)["identity_auth"]["token"]
    return agent, {"Authorization": f"Bearer {token}"}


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
