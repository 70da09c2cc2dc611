"""The server that `tablesetter web` starts."""

import errno
import logging
import os
import secrets
import socket
import time
from ipaddress import IPv4Address
from typing import Any

import ifaddr
import waitress.server

from ..engine.faults import BadOption, Refusal
from . import limits
from .app import create_app
from .routes.guards import Access

_EVERYWHERE = "0.0.0.0"
_THREADS = 24
_CONNECTIONS = 200
"""macOS lets a process open 256 files in all."""
_SPARE_CONNECTIONS = 20
_IDLE_SECONDS = 0.5
_log = logging.getLogger(__name__)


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
            connection_limit=_CONNECTIONS,
            # Only with this does it notice a client that hangs up during a job.
            channel_request_lookahead=1,
            ident="Tablesetter",
            max_request_body_size=2 * limits.UPLOAD_BYTES,
        )

    def run(self) -> None:
        """Until Ctrl-C."""
        try:
            while True:
                self._turn()
        finally:
            self._app.extensions["pool"].close()

    def _turn(self) -> None:
        was_full = self._server.in_connection_overflow
        self._make_room()
        self._server.asyncore.loop(timeout=1, map=self._server._map, count=1)
        if self._server.in_connection_overflow and not was_full:
            _log.warning("%d connections are in use; new ones wait their turn.", _CONNECTIONS)

    def _make_room(self) -> None:
        """Each browser keeps six connections open for later. It opens another if one is closed."""
        channels = list(self._server.active_channels.values())
        if (too_many := len(channels) + _SPARE_CONNECTIONS - _CONNECTIONS) > 0:
            idle = [c for c in channels if not (c.requests or c.request or c.total_outbufs_len)]
            # A new one may not have been read from yet.
            idle = [c for c in idle if time.time() - c.last_activity > _IDLE_SECONDS]
            for channel in sorted(idle, key=lambda one: one.last_activity)[:too_many]:
                channel.will_close = True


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
    found = [
        IPv4Address(one.ip) for card in ifaddr.get_adapters() for one in card.ips if one.is_IPv4
    ]
    usable = [str(one) for one in found if not one.is_loopback and not one.is_link_local]
    return sorted(dict.fromkeys(usable), key=lambda a: (a[:8] != "192.168.", a[:3] != "10."))
