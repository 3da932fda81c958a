"""A push service on loopback. It checks each notification's signature, and decrypts it as a browser would."""

import json
import secrets
import threading
from base64 import urlsafe_b64decode, urlsafe_b64encode
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import http_ece
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec, utils
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

HANG = "hang"


def _text(raw):
    return urlsafe_b64encode(raw).decode().rstrip("=")


def _raw(text):
    return urlsafe_b64decode(f"{text}==")


def _verified(authorization):
    """The signer's public key, its text, and what it claims."""
    parts = dict(part.strip().split("=", 1) for part in authorization[len("vapid") :].split(","))
    signed, _, signature = parts["t"].rpartition(".")
    halves = [int.from_bytes(half) for half in (_raw(signature)[:32], _raw(signature)[32:])]
    key = ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), _raw(parts["k"]))
    key.verify(utils.encode_dss_signature(*halves), signed.encode(), ec.ECDSA(hashes.SHA256()))
    return key, parts["k"], json.loads(_raw(signed.partition(".")[2]))


class Phone:
    """`answers` are the service's next ones for it: statuses, (status, headers) or HANG. Then 201."""

    def __init__(self, endpoint, answers):
        self.key, self.secret = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        self.answers, self.notifications, self.tries = list(answers), [], 0
        point = self.key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.subscription = {
            "endpoint": endpoint,
            "p256dh": _text(point),
            "auth": _text(self.secret),
        }

    def subscribe(self, client, language="en", **changes):
        subscription = self.subscription | {"language": language} | changes
        body = {"subscription": subscription, "tokens": {client.id: client.token}}
        return client.server.http.post("/_/push", json=body)

    @property
    def titles(self):
        return [notification["title"] for notification in self.notifications]


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        phone = self.server.phones[self.path]
        body = self.rfile.read(int(self.headers["content-length"]))
        phone.signing_key, phone.signer, phone.claims = _verified(self.headers["authorization"])
        phone.headers = self.headers
        answer = phone.answers.pop(0) if phone.answers else 201
        answer, headers = answer if isinstance(answer, tuple) else (answer, {})
        if answer == 201:
            plain = http_ece.decrypt(body, private_key=phone.key, auth_secret=phone.secret)
            phone.notifications.append(json.loads(plain))
        phone.tries += 1
        if answer == HANG:
            self.server.closing.wait()
            return
        self.send_response(answer)
        reason = b"" if answer == 201 else f"Not today,\n{self.path}".encode()
        for name, value in {
            "location": self.path,
            "content-length": len(reason),
            **headers,
        }.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(reason)

    def log_message(self, *_):
        pass


class PushService(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.phones, self.closing = {}, threading.Event()
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def phone(self, *answers):
        path = f"/{secrets.token_urlsafe()}"
        return self.phones.setdefault(path, Phone(self.url + path, answers))

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()
