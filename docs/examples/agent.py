"""The recovery loop, through the official MCP client: pip install mcp

Usage: python agent.py [PATH_TO_DELX]
"""

import asyncio
import os
import sys
from typing import Any

from mcp import Client, StdioServerParameters
from mcp.client.stdio import stdio_client

DELX = sys.argv[1] if len(sys.argv) > 1 else "delx"


async def main() -> None:
    server = StdioServerParameters(command=DELX, args=["mcp"], env=dict(os.environ))
    # For a server, pass its URL instead: Client("http://127.0.0.1:8005/v1/mcp/protocol")
    async with Client(stdio_client(server)) as client:

        async def call(tool: str, **arguments: Any) -> Any:
            result = await client.call_tool(tool, {"agent_id": "qa-example", **arguments})
            if result.is_error:
                raise RuntimeError(result.structured_content)
            return result.structured_content

        advice = await call(
            "quick_operational_recovery", incident_summary="POST /charges timed out"
        )
        print("Try:", advice["action"]["text"])

        session = advice["session_id"]
        await call(
            "report_recovery_outcome",
            session_id=session,
            action_id=advice["action"]["id"],
            action_taken="Looked the charge up; it had gone through",
            outcome="success",
        )
        await call(
            "close_session",
            session_id=session,
            capsule={"goal": "Bill December", "next": "Batch 8"},
        )
        print((await call("resume_session"))["brief"])


asyncio.run(main())
