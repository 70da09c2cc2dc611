"""Runs in Pyodide at build time: does the three main jobs, and compiles the modules that they use.

Compiling is most of Python's start in a browser, and only Pyodide's own version can do it.
"""

import json
import marshal
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from types import SimpleNamespace
from zipfile import ZipFile

HOME: Path = import_module("tablesetter.web.site.on_demand").HOME
FOLDER = Path("/rehearsal")
UNCHECKED = (1).to_bytes(4, "little") + bytes(8)
"""The rest of a .pyc's header, which says that no source need be looked for."""
FAULTY = "kind: cartographers-map\ngrid: [M.M, 7]\n"


def is_wanted(done: int, steps: int) -> bool:
    return True


worker = SimpleNamespace(advanced=is_wanted)
bridge = import_module("tablesetter.web.site.bridge").Bridge(worker, "https://example.org/", "{}")


def rehearse(address: str, expected: bytes, upload: str = "") -> None:
    field = 'name="files"; filename="map.yaml"' if upload else 'name="seed"'
    form = f"--x\r\nContent-Disposition: form-data; {field}\r\n\r\n{upload or 'a'}\r\n--x--\r\n"
    headers = [["Content-Type", "multipart/form-data; boundary=x"], ["Accept-Language", "en"]]
    body = SimpleNamespace(to_bytes=form.encode)
    _, said = bridge.answer("POST", address, json.dumps(headers), body)
    if expected not in said:
        raise RuntimeError(f"under Pyodide, {address} gives {said[-500:]!r}")


def compiled(source: bytes, name: str) -> bytes:
    """Only our own docstrings are ever read."""
    level = 0 if name.startswith("tablesetter/") else 2
    code = compile(source, name, "exec", dont_inherit=True, optimize=level)
    return MAGIC_NUMBER + UNCHECKED + marshal.dumps(code)


for command in ("cartographers/sheet", "adamastor/setup"):
    rehearse(f"{command}/preview", b"<svg")
    rehearse(f"{command}.pdf", b"%PDF")
rehearse("check/report", b"diagnostics", FAULTY)

archive = next(place for place in sys.path if place.endswith(".zip"))
with ZipFile(archive) as standard, ZipFile(FOLDER / "compiled.zip", "w") as out:
    origins = {
        getattr(one, "__dict__", {}).get("__file__") or "" for one in [*sys.modules.values()]
    }
    used = [name.removeprefix(f"{HOME}/") for name in origins if name.startswith(f"{HOME}/")]
    out.writestr("used.json", json.dumps(used))
    for name in standard.namelist():
        if f"{archive}/{name}" in origins:
            out.writestr(f"standard/{name}c", compiled(standard.read(name), name))
    ours = (path.relative_to(HOME).as_posix() for path in (HOME / "tablesetter").rglob("*.py"))
    for name in {*ours, *used}:
        if name.endswith(".py"):
            out.writestr(f"libraries/{name}c", compiled((HOME / name).read_bytes(), name))
