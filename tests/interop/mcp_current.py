import asyncio

import httpx2
from loop import URL, register, walk
from mcp import Client
from mcp.client.streamable_http import streamable_http_client


async def check(mode):
    agent, headers = register()
    async with httpx2.AsyncClient(headers=headers) as http:
        transport = streamable_http_client(f"{URL}/v1/mcp", http_client=http)
        async with Client(transport, mode=mode) as client:
            assert all(tool.output_schema for tool in (await client.list_tools()).tools)

            async def call(tool, **arguments):
                return (await client.call_tool(tool, arguments)).structured_content

            await walk(agent, call)


for mode in ["auto", "legacy", "2026-07-28"]:
    asyncio.run(check(mode))
