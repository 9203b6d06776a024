"""Runs a command beside a stand-in OAuth issuer on loopback, which it finds in DELX_OAUTH_ISSUER.

Usage: issuer.py COMMAND...

In place of a login page, /authorize takes `fleet`, `algorithm` and, to stand for a token that was
meant for another server, `audience`. A POST to /rotate replaces the signing keys.
"""

import base64
import hashlib
import json
import os
import secrets
import subprocess
import sys
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlencode, urlsplit

import jwt
from cryptography.hazmat.primitives.asymmetric import ec, rsa

keys, clients, grants = {}, {}, {}


def rotate():
    keys["RS256"] = secrets.token_hex(8), rsa.generate_private_key(65537, 2048)
    keys["ES256"] = secrets.token_hex(8), ec.generate_private_key(ec.SECP256R1())


def public_keys():
    for algorithm, (name, key) in keys.items():
        public = jwt.get_algorithm_by_name(algorithm).to_jwk(key.public_key(), as_dict=True)
        yield {**public, "kid": name, "alg": algorithm}


def metadata():
    return {
        "issuer": ISSUER,
        "authorization_endpoint": f"{ISSUER}/authorize",
        "token_endpoint": f"{ISSUER}/token",
        "registration_endpoint": f"{ISSUER}/register",
        "jwks_uri": f"{ISSUER}/keys",
        "response_types_supported": ["code"],
        "grant_types_supported": ["authorization_code"],
        "token_endpoint_auth_methods_supported": ["none"],
        "code_challenge_methods_supported": ["S256"],
    }


def register(client):
    client.update(client_id=secrets.token_hex(8), token_endpoint_auth_method="none")
    clients[client["client_id"]] = client
    return client


def authorize(grant):
    """Returns where the browser goes next."""
    assert grant["redirect_uri"] in clients[grant["client_id"]]["redirect_uris"], grant
    assert (grant["response_type"], grant["code_challenge_method"]) == ("code", "S256"), grant
    code = secrets.token_hex(16)
    grants[code] = grant
    return f"{grant['redirect_uri']}?{urlencode({'code': code, 'state': grant['state']})}"


def exchange(form):
    grant = grants.pop(form["code"])
    digest = hashlib.sha256(form["code_verifier"].encode()).digest()
    assert base64.urlsafe_b64encode(digest).decode().rstrip("=") == grant["code_challenge"], form
    assert all(form[name] == grant[name] for name in ["client_id", "redirect_uri", "resource"])
    claims = {
        "iss": ISSUER,
        "sub": "ada",
        "aud": grant.get("audience", grant["resource"]),
        "exp": int(time.time()) + 600,
        "scope": grant.get("scope", ""),
        "fleet": grant["fleet"],
    }
    algorithm = grant.get("algorithm", "RS256")
    name, key = keys[algorithm]
    token = jwt.encode(claims, key, algorithm, {"kid": name, "typ": "at+jwt"})
    return {"access_token": token, "token_type": "Bearer", "expires_in": 600}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        url = urlsplit(self.path)
        match url.path:
            case "/.well-known/oauth-authorization-server":
                self.reply(200, metadata())
            case "/keys":
                self.reply(200, {"keys": list(public_keys())})
            case "/authorize":
                self.reply(302, {}, Location=authorize(dict(parse_qsl(url.query))))
            case _:
                self.reply(404, {})

    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"])).decode()
        match self.path:
            case "/register":
                self.reply(201, register(json.loads(body)))
            case "/token":
                self.reply(200, exchange(dict(parse_qsl(body))))
            case "/rotate":
                rotate()
                self.reply(200, {})
            case _:
                self.reply(404, {})

    def reply(self, status, body, **headers):
        self.send_response_only(status)
        for name, value in {"Content-Type": "application/json", **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())


rotate()
server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
ISSUER = f"http://127.0.0.1:{server.server_port}"
threading.Thread(target=server.serve_forever, daemon=True).start()
sys.exit(subprocess.call(sys.argv[1:], env={**os.environ, "DELX_OAUTH_ISSUER": ISSUER}))
