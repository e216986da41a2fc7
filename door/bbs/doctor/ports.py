"""Calling the server's ports as a client would. Each check returns why it failed, if it did."""

import os
import socket
import ssl
from base64 import b64encode
from collections.abc import Callable
from contextlib import closing
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from urllib.parse import urlsplit

_PATIENCE = 5  # seconds
_LONGEST = 200  # bytes that are read of an answer
_TELNET_COMMAND, _SSH_GREETING = b"\xff", b"SSH-2.0-DiceHall"


def telnet_fault(host: str, port: int) -> str:
    return _failure_of(lambda: _greeting_fault(host, port, _TELNET_COMMAND))


def ssh_fault(host: str, port: int) -> str:
    return _failure_of(lambda: _greeting_fault(host, port, _SSH_GREETING))


def web_fault(url: str) -> str:
    """With https the certificate must be good. The page needs a WebSocket, so one is opened."""
    return _failure_of(lambda: _health_fault(url) or _socket_fault(url))


def is_out_of_sight(url: str) -> bool:
    """Its name is unknown here, or nothing comes back. A stranger might still get through."""
    parts = urlsplit(url)
    try:
        port = parts.port or (443 if parts.scheme == "https" else 80)
        socket.create_connection((parts.hostname, port), _PATIENCE).close()
    except (OSError, ValueError) as error:
        return not isinstance(error, ConnectionError)
    return False


def _failure_of(check: Callable[[], str]) -> str:
    try:
        return check()
    except ssl.SSLCertVerificationError as error:
        return f"Its certificate is refused: {error.verify_message.rstrip('.')}."
    except TimeoutError:
        return f"Nothing answered in {_PATIENCE} seconds."
    except OSError as error:
        return f"{error.strerror or error}."
    except (HTTPException, ValueError):
        return "What answers there does not speak HTTP."


def _greeting_fault(host: str, port: int, expected: bytes) -> str:
    with socket.create_connection((host, port), _PATIENCE) as line:
        greeting = line.recv(_LONGEST)
    return "" if greeting.startswith(expected) else f"It answers: {_words(greeting)}"


def _health_fault(url: str) -> str:
    status, body = _get(url, "healthz", {})
    if (status, body) == (HTTPStatus.OK, b"OK\n"):
        return ""
    return f"It answers {status}" + ("." if b"<" in body else f": {_words(body)}")


def _socket_fault(url: str) -> str:
    """As the page opens its own, which the hall refuses if a proxy has dropped the Host line."""
    parts = urlsplit(url)
    headers = {
        "Origin": f"{parts.scheme}://{parts.netloc}",
        "Connection": "Upgrade",
        "Upgrade": "websocket",
        "Sec-WebSocket-Version": "13",
        "Sec-WebSocket-Key": b64encode(os.urandom(16)).decode(),
    }
    status, _ = _get(url, "play", headers)
    if status == HTTPStatus.SWITCHING_PROTOCOLS:
        return ""
    return f"It answers {status} to the page's WebSocket, so nobody could play."


def _get(url: str, address: str, headers: dict[str, str]) -> tuple[int, bytes]:
    parts = urlsplit(url)
    connect = HTTPSConnection if parts.scheme == "https" else HTTPConnection
    with closing(connect(parts.netloc, timeout=_PATIENCE)) as connection:
        connection.request("GET", parts.path + address, headers=headers)
        response = connection.getresponse()
        return response.status, response.read(_LONGEST)


def _words(answer: bytes) -> str:
    return " ".join(answer.decode("ascii", "ignore").split()) or "nothing."
