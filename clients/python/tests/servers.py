"""Loopback servers that record the steps they get, and relay them to delx or misbehave."""

import http.client
import json
import threading
from contextlib import closing, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        self.body = self.rfile.read(int(self.headers["Content-Length"]))
        self.server.steps.append(json.loads(self.body))
        self.server.headers.append(self.headers)
        self.server.first_step_arrived.set()
        with suppress(ConnectionError):
            self.server.answer(self)

    def do_GET(self):
        self.server.headers.append(self.headers)
        self.reply(405, b"")

    def reply(self, status, body, **headers):
        self.send_response(status)
        for name, value in {"Content-Length": len(body), **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *args):
        pass


class Server(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, answer):
        super().__init__(("127.0.0.1", 0), Handler)
        self.answer = answer
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.steps = []
        self.headers = []
        self.first_step_arrived = threading.Event()
        self.stopped = threading.Event()
        threading.Thread(target=self.serve_forever, args=(0.01,)).start()

    @property
    def events(self):
        return [step["event"] for step in self.steps]

    @property
    def calls(self):
        return [step for step in self.steps if step["event"] == "tool_call"]

    def stop(self):
        self.stopped.set()
        self.shutdown()
        self.server_close()


def forward_to(url, statuses):
    def answer(request):
        with closing(http.client.HTTPConnection(urlsplit(url).netloc)) as connection:
            connection.request(
                "POST", request.path, request.body, {"Content-Type": "application/json"}
            )
            response = connection.getresponse()
            statuses.append(response.status)
            request.reply(response.status, response.read())

    return answer


def replying(status, body, **headers):
    data = body if isinstance(body, bytes) else json.dumps(body).encode()
    return lambda request: request.reply(status, data, **headers)


def hanging(request):
    request.server.stopped.wait()


def dripping(start):
    """Sends the start of a reply, and then one byte at a time for ever."""

    def answer(request):
        request.wfile.write(start)
        while not request.server.stopped.wait(0.02):
            request.wfile.write(b"x")

    return answer
