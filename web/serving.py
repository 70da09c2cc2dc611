"""The server that `tablesetter web` starts."""

import errno
import logging
import os
import secrets
import socket
import struct
import sys
from contextlib import suppress
from ipaddress import IPv4Address
from typing import Any

import waitress.server

from ..engine.faults import BadOption, Refusal
from . import limits
from .app import create_app
from .routes.guards import Access

_EVERYWHERE = "0.0.0.0"
_GET_ADDRESS = 0x8915
"""Linux's SIOCGIFADDR."""
_THREADS = 24


class Server:
    def __init__(self, port: int, lan: bool = False, host: str | None = None) -> None:
        """It is listening once this returns."""
        host = _checked(host) if host else _EVERYWHERE if lan else "127.0.0.1"
        self.is_shared = lan or not IPv4Address(host).is_loopback
        names = home_addresses() if host == _EVERYWHERE else [host]
        if not names:
            raise Refusal("no home network was found; give this computer's address with --host")
        listener = _listener(host, port)
        key = secrets.token_urlsafe(16) if self.is_shared else ""
        self.address = f"http://{names[0]}:{listener.getsockname()[1]}/"
        self.address += f"?key={key}" if key else ""
        self._app = create_app(Access(names, key, self.address if key else ""))
        logging.getLogger("waitress").setLevel(logging.ERROR)
        self._server: Any = waitress.server.create_server(
            self._app,
            sockets=[listener],
            threads=_THREADS,
            ident="Tablesetter",
            max_request_body_size=2 * limits.UPLOAD_BYTES,
        )

    def run(self) -> None:
        """Until Ctrl-C."""
        try:
            self._server.asyncore.loop(timeout=1, map=self._server._map)
        finally:
            self._app.extensions["pool"].close()


def _checked(host: str) -> str:
    try:
        return str(IPv4Address("127.0.0.1" if host == "localhost" else host))
    except ValueError:
        raise BadOption(
            f'--host is an address such as 192.168.1.20, not "{host}"', "host"
        ) from None


def _listener(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port))
    except OSError as fault:
        if fault.errno == errno.EADDRINUSE:
            message = f"port {port} is in use; choose another, or a free one with --port 0"
            raise Refusal(message, "port") from None
        reason = os.strerror(fault.errno or errno.EINVAL).lower()
        raise Refusal(f"cannot listen on {host}, port {port}: {reason}", "port") from None


def home_addresses() -> list[str]:
    """This computer's own, those of a usual home network first. Nothing is sent to find them."""
    found = [IPv4Address(address) for address in _interface_addresses()]
    usable = [str(one) for one in found if not one.is_loopback and not one.is_link_local]
    return sorted(dict.fromkeys(usable), key=lambda a: (a[:8] != "192.168.", a[:3] != "10."))


def _interface_addresses() -> list[str]:
    found: list[str] = []
    if sys.platform == "linux":  # There the computer's own name often stands for loopback alone.
        import fcntl

        with socket.socket(type=socket.SOCK_DGRAM) as handle:
            for _, name in socket.if_nameindex():
                with suppress(OSError):
                    answer = fcntl.ioctl(handle, _GET_ADDRESS, struct.pack("256s", name.encode()))
                    found.append(socket.inet_ntoa(answer[20:24]))
    else:
        with suppress(OSError):
            found = socket.gethostbyname_ex(socket.gethostname())[2]
    return found
