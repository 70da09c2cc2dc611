"""Hands the browser's requests to the same WSGI application that the server has."""

import json
import sys
from io import BytesIO
from typing import Any, Protocol
from urllib.parse import unquote

from werkzeug.test import run_wsgi_app

from ..app import create_app
from ..jobs.runner import CANCELLED, NOT_FETCHED, InProcess, Trouble
from .on_demand import OnDemand


class Worker(Protocol):
    """The other side is in static/site/worker.js. Its bytes come as JavaScript's buffers."""

    def pack(self, name: str) -> Any: ...

    def advanced(self, done: int, steps: int) -> bool:
        """Gives whether the job is still wanted."""
        ...


class Bridge:
    def __init__(self, worker: Worker, root: str, packs: str) -> None:
        """`root` is the site's address, and `packs` the JSON of each pack's modules."""
        self._worker = worker
        sys.meta_path.insert(0, OnDemand(json.loads(packs), self._pack))
        self._app = create_app(runner=InProcess(self._report))
        self._app.config["SITE"] = root

    def answer(self, method: str, address: str, headers: str, body: Any) -> tuple[str, bytes]:
        """`address` is relative to the root. `headers` is JSON, and so is the answer's head."""
        path, _, query = address.partition("?")
        data = body.to_bytes()
        named = {name.upper().replace("-", "_"): value for name, value in json.loads(headers)}
        environ = {f"HTTP_{name}": value for name, value in named.items()} | {
            "REQUEST_METHOD": method,
            "PATH_INFO": unquote(f"/{path}", "latin-1"),
            "QUERY_STRING": query,
            "CONTENT_TYPE": named.get("CONTENT_TYPE", ""),
            "CONTENT_LENGTH": str(len(data)),
            "SERVER_NAME": "localhost",
            "SERVER_PORT": "80",
            "wsgi.url_scheme": "http",
            "wsgi.input": BytesIO(data),
            "wsgi.errors": sys.stderr,
        }
        chunks, status, sent = run_wsgi_app(self._app, environ, buffered=True)
        return json.dumps({"status": int(status[:3]), "headers": [*sent]}), b"".join(chunks)

    def _report(self, progress: tuple[int, int]) -> None:
        if not self._worker.advanced(*progress):
            raise Trouble(CANCELLED, 503)

    def _pack(self, name: str) -> bytes:
        if data := self._worker.pack(name):
            return data.to_bytes()
        raise Trouble(NOT_FETCHED, 503)
