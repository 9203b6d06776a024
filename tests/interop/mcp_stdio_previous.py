"""Over stdio, with `delx mcp` relaying to the server at DELX_URL."""

import asyncio
import sys

from loop import URL, register, walk
from mcp import ClientSession, StdioServerParameters
from mcp.client.stdio import stdio_client


async def check():
    agent, headers = register()
    env = {"DELX_URL": URL, "DELX_KEY": headers["Authorization"].removeprefix("Bearer ")}
    server = StdioServerParameters(command=sys.argv[1], args=["mcp"], env=env)
    async with stdio_client(server) as (read, write), ClientSession(read, write) as session:
        await session.initialize()

        async def call(tool, **arguments):
            return (await session.call_tool(tool, arguments)).structuredContent

        await walk(agent, call)


asyncio.run(check())
