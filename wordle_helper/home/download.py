"""A file fetched within limits. This is the program's only use of the network."""

import http.client
import ssl
import sys
import urllib.error
import urllib.request
from concurrent.futures import Future
from threading import Event, Thread
from typing import IO, Any

import truststore

from ..errors import WordleError, error_location

MAX_BYTES = 5 << 20
TIME_OUT = 15  # Seconds for the whole exchange, with any redirects.

# truststore asks the system. Only on Linux and its kin is that OpenSSL, which reads SSL_CERT_FILE.
_HOW_TO_TRUST = {
    "darwin": "add its certificate to your keychain with Keychain Access",
    "win32": "add its certificate to Windows' trusted root certificates",
}.get(sys.platform, "name a file with its certificate in SSL_CERT_FILE")
_NO_CERTIFICATE = (
    f"If you trust this network's proxy or this server, {_HOW_TO_TRUST}. Otherwise download the "
    "list, and give its file to update"
)


def is_address(place: str) -> bool:
    return place.lower().startswith(("http://", "https://"))


def download(url: str) -> bytes:
    """The file at an address.

    A socket's time-out bounds only each wait, so the whole is given a thread and a deadline.
    """
    result: Future[bytes] = Future()
    given_up = Event()

    def work() -> None:
        try:
            result.set_result(_fetch(url, given_up))
        except Exception as error:
            result.set_exception(error)

    Thread(target=work, daemon=True).start()
    with error_location(url):
        try:
            return result.result(TIME_OUT)
        except WordleError:
            raise
        except (OSError, ValueError, http.client.HTTPException) as error:
            raise WordleError(_cause(error)) from None
        finally:
            given_up.set()


class _Redirects(urllib.request.HTTPRedirectHandler):
    def redirect_request(self, request: Any, reply: IO[bytes], *others: Any) -> Any:
        reply.close()  # Else urllib would read its body, however large.
        if not is_address(others[-1]):
            raise WordleError("it redirects to something other than a web address")
        return super().redirect_request(request, reply, *others)


def _fetch(url: str, given_up: Event) -> bytes:
    """The reply's body, by the system's certificates and the usual proxy settings."""
    trusting = urllib.request.HTTPSHandler(context=truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT))
    opener = urllib.request.build_opener(_Redirects, trusting)
    request = urllib.request.Request(url, headers={"User-Agent": "wordle-helper"})
    data = bytearray()
    with opener.open(request, timeout=TIME_OUT) as reply:
        while not given_up.is_set() and (block := reply.read1(1 << 16)):
            data += block
            if len(data) > MAX_BYTES:
                raise WordleError(f"larger than the limit of {MAX_BYTES >> 20} MiB")
        if reply.length:
            raise http.client.IncompleteRead(b"")
    return bytes(data)


def _cause(error: Exception) -> str:
    if isinstance(error, urllib.error.HTTPError):
        return f"the server answered {error.code} {str(error.reason)[:60]}"
    if isinstance(error, http.client.IncompleteRead):
        return "the reply was cut off"
    reason = getattr(error, "reason", error)
    if isinstance(reason, TimeoutError):
        return f"timed out after {TIME_OUT:g} seconds"
    if isinstance(reason, ssl.SSLCertVerificationError):
        return f"its certificate is not trusted. {_NO_CERTIFICATE}"
    return f"could not be fetched: {str(getattr(reason, 'strerror', None) or reason)[:100]}"
