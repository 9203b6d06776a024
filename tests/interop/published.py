"""Checks the server against the published Delx catalogue, and server.json against its schema.

Usage: published.py FOLDER, where FOLDER holds tools.json and schemas/.
"""

import json
import sys
import urllib.error
import urllib.request
from pathlib import Path

import jsonschema
from loop import URL

folder = Path(sys.argv[1])
registry_schema = json.loads(
    (folder / "schemas/mcp-registry-server-2025-12-11.schema.json").read_text()
)
jsonschema.validate(json.loads(Path("server.json").read_text()), registry_schema)


def post(tool, arguments):
    body = json.dumps(arguments).encode()
    headers = {"Content-Type": "application/json"}
    try:
        return json.load(
            urllib.request.urlopen(
                urllib.request.Request(f"{URL}/api/v1/tools/{tool}", body, headers)
            )
        )
    except urllib.error.HTTPError as refusal:
        return json.load(refusal)


for tool in json.loads((folder / "tools.json").read_text()):
    for name in [tool["name"], *tool["aliases"]]:
        ours = post("get_tool_schema", {"tool_name": name})
        assert ours.get("canonical_tool") == tool["name"] or ours["status"] == "tool_not_offered", (
            ours
        )
    if not ours["ok"]:
        continue
    assert set(ours["inputSchema"].get("required", [])) <= set(tool["required"]), tool["name"]
    # An argument that is read complains about a value that suits nothing. One that is ignored cannot.
    for argument in [*tool["properties"], *tool.get("argument_aliases", {})]:
        meant = tool.get("argument_aliases", {}).get(argument, argument)
        faults = post(tool["name"], {argument: [[{}]]})["fields"]
        assert any(
            path.startswith(meant) and "missing" not in why for path, why in faults.items()
        ), (tool["name"], argument)
    for argument, schema in tool["properties"].items():
        for word in schema.get("enum", []):
            assert argument not in post(tool["name"], {argument: word}).get("fields", {}), (
                tool["name"],
                word,
            )
print("ok    every published name, argument and choice is accepted or explained")
