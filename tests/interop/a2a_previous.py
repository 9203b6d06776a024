import asyncio
import uuid

import httpx
from a2a.client import A2ACardResolver, ClientConfig, ClientFactory
from a2a.types import (
    DataPart,
    GetTaskPushNotificationConfigParams,
    Message,
    PushNotificationConfig,
    Role,
    Task,
    TaskPushNotificationConfig,
    TaskQueryParams,
    TextPart,
)
from loop import INCIDENT, URL, register, walk, walk_in_words
from receiver import Receiver


async def start_task(client, part):
    message = Message(message_id=str(uuid.uuid4()), role=Role.user, parts=[part])
    task, _ = [event async for event in client.send_message(message)][-1]
    return task


async def check_push(card, http, streaming):
    receiver = Receiver()
    first, second = (
        PushNotificationConfig(id=name, url=receiver.url, token=name)
        for name in ["first", "second"]
    )
    config = ClientConfig(httpx_client=http, streaming=streaming, push_notification_configs=[first])
    client = ClientFactory(config).create(card)
    task = await start_task(client, TextPart(text=INCIDENT))

    async def check_notification(token):
        sent_token, body = await asyncio.to_thread(receiver.next)
        pushed = Task.model_validate_json(body)
        assert (sent_token, pushed.id, pushed.artifacts) == (token, task.id, task.artifacts), body

    await check_notification("first")
    stored = await client.set_task_callback(
        TaskPushNotificationConfig(task_id=task.id, push_notification_config=second)
    )
    assert stored.push_notification_config.url == receiver.url, stored
    await check_notification("second")
    ids = GetTaskPushNotificationConfigParams(id=task.id, push_notification_config_id="second")
    assert await client.get_task_callback(ids) == stored


async def check(streaming):
    agent, headers = register()
    async with httpx.AsyncClient(headers=headers) as http:
        card = await A2ACardResolver(http, URL).get_agent_card()
        client = ClientFactory(ClientConfig(httpx_client=http, streaming=streaming)).create(card)

        async def send(part):
            task = await start_task(client, part)
            stored = await client.get_task(TaskQueryParams(id=task.id))
            assert (stored.status.state, stored.artifacts) == (task.status.state, task.artifacts)
            return task.artifacts[0].parts[0].root.data

        async def call(tool, **arguments):
            return await send(DataPart(data={"tool": tool, "arguments": arguments}))

        await walk(agent, call)
        assert (await send(TextPart(text=INCIDENT)))["incident"]["occurrences"] == 2
        await walk_in_words(lambda text: send(TextPart(text=text)))
        await check_push(card, http, streaming)


for streaming in [False, True]:
    asyncio.run(check(streaming))
