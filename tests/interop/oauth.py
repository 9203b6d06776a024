"""The official MCP client signs in to a private server, of which it knows only the URL.

Usage: oauth.py DELX, with the server under issuer.py.
"""

import asyncio
import contextlib
import os
import sys
import time
import uuid

import httpx2
from loop import INCIDENT, URL, new_fleet, walk
from mcp import Client
from mcp.client.auth import OAuthClientProvider
from mcp.client.oauth import BrowserAuth
from mcp.client.streamable_http import streamable_http_client
from mcp.shared.auth import AuthorizationCodeResult, OAuthClientMetadata

MCP = f"{URL}/v1/mcp"
FLEET, OTHER_FLEET = (new_fleet(sys.argv[1])[0] for _ in range(2))


async def log_in(url, login):
    """Does what a person does at the issuer's page, and returns where the browser is sent."""
    async with httpx2.AsyncClient() as browser:
        page = await browser.get(httpx2.URL(url).copy_merge_params(login))
    return page.next_request.url


class Person:
    """Signs in when asked to, and keeps what the client is given."""

    def __init__(self, **login):
        self.login = {"fleet": FLEET, **login}
        self.tokens = self.client_info = self.redirect = None

    async def get_tokens(self):
        return self.tokens

    async def set_tokens(self, tokens):
        self.tokens = tokens

    async def get_client_info(self):
        return self.client_info

    async def set_client_info(self, client_info):
        self.client_info = client_info

    async def visit(self, url):
        self.redirect = await log_in(url, self.login)

    async def come_back(self):
        return AuthorizationCodeResult(**self.redirect.params)

    def provider(self, url):
        metadata = OAuthClientMetadata(redirect_uris=["http://127.0.0.1/callback"])
        return OAuthClientProvider(url, metadata, self, self.visit, self.come_back)


def browser_auth(_url):
    """The client's newer way to sign in, which listens on loopback for the browser."""
    visits = []

    async def browse(url):
        async with httpx2.AsyncClient() as browser:
            page = (await browser.get(url)).headers["location"]
            await browser.get(await log_in(page, {"fleet": FLEET}))

    async def open_url(url):
        visits.append(asyncio.create_task(browse(url)))

    return BrowserAuth("interop", open_url=open_url)


@contextlib.asynccontextmanager
async def connect(url, auth):
    async with (
        httpx2.AsyncClient(auth=auth(url)) as http,
        Client(streamable_http_client(url, http_client=http)) as client,
    ):

        async def call(tool, **arguments):
            return (await client.call_tool(tool, arguments)).structured_content

        yield client, call


async def check_loop(auth):
    agent = f"qa-{uuid.uuid4()}"
    async with connect(MCP, auth) as (_, call):
        await walk(agent, call)
    return agent


async def check_minimal_tier(auth):
    agent = {"agent_id": f"qa-{uuid.uuid4()}"}
    async with connect(f"{MCP}?tier=minimal", auth) as (client, call):
        assert len((await client.list_tools()).tools) <= 6
        advice = await call("quick_operational_recovery", **agent, incident_summary=INCIDENT)
        outcome = await call(
            "report_recovery_outcome",
            **agent,
            action_id=advice["action"]["id"],
            action_taken=advice["action"]["text"],
            outcome="success",
        )
        assert outcome["recovery_closed"], outcome
        await call("leave_hive_note", **agent, capsule={"goal": "Bill December"})
        assert "Bill December" in (await call("resume_session", **agent))["brief"]


async def token_of(person):
    """Signs in on a bare request, so that there is a token even if the server refuses it."""
    async with httpx2.AsyncClient(auth=person.provider(MCP)) as http:
        await http.post(MCP, json={"jsonrpc": "2.0", "id": 1, "method": "ping"})
    return person.tokens.access_token


def resume(agent, token):
    params = {"name": "resume_session", "arguments": {"agent_id": agent}}
    request = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params}
    return httpx2.post(MCP, json=request, headers={"Authorization": f"Bearer {token}"})


async def check_who_reads(agent):
    for login, status, reads in [
        ({}, 200, True),
        ({"fleet": OTHER_FLEET}, 200, False),
        ({"audience": "https://other.example/mcp"}, 401, False),
    ]:
        reply = resume(agent, await token_of(Person(**login)))
        assert (reply.status_code, "/v1/invoices" in reply.text) == (status, reads), reply.text


async def check_rotation(agent):
    old = await token_of(Person())
    httpx2.post(f"{os.environ['DELX_OAUTH_ISSUER']}/rotate").raise_for_status()
    new = await token_of(Person())
    # The server asks the issuer for its keys at most every five seconds.
    deadline = time.monotonic() + 60
    while (reply := resume(agent, new)).status_code != 200:
        assert time.monotonic() < deadline, reply.text
        await asyncio.sleep(0.5)
    assert "/v1/invoices" in reply.text, reply.text
    assert resume(agent, old).status_code == 401


async def check():
    for auth in [Person().provider, Person(algorithm="ES256").provider, browser_auth]:
        agent = await check_loop(auth)
    for auth in [Person().provider, browser_auth]:
        await check_minimal_tier(auth)
    await check_who_reads(agent)
    await check_rotation(agent)


asyncio.run(check())
print("ok    the MCP client signs in by OAuth, and only a token for the fleet reads it")
