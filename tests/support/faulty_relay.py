"""Stands on loopback between deployed functions and an emulator's table, and fails some calls."""

import json
import random
import threading
from collections import Counter
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx

FAULTS = {
    "throttled": (400, "ThrottlingException"),
    "failed": (500, "InternalServerError"),
    "applied, then failed": (500, "InternalServerError"),
}


class Relay(ThreadingHTTPServer):
    def __init__(self, table, seed):
        super().__init__(("127.0.0.1", 0), _Call)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.table, self.chance = table, random.Random(seed)
        self.share_failed = 0
        self.injected = Counter()


class _Call(BaseHTTPRequestHandler):
    def do_POST(self):
        relay = self.server
        body = self.rfile.read(int(self.headers["Content-Length"]))
        fails = relay.chance.random() < relay.share_failed
        fault = relay.chance.choice(list(FAULTS)) if fails else None
        if fault in (None, "applied, then failed"):
            # The headers carry the function's role, which the emulator still enforces.
            answer = relay.table.post("/", content=body, headers=dict(self.headers))
            status, content = answer.status_code, answer.content
        if fault:
            relay.injected[fault] += 1
            status, code = FAULTS[fault]
            content = json.dumps({"__type": code, "message": "injected"}).encode()
        self.send_response(status)
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *_):
        pass


@contextmanager
def faulty_relay(endpoint, seed):
    with httpx.Client(base_url=endpoint, trust_env=False) as table, Relay(table, seed) as relay:
        threading.Thread(target=relay.serve_forever, daemon=True).start()
        try:
            yield relay
        finally:
            relay.shutdown()
