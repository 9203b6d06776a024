"""A peer's endpoint for push notifications, on loopback."""

import queue
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer


class Receiver(HTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/"
        self.received = queue.Queue()
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def next(self):
        """Waits for a notification, and returns its token and its body."""
        return self.received.get(timeout=60)


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.send_response_only(204)
        self.end_headers()
        self.server.received.put((self.headers["X-A2A-Notification-Token"], body))
