import asyncio
import itertools
import uuid

import httpx
from a2a import types
from a2a.client import A2ACardResolver, ClientConfig, create_client
from a2a.utils import errors
from google.protobuf.json_format import MessageToDict, Parse, ParseDict
from loop import INCIDENT, URL, register, walk, walk_in_words
from receiver import Receiver


def request_of(part, **more):
    message = {"messageId": str(uuid.uuid4()), "role": "ROLE_USER", "parts": [part]}
    return ParseDict({"message": message, **more}, types.SendMessageRequest())


async def start_task(client, part, **more):
    events = [event async for event in client.send_message(request_of(part, **more))]
    return events[0].task.id


async def refused(call, error):
    try:
        result = await call
    except error:
        return
    raise AssertionError(f"{result} came in place of {error.__name__}")


async def check_errors(client, task):
    missing = types.GetTaskRequest(id=str(uuid.uuid4()))
    await refused(client.get_task(missing), errors.TaskNotFoundError)
    negative = types.GetTaskRequest(id=task, history_length=-1)
    await refused(client.get_task(negative), errors.InvalidParamsError)
    cancel = types.CancelTaskRequest(id=task)
    await refused(client.cancel_task(cancel), errors.TaskNotCancelableError)
    picture = {"raw": "AAAA", "mediaType": "image/png"}
    await refused(start_task(client, picture), errors.ContentTypeNotSupportedError)


async def check_push(client, task):
    receiver = Receiver()

    async def check_notification(task, token):
        sent_token, body = await asyncio.to_thread(receiver.next)
        stored = await client.get_task(types.GetTaskRequest(id=task))
        pushed = Parse(body, types.StreamResponse()).task
        assert (sent_token, pushed.id, pushed.status) == (token, task, stored.status), body
        assert pushed.artifacts == stored.artifacts, body

    async def listed():
        request = types.ListTaskPushNotificationConfigsRequest(task_id=task)
        return list((await client.list_task_push_notification_configs(request)).configs)

    config = await client.create_task_push_notification_config(
        types.TaskPushNotificationConfig(task_id=task, url=receiver.url, token="first")
    )
    assert config.id and (config.task_id, config.url) == (task, receiver.url), config
    await check_notification(task, "first")

    get = types.GetTaskPushNotificationConfigRequest(task_id=task, id=config.id)
    assert [await client.get_task_push_notification_config(get)] == await listed() == [config]
    await client.delete_task_push_notification_config(
        types.DeleteTaskPushNotificationConfigRequest(task_id=task, id=config.id)
    )
    assert await listed() == []
    await refused(client.get_task_push_notification_config(get), errors.TaskNotFoundError)

    inline = {"taskPushNotificationConfig": {"url": receiver.url, "token": "second"}}
    task = await start_task(client, {"text": INCIDENT}, configuration=inline)
    await check_notification(task, "second")


async def check(binding, streaming):
    agent, headers = register()
    paths = set()

    async def note(request):
        paths.add(request.url.path)

    async with httpx.AsyncClient(headers=headers, event_hooks={"request": [note]}) as http:
        card = await A2ACardResolver(http, URL).get_agent_card()
        config = ClientConfig(
            httpx_client=http, streaming=streaming, supported_protocol_bindings=[binding]
        )
        client = await create_client(card, config)

        async def send(part):
            events = [event async for event in client.send_message(request_of(part))]
            assert len(events) == (3 if streaming else 1), events
            task = await client.get_task(types.GetTaskRequest(id=events[0].task.id))
            return MessageToDict(task.artifacts[0].parts[0].data)

        async def call(tool, **arguments):
            return await send({"data": {"tool": tool, "arguments": arguments}})

        await walk(agent, call)
        assert (await send({"text": INCIDENT}))["incident"]["occurrences"] == 2
        page = await client.list_tasks(types.ListTasksRequest(page_size=4))
        assert (len(page.tasks), page.total_size) == (4, 6), page
        rest = await client.list_tasks(types.ListTasksRequest(page_token=page.next_page_token))
        assert len({task.id for task in [*page.tasks, *rest.tasks]}) == 6, rest
        assert ("/v1/a2a/tasks" in paths) == (binding == "HTTP+JSON"), paths

        await walk_in_words(lambda text: send({"text": text}))
        await check_errors(client, page.tasks[0].id)
        await check_push(client, page.tasks[0].id)


for binding, streaming in itertools.product(["JSONRPC", "HTTP+JSON"], [False, True]):
    asyncio.run(check(binding, streaming))
