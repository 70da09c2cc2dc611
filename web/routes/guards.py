"""Who is answered, and what a browser may do with the answer."""

from collections.abc import Collection
from hashlib import sha256
from hmac import compare_digest
from typing import NamedTuple
from urllib.parse import urlsplit

from flask import Flask, Response, request

from ..locales import tr

LOOPBACK = ("localhost", "127.0.0.1", "::1")
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
        "img-src 'self' blob: data:; connect-src 'self'; form-action 'self'; base-uri 'none'; "
        # A PDF that a page has fetched is shown under that page's policy.
        "object-src blob:; frame-src blob:; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
}
_A_WEEK = 7 * 24 * 3600


class Access(NamedTuple):
    hosts: Collection[str] = ()
    """The names that it answers to, besides those of this computer."""
    key: str = ""
    """If there is one, nothing is answered without it."""
    invitation: str = ""
    """The address for other devices."""

    @property
    def cookie(self) -> str:
        # Cookies know nothing of ports, so two servers on one computer need two names.
        return f"key-{sha256(self.key.encode()).hexdigest()[:8]}"

    def opens_with(self, key: str) -> bool:
        return compare_digest(key.encode(errors="replace"), self.key.encode())


def guard(app: Flask, access: Access) -> None:
    def refusal() -> Response | None:
        if _host_name(request.host) not in (*LOOPBACK, *access.hosts):
            return _plain(tr("Tablesetter does not answer to this name."), 400)
        if _is_from_another_site():
            return _plain(tr("Another site cannot use Tablesetter."), 403)
        keys = (request.args.get("key", ""), request.cookies.get(access.cookie, ""))
        if access.key and not any(map(access.opens_with, keys)):
            return _plain(tr("Scan the code again, or use the whole address with its key."), 403)
        return None

    def with_headers(response: Response) -> Response:
        response.headers.update(_HEADERS)
        response.headers.setdefault("Cache-Control", "no-store")
        if access.key and access.opens_with(request.args.get("key", "")):
            response.set_cookie(access.cookie, access.key, _A_WEEK, httponly=True, samesite="Lax")
        return response

    app.before_request(refusal)
    app.after_request(with_headers)


def _plain(text: str, status: int) -> Response:
    return Response(f"{text}\n", status, mimetype="text/plain")


def _host_name(host: str) -> str | None:
    try:
        return urlsplit(f"//{host}").hostname if "@" not in host else None
    except ValueError:
        return None


def _is_from_another_site() -> bool:
    """Another site may link to a page, and no more. A program sends neither header."""
    origin = request.headers.get("Origin")
    if origin is not None and origin.partition("://")[2].lower() != request.host.lower():
        return True
    is_a_link = request.method == "GET" and request.headers.get("Sec-Fetch-Dest") == "document"
    site = request.headers.get("Sec-Fetch-Site", "none")
    return site not in ("none", "same-origin") and not is_a_link
