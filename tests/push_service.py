"""A push service on loopback, with the browsers behind it. It decrypts by RFC 8291, without pywebpush."""

import json
import secrets
import threading
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.clubs import ok
from tests.room import PATIENCE, wait_for


def encoded(data):
    return urlsafe_b64encode(data).rstrip(b"=").decode()


def decoded(text):
    return urlsafe_b64decode(text + "==")


def point_of(private_key):
    return private_key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)


def decrypt(body, private_key, auth):
    salt, record_size, sender, record = body[:16], int.from_bytes(body[16:20]), body[21:86], body[86:]
    assert (body[20], len(record) <= record_size, len(body) <= 4096) == (65, True, True)
    shared = private_key.exchange(ec.ECDH(), _public_key(sender))
    material = HKDF(SHA256(), 32, auth, b"WebPush: info\0" + point_of(private_key) + sender).derive(shared)
    key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(material)
    nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(material)
    padded = AESGCM(key).decrypt(nonce, record, None).rstrip(b"\0")
    assert padded.endswith(b"\2")
    return padded[:-1]


def signed_claims(authorization):
    """Checks the signature of RFC 8292's header, and returns its key and its claims."""
    scheme, _, parameters = authorization.partition(" ")
    parts = dict(one.strip().split("=", 1) for one in parameters.split(","))
    header, claims, signature = parts["t"].split(".")
    assert (scheme, json.loads(decoded(header))["alg"]) == ("vapid", "ES256")
    r, s = int.from_bytes(decoded(signature)[:32]), int.from_bytes(decoded(signature)[32:])
    signer = _public_key(decoded(parts["k"]))
    signer.verify(encode_dss_signature(r, s), f"{header}.{claims}".encode(), ec.ECDSA(SHA256()))
    return parts["k"], json.loads(decoded(claims))


def _public_key(point):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)


class Phone:
    """One browser's subscription."""

    def __init__(self, service):
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        self.path = f"/{secrets.token_urlsafe(12)}"
        keys = {"p256dh": encoded(point_of(self._key)), "auth": encoded(self._auth)}
        self.subscription = {"endpoint": service.url + self.path, "keys": keys}
        self.requests, self.messages = [], []
        self.answers = []
        """The status and headers for each coming request, after which it is 201."""
        self.answering = threading.Event()
        self.answering.set()
        service.phones[self.path] = self

    def subscribe(self, guest, **more):
        ok(guest.request("PUT", "/api/push", json=self.subscription | more))
        return self

    @property
    def kinds(self):
        return [message["kind"] for message in self.messages]

    def gets(self, count=1):
        """Waits for so many messages in all, and returns the last of them."""
        wait_for(lambda: len(self.messages) >= count, f"push message {count}")
        return self.messages[count - 1]

    def take(self, headers, body):
        status, extra = self.answers.pop(0) if self.answers else (201, {})
        self.requests.append((time.time(), headers))
        self.answering.wait(PATIENCE)
        if status == 201:
            self.messages.append(json.loads(decrypt(body, self._key, self._auth)))
        return status, extra


class PushService:
    def __init__(self):
        phones = self.phones = {}

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                body = self.rfile.read(int(self.headers["Content-Length"]))
                status, headers = phones[self.path].take(self.headers, body)
                self.send_response(status)
                for header in {"Content-Length": "0", **headers}.items():
                    self.send_header(*header)
                self.end_headers()

            def log_message(self, *_):
                pass

        class Server(ThreadingHTTPServer):
            request_queue_size = 64

        self._server = Server(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_):
        for phone in self.phones.values():
            phone.answering.set()
        self._server.shutdown()
        self._server.server_close()
