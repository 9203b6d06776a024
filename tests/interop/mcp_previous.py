import asyncio

import httpx
from loop import URL, register, walk
from mcp import ClientSession
from mcp.client.streamable_http import streamable_http_client


async def check():
    agent, headers = register()
    async with (
        httpx.AsyncClient(headers=headers) as http,
        streamable_http_client(f"{URL}/v1/mcp", http_client=http) as (read, write, _),
        ClientSession(read, write) as session,
    ):
        assert (await session.initialize()).instructions
        assert all(tool.outputSchema for tool in (await session.list_tools()).tools)

        async def call(tool, **arguments):
            return (await session.call_tool(tool, arguments)).structuredContent

        await walk(agent, call)


asyncio.run(check())
