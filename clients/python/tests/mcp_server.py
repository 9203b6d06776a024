"""An MCP server on standard input and output, whose one tool fails."""

from mcp.server.mcpserver import MCPServer
from mcp.server.mcpserver.exceptions import ToolError

server = MCPServer("crm")


@server.tool()
def find_deal(deal: str) -> str:
    """Looks a deal up."""
    raise ToolError("no such deal")


if __name__ == "__main__":
    server.run()
