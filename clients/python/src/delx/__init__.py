"""Reports an agent's tool calls to a delx server, and returns what delx knows about them.

    with Delx("billing-worker").run() as run:
        prompt = run.instructions("You bill customers.")
        notice = run.report("charge_card", {"customer": "c1"}, error=TimeoutError())

Each supported framework has a module of its own, which does this for every run and tool call.
"""

from ._client import Delx, Options, Run

__all__ = ["Delx", "Options", "Run"]
