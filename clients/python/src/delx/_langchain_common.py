"""What the LangChain and LangGraph adapters share: their messages and their control flow."""

from collections.abc import Sequence
from typing import TypeVar

from langchain_core.messages import BaseMessage, SystemMessage, ToolMessage
from langgraph.errors import GraphBubbleUp, is_invalid_resume
from langgraph.types import Command

from ._client import Run

Message = TypeVar("Message", bound=BaseMessage)


def is_failure(error: BaseException) -> bool:
    """Whether a tool failed, rather than being cancelled, pausing the graph or handing off."""
    if isinstance(error, GraphBubbleUp) or is_invalid_resume(error):
        return False
    return isinstance(error, Exception)


def read_output(output: object, call_id: str | None) -> tuple[object, str | None] | None:
    """Returns a tool's result and its error text, or None if the tool only steered the graph."""
    if isinstance(output, ToolMessage):
        return (None, str(output.text)) if output.status == "error" else (output.content, None)
    if isinstance(output, Command):
        update = output.update
        messages = update.get("messages") if isinstance(update, dict) else update
        for message in messages if isinstance(messages, list) else [messages]:
            if isinstance(message, ToolMessage) and message.tool_call_id == call_id:
                return read_output(message, call_id)
        return None
    if isinstance(output, list) and output and isinstance(output[0], (Command, ToolMessage)):
        return next(filter(None, (read_output(item, call_id) for item in output)), None)
    return output, None


def add_brief(system: SystemMessage | None, brief: str) -> SystemMessage:
    return SystemMessage(brief) if system is None else _append(system, brief)


def add_notices(messages: Sequence[Message], run: Run) -> list[Message]:
    """Returns a copy of the messages, in which each notice follows its tool's result."""
    notices = run.notices(m.tool_call_id if isinstance(m, ToolMessage) else None for m in messages)
    return [
        _append(message, notices[index]) if index in notices else message
        for index, message in enumerate(messages)
    ]


def _append(message: Message, text: str) -> Message:
    if isinstance(message.content, str):
        return message.model_copy(update={"content": f"{message.content}\n\n{text}"})
    blocks = [*message.content, {"type": "text", "text": text}]
    return message.model_copy(update={"content": blocks})
