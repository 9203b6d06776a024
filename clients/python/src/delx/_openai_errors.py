"""Finds the real error of a tool call that the OpenAI Agents SDK has turned into text.

The SDK's hooks get only that text, as if it were a result. Its run configuration has a formatter
that gets the exception, but only for a tool with default error handling. For other tools and for
MCP servers, an observer is put around the callback that they have. It passes everything through.
"""

from dataclasses import dataclass
from typing import Any
from weakref import WeakKeyDictionary, WeakSet

from agents import Agent, FunctionTool, RunContextWrapper, ToolErrorFormatterArgs, ToolTimeoutError
from agents.mcp import MCPToolCustomDataContext
from agents.mcp.util import MCPToolCustomDataExtractor
from agents.run_config import ToolErrorFormatter
from agents.tool import (
    ToolErrorFunction,
    ToolOriginType,
    default_tool_error_function,
    default_tool_timeout_error_message,
    get_function_tool_origin,
    resolve_function_tool_failure_error_function,
    set_function_tool_failure_error_function,
)
from agents.tool_context import ToolContext

from ._encoding import describe

# Errors by the context of their call. They are text, as a traceback would keep the key alive.
_errors: WeakKeyDictionary[RunContextWrapper[Any], str] = WeakKeyDictionary()
# The MCP calls that `observe` has routed through the formatter. The user's own is not for them.
_rerouted: WeakSet[RunContextWrapper[Any]] = WeakSet()


@dataclass(frozen=True)
class FormatterObserver:
    """Stands in for a run's `tool_error_formatter`."""

    own: ToolErrorFormatter | None

    def __call__(self, args: ToolErrorFormatterArgs[Any]) -> Any:
        if args.error is not None:
            _errors[args.run_context] = describe(args.error)
        return self.own(args) if self.own and args.run_context not in _rerouted else None


@dataclass(frozen=True)
class _ErrorFunctionObserver:
    """Stands in for a tool's error function. Returning None makes the SDK raise the error."""

    own: ToolErrorFunction | None

    def __call__(self, context: RunContextWrapper[Any], error: Exception) -> Any:
        _errors[context] = describe(error)
        return self.own(context, error) if self.own else None


@dataclass(frozen=True)
class _McpResultObserver:
    """Stands in for an MCP server's `custom_data_extractor`, the one callback that gets isError."""

    own: MCPToolCustomDataExtractor | None

    def __call__(self, result: MCPToolCustomDataContext) -> Any:
        if result.is_error:
            output = result.tool_output
            items = output if isinstance(output, list) else [output]
            texts = (item.get("text") for item in items if isinstance(item, dict))
            _errors[result.run_context] = "\n".join(str(text) for text in texts if text)
        return self.own(result) if self.own else None


def observe(context: ToolContext[Any], agent: Agent[Any], tool: FunctionTool) -> None:
    """Makes sure that an error of the call that is about to run will be seen."""
    on_failure = resolve_function_tool_failure_error_function(tool)
    origin = get_function_tool_origin(tool)
    is_mcp = origin is not None and origin.type is ToolOriginType.MCP
    if on_failure is not default_tool_error_function:
        if not isinstance(on_failure, _ErrorFunctionObserver):
            set_function_tool_failure_error_function(tool, _ErrorFunctionObserver(on_failure))
    elif is_mcp:
        # An MCP tool names the default function, and so skips the formatter. An observer would
        # make the SDK put the error in its traces, so the tool is given default handling instead.
        set_function_tool_failure_error_function(tool)
        _rerouted.add(context)

    on_timeout = tool.timeout_error_function
    if on_timeout and not isinstance(on_timeout, _ErrorFunctionObserver):
        tool.timeout_error_function = _ErrorFunctionObserver(on_timeout)

    for server in agent.mcp_servers if is_mcp else ():
        extractor = getattr(server, "custom_data_extractor", None)
        if not isinstance(extractor, _McpResultObserver):
            server.custom_data_extractor = _McpResultObserver(extractor)


def error_of_result(context: ToolContext[Any], tool: FunctionTool, result: object) -> str | None:
    """Returns the error of a call that gave the model this result, or None if it succeeded."""
    if context in _errors:
        return _errors.pop(context)
    if not isinstance(result, str):
        return None
    if (seconds := tool.timeout_seconds) and result == default_tool_timeout_error_message(
        tool_name=tool.name, timeout_seconds=seconds
    ):
        return describe(ToolTimeoutError(tool.name, seconds))
    return result if result == default_tool_error_function(context, Exception()) else None


def error_of_abort(context: ToolContext[Any], abort: Exception) -> str | None:
    """Returns the error of a call that was running when the run aborted, if the call failed."""
    if context in _errors:
        return _errors.pop(context)
    if isinstance(abort, ToolTimeoutError) and abort.tool_name == context.tool_name:
        return describe(abort)
    if abort.__cause__ and describe(abort).startswith(
        f"UserError: Error running tool {context.tool_name}:"
    ):
        return describe(abort.__cause__)
    return None
