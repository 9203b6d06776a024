"""Google's libraries must be able to offer delx's MCP tools to Gemini."""

import asyncio
import os

import pytest
from google.adk.features import FeatureName
from google.adk.features._feature_registry import temporary_feature_override
from google.adk.tools.mcp_tool import McpTool
from google.genai._mcp_utils import mcp_to_gemini_tool
from mcp import Client


def with_genai(tool):
    return mcp_to_gemini_tool(tool).function_declarations[0]


def with_adk(tool):
    # With this feature on, ADK passes a schema through unconverted.
    with temporary_feature_override(FeatureName.JSON_SCHEMA_FOR_FUNC_DECL, False):
        return McpTool(mcp_tool=tool, mcp_session_manager=None)._get_declaration()


async def list_tools(query):
    async with Client(f"{os.environ['DELX_URL']}/v1/mcp{query}") as client:
        page = await client.list_tools()
        tools = list(page.tools)
        while page.next_cursor:
            page = await client.list_tools(cursor=page.next_cursor)
            tools += page.tools
        return tools


@pytest.mark.parametrize("convert", [with_genai, with_adk])
@pytest.mark.parametrize("query", ["", "?tier=all", "?tier=minimal"])
def test_every_tool_converts_with_all_its_arguments(query, convert):
    tools = asyncio.run(list_tools(query))

    assert tools
    for tool in tools:
        parameters = convert(tool).parameters
        properties = parameters.properties or {}
        assert properties.keys() == tool.input_schema.get("properties", {}).keys(), tool.name
        assert (parameters.required or []) == tool.input_schema.get("required", []), tool.name
        untyped = [
            name for name, schema in properties.items() if not (schema.type or schema.any_of)
        ]
        assert untyped == [], tool.name
