"""`coinche admin --table` finds the region and the credentials that `make deploy` found."""

import hashlib
import json
import os
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from tests.support.command import run

SESSION = "arn:aws:iam::111111111111:user/operator"


@pytest.fixture
def signed_with(monkeypatch):
    """Runs a command against an empty table on loopback, and gives its key and its region."""
    scopes = []

    class EmptyTable(BaseHTTPRequestHandler):
        def do_POST(self):
            self.rfile.read(int(self.headers["Content-Length"]))
            scopes.append(self.headers["Authorization"].partition("Credential=")[2].split("/"))
            self.send_response(200)
            self.end_headers()
            self.wfile.write(b'{"Items": [], "Responses": {"scores": []}}')

    def signed_with():
        status, _, err = run("admin", "words", "--table", "scores")
        assert (status, err) == (0, "")
        key, _, region, *_ = scopes[-1]
        return key, region

    with HTTPServer(("127.0.0.1", 0), EmptyTable) as server:
        monkeypatch.setenv("AWS_ENDPOINT_URL", f"http://127.0.0.1:{server.server_port}")
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield signed_with
        server.shutdown()


def test_aws_region_comes_before_the_default_region(signed_with, monkeypatch):
    assert signed_with() == ("test", os.environ["AWS_DEFAULT_REGION"])
    monkeypatch.setenv("AWS_REGION", "ca-central-1")
    assert signed_with() == ("test", "ca-central-1")


def test_a_profile_made_by_aws_login_signs_the_requests(signed_with, monkeypatch, tmp_path):
    (tmp_path / "config").write_text(f"[default]\nlogin_session = {SESSION}\n")
    keys = {"accessKeyId": "logged-in", "secretAccessKey": "test", "sessionToken": "test"}
    token = dict.fromkeys(("refreshToken", "dpopKey", "clientId"), "test") | {
        "accessToken": keys | {"accountId": "111111111111", "expiresAt": "2999-01-01T00:00:00Z"}
    }
    cached = tmp_path / f"{hashlib.sha256(SESSION.encode()).hexdigest()}.json"
    cached.write_text(json.dumps(token))
    monkeypatch.setenv("AWS_CONFIG_FILE", str(tmp_path / "config"))
    monkeypatch.setenv("AWS_LOGIN_CACHE_DIRECTORY", str(tmp_path))
    monkeypatch.delenv("AWS_ACCESS_KEY_ID")
    monkeypatch.delenv("AWS_SECRET_ACCESS_KEY")
    assert signed_with()[0] == "logged-in"
