import asyncio
import uuid

import httpx
from a2a import types
from a2a.client import A2ACardResolver, ClientConfig, create_client
from google.protobuf.json_format import MessageToDict, ParseDict
from loop import INCIDENT, URL, register, walk


async def check(streaming):
    agent, headers = register()
    async with httpx.AsyncClient(headers=headers) as http:
        card = await A2ACardResolver(http, URL).get_agent_card()
        client = await create_client(card, ClientConfig(httpx_client=http, streaming=streaming))

        async def send(part):
            message = {"messageId": str(uuid.uuid4()), "role": "ROLE_USER", "parts": [part]}
            request = ParseDict({"message": message}, types.SendMessageRequest())
            events = [event async for event in client.send_message(request)]
            assert len(events) == (3 if streaming else 1), events
            task = await client.get_task(types.GetTaskRequest(id=events[0].task.id))
            return MessageToDict(task.artifacts[0].parts[0].data)

        async def call(tool, **arguments):
            return await send({"data": {"tool": tool, "arguments": arguments}})

        await walk(agent, call)
        assert (await send({"text": INCIDENT}))["incident"]["occurrences"] == 2
        page = await client.list_tasks(types.ListTasksRequest(page_size=4))
        assert (len(page.tasks), page.total_size) == (4, 6), page


for streaming in [False, True]:
    asyncio.run(check(streaming))
