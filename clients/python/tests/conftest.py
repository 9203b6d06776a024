"""The tests need a delx server in DELX_URL, as scripts/with-server.sh gives them."""

import os
import socket
import uuid

import pytest
from scenario import PATIENT
from servers import Server, forward_to

# No framework may export traces or telemetry. They read these when they are imported.
os.environ |= {
    "LANGSMITH_TRACING": "false",
    "OPENAI_AGENTS_DISABLE_TRACING": "true",
    "OTEL_SDK_DISABLED": "true",
}
for name in ("DELX_AGENT_ID", "DELX_KEY"):
    os.environ.pop(name, None)


@pytest.fixture
def agent_id():
    return f"sales-{uuid.uuid4().hex[:8]}"


@pytest.fixture
def serve():
    """Starts loopback servers that answer with the given function, and stops them afterwards."""
    servers = []

    def start(answer):
        servers.append(Server(answer))
        return servers[-1]

    yield start
    for server in servers:
        server.stop()


@pytest.fixture
def delx(serve):
    """The real server, behind a relay that records the steps. It must accept every one."""
    statuses = []
    yield serve(forward_to(os.environ["DELX_URL"], statuses))
    assert set(statuses) <= {200}


@pytest.fixture
def dead_url():
    """A port that is held, and refuses connections."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{held.getsockname()[1]}"


@pytest.fixture
def options(agent_id, delx):
    """The arguments of a client of the real server."""
    return {"agent_id": agent_id, "url": delx.url, "timeout": PATIENT}


@pytest.fixture
def warnings(caplog):
    """Returns the warnings that the package has logged so far."""
    return lambda: [record.getMessage() for record in caplog.records if record.name == "delx"]
