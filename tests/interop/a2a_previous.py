import asyncio
import uuid

import httpx
from a2a.client import A2ACardResolver, ClientConfig, ClientFactory
from a2a.types import DataPart, Message, Role, TaskQueryParams, TextPart
from loop import INCIDENT, URL, register, walk


async def check(streaming):
    agent, headers = register()
    async with httpx.AsyncClient(headers=headers) as http:
        card = await A2ACardResolver(http, URL).get_agent_card()
        client = ClientFactory(ClientConfig(httpx_client=http, streaming=streaming)).create(card)

        async def send(part):
            message = Message(message_id=str(uuid.uuid4()), role=Role.user, parts=[part])
            task, _ = [event async for event in client.send_message(message)][-1]
            stored = await client.get_task(TaskQueryParams(id=task.id))
            assert (stored.status.state, stored.artifacts) == (task.status.state, task.artifacts)
            return task.artifacts[0].parts[0].root.data

        async def call(tool, **arguments):
            return await send(DataPart(data={"tool": tool, "arguments": arguments}))

        await walk(agent, call)
        assert (await send(TextPart(text=INCIDENT)))["incident"]["occurrences"] == 2


for streaming in [False, True]:
    asyncio.run(check(streaming))
