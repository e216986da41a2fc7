"""Where the broker is, how it is trusted, and plain words for each failure to reach it."""

import ssl
from urllib.parse import unquote, urlsplit

from aiomqtt.exceptions import MqttConnectError
from msgspec import Struct

from door.base.config import League
from door.base.errors import Problem

_NOT_AUTHORISED = (134, 135)


class BrokerDown(Problem):
    """Trouble that may well pass by itself."""


class Address(Struct, frozen=True):
    host: str
    port: int
    tls: bool
    username: str
    password: str

    @classmethod
    def of(cls, league: League) -> "Address":
        scheme, _, rest = league.broker.partition("://")
        login, _, place = rest.rpartition("@")  # urlsplit would stop at a # in the password
        user, _, secret = login.partition(":")
        url, tls = urlsplit(f"//{place}"), scheme == "mqtts"
        password = league.password or unquote(secret)
        username = league.username or unquote(user) or (league.board if password else "")
        return cls(url.hostname or "", url.port or (8883 if tls else 1883), tls, username, password)

    def __repr__(self) -> str:
        """Never the credentials."""
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


def tls_context(ca_file: str) -> ssl.SSLContext:
    try:
        context = ssl.create_default_context(cafile=ca_file or None)
    except ssl.SSLError:
        raise Problem(f"league.ca_file, {ca_file}, holds no PEM certificate.") from None
    except OSError as error:
        raise Problem(f"Cannot read league.ca_file, {ca_file}: {error.strerror}.") from None
    # From 3.13 Python refuses a CA made by plain `openssl req -x509`, which names no key usage.
    context.verify_flags &= ~ssl.VERIFY_X509_STRICT
    return context


def explained(error: Exception, address: Address) -> Problem:
    broker, cause = f"broker at {address}", error.__context__
    if isinstance(error, MqttConnectError):
        if getattr(error.rc, "value", error.rc) in _NOT_AUTHORISED:
            return Problem(f"The {broker} refused this board's user name or password.")
        return BrokerDown(f"The {broker} refused the connection: {error.rc}.")
    if isinstance(cause, ssl.SSLCertVerificationError):
        reason = cause.verify_message.rstrip(".")
        return Problem(f"The {broker} has a bad certificate ({reason}). Is league.ca_file right?")
    if isinstance(error, UnicodeError):
        return Problem(f"Cannot reach the {broker}: that is not a host name.")
    hung_up = ssl.SSLError | ConnectionResetError | TimeoutError
    if isinstance(cause, OSError) and not isinstance(cause, hung_up):
        return BrokerDown(f"Cannot reach the {broker}: {cause.strerror or cause}.")
    other = "mqtt" if address.tls else "mqtts"
    return BrokerDown(f"The {broker} hung up or did not answer. Is it down, or {other}:// only?")
