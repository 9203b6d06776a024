"""A model that follows a script, in the four wire formats that the coding agents speak."""

import json
import threading
import uuid
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

SUMMARY = "<summary>The import of leftpad fails.</summary>"
# Words by which a host asks for a summary while it still offers its tools.
SUMMARY_REQUESTS = ("detailed summary of the conversation", "CONTEXT CHECKPOINT COMPACTION")


@dataclass
class Turn:
    """One reply: a call of `tool`, or else `text`. `tokens` is the size of context to report."""

    tool: str = ""
    arguments: dict | str | None = None
    text: str = "Done."
    tokens: int = 1_000


def messages(turn, name):
    usage = {"input_tokens": turn.tokens, "output_tokens": 1}
    start = {"id": name, "type": "message", "role": "assistant", "content": [], "usage": usage}
    if turn.tool:
        block = {"type": "tool_use", "id": f"toolu_{name}", "name": turn.tool, "input": {}}
        delta = {"type": "input_json_delta", "partial_json": json.dumps(turn.arguments)}
    else:
        block, delta = {"type": "text", "text": ""}, {"type": "text_delta", "text": turn.text}
    yield {"type": "message_start", "message": start | {"model": "scripted"}}
    yield {"type": "content_block_start", "index": 0, "content_block": block}
    yield {"type": "content_block_delta", "index": 0, "delta": delta}
    yield {"type": "content_block_stop", "index": 0}
    reason = {"stop_reason": "tool_use" if turn.tool else "end_turn"}
    yield {"type": "message_delta", "delta": reason, "usage": usage}
    yield {"type": "message_stop"}


def responses(turn, name):
    if turn.tool:
        item = {
            "type": "custom_tool_call",
            "call_id": name,
            "name": turn.tool,
            "input": turn.arguments,
        }
    else:
        content = [{"type": "output_text", "text": turn.text}]
        item = {"type": "message", "id": f"msg_{name}", "role": "assistant", "content": content}
    usage = {"input_tokens": turn.tokens, "output_tokens": 1, "total_tokens": turn.tokens + 1}
    yield {"type": "response.created", "response": {"id": name}}
    yield {"type": "response.output_item.done", "item": item}
    yield {"type": "response.completed", "response": {"id": name, "usage": usage}}


def generate_content(turn, _name):
    call = {"functionCall": {"name": turn.tool, "args": turn.arguments}}
    content = {"role": "model", "parts": [call if turn.tool else {"text": turn.text}]}
    yield {
        "candidates": [{"content": content, "finishReason": "STOP"}],
        "usageMetadata": {"promptTokenCount": turn.tokens, "totalTokenCount": turn.tokens + 1},
    }


def chat_completions(turn, name):
    function = {"name": turn.tool, "arguments": json.dumps(turn.arguments)}
    calls = [{"index": 0, "id": name, "type": "function", "function": function}]
    delta = {"role": "assistant"} | ({"tool_calls": calls} if turn.tool else {"content": turn.text})
    last = {"index": 0, "delta": {}, "finish_reason": "tool_calls" if turn.tool else "stop"}
    usage = {"prompt_tokens": turn.tokens, "completion_tokens": 1, "total_tokens": turn.tokens + 1}
    chunk = {"id": name, "object": "chat.completion.chunk", "created": 0, "model": "scripted"}
    yield chunk | {"choices": [{"index": 0, "delta": delta}]}
    yield chunk | {"choices": [last], "usage": usage}


FORMATS = {
    "/messages": messages,
    "/responses": responses,
    "enerateContent": generate_content,
    "/chat/completions": chat_completions,
}


def texts_in(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, (list, dict)):
        for item in value.values() if isinstance(value, dict) else value:
            yield from texts_in(item)


class ScriptedModel(ThreadingHTTPServer):
    """Answers each of the agent's own requests with the next of `script`, and then "Done."."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.script = []
        # All the text of each of those requests, so `seen[n]` follows the nth turn of the script.
        self.seen = []
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def turn_for(self, request):
        history = request.get("messages") or request.get("input") or request.get("contents") or []
        wants_json = "json" in request.get("generationConfig", {}).get("responseMimeType", "")
        if wants_json or "format" in request.get("text", {}):
            return Turn(text="{}")
        offers_tools = request.get("tools") or any("tools" in item for item in history)
        latest = "\n".join(texts_in(history[-2:]))
        if not offers_tools or any(words in latest for words in SUMMARY_REQUESTS):
            return Turn(text=SUMMARY)
        self.seen.append("\n".join(texts_in(request)))
        return self.script.pop(0) if self.script else Turn()


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if "count" in self.path.lower():
            return self.send("application/json", json.dumps({"input_tokens": 9, "totalTokens": 9}))
        encode = next(encode for path, encode in FORMATS.items() if path in self.path)
        events = list(encode(self.server.turn_for(request), uuid.uuid4().hex))
        if ":generateContent" in self.path:
            return self.send("application/json", json.dumps(events[0]))
        stream = ""
        for event in events:
            stream += f"event: {event['type']}\n" if "type" in event else ""
            stream += f"data: {json.dumps(event)}\n\n"
        self.send(
            "text/event-stream", stream + ("data: [DONE]\n\n" if "/chat" in self.path else "")
        )

    def send(self, content_type, body):
        self.send_response(200)
        self.send_header("Content-Type", content_type)
        self.send_header("Content-Length", str(len(body.encode())))
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *_):
        pass
