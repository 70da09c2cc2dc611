"""Puts the site together. What changes with a version changes its address too, so none can mix."""

import hashlib
import json
import re
from collections.abc import Iterable
from pathlib import Path

import resvg_py
from node import installed

from .libraries import ROOT, Files, Pyodide, files_under, libraries
from .licences import licences_of
from .packs import Packs, packs_of
from .pages import pages_of

SERVICE_WORKER = "offline.js"
_BASE = '<base href="">'
_PAPER = "#fbf7ec"
_ICON_SIZES = (192, 512)
# Not every host knows .mjs for a script.
_OF_PYODIDE = {
    "pyodide.js": "pyodide.mjs",
    "pyodide.asm.js": "pyodide.asm.mjs",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
}


def site_files(pillow: Path | None = None) -> Files:
    pyodide = Pyodide(installed("pyodide"))
    found = libraries(pyodide, pillow)
    python, plan = _python(packs_of(found, pyodide), pyodide)
    static = files_under(ROOT / "web/static", "static") | {"static/site/python.json": plan}
    service_worker = static.pop("static/site/service_worker.js")
    pages = pages_of(static)
    others = pages.pictures | _for_a_home_screen(static["static/favicon.svg"])
    others["licences.txt"] = b"\xef\xbb\xbf" + licences_of(found, pyodide)

    texts = (html.encode() for html in pages.html.values())
    version = _digest([*static.values(), *others.values(), *texts, service_worker])
    folder = f"static-{version}/"
    lasting = python | {name.replace("static/", folder, 1): data for name, data in static.items()}
    doors: Files = {".nojekyll": b""}
    for (language, path), html in pages.html.items():
        html = re.sub(r"""(?<=["'])static/""", folder, html)
        lasting[f"{folder}pages/{language}/{path or 'index'}.html"] = html.encode()
        if language == "en" and path != "404":
            name = f"{path}/index.html".lstrip("/")
            up = "../" * name.count("/") or "./"
            doors[name] = html.replace(_BASE, f'<base href="{up}">', 1).encode()
    saved = {"version": version, "lasting": [*lasting], "others": [*others]}
    saved["pages"] = f"{folder}pages/en/"
    doors[SERVICE_WORKER] = f"self.SITE = {json.dumps(saved)};\n".encode() + service_worker
    return lasting | others | doors


def _digest(contents: Iterable[bytes]) -> str:
    return hashlib.sha256(b"\0".join(contents)).hexdigest()[:10]


def _python(packs: Packs, pyodide: Pyodide) -> tuple[Files, bytes]:
    """Its files, and the plan of them that static/site/worker.js reads."""
    home = f"python/pyodide-{pyodide.package['version']}/"
    files = {home + name: (pyodide.folder / own).read_bytes() for name, own in _OF_PYODIDE.items()}

    def added(name: str, data: bytes) -> str:
        files[address := f"python/{name}-{_digest([data])}.bin"] = data
        return address

    plan: dict[str, object] = {
        "pyodide": home,
        "lock": pyodide.lock | {"packages": {}},
        "first": added("first", packs.first),
        "standard": added("standard", packs.standard),
        "bytes": len(packs.first) + len(packs.standard) + len(files[f"{home}pyodide.asm.wasm"]),
        "packs": {name: added(name, pack.data) for name, pack in packs.later.items()},
        "modules": {name: pack.modules for name, pack in packs.later.items()},
    }
    return files, json.dumps(plan).encode()


def _for_a_home_screen(icon: bytes) -> Files:
    def drawn(size: int) -> bytes:
        # A phone rounds the corners off, so the rose stands back from the edge.
        svg = icon.decode().replace('viewBox="0 0 48 48"', 'viewBox="-7 -7 62 62"')
        return bytes(resvg_py.svg_to_bytes(svg, width=size, height=size, background=_PAPER))

    icons = [
        {
            "src": f"icon-{n}.png",
            "sizes": f"{n}x{n}",
            "type": "image/png",
            "purpose": "any maskable",
        }
        for n in _ICON_SIZES
    ]
    manifest = {
        "name": "Tablesetter",
        "start_url": "./",
        "display": "standalone",
        "background_color": _PAPER,
        "theme_color": _PAPER,
        "icons": icons,
    }
    files = {f"icon-{size}.png": drawn(size) for size in _ICON_SIZES}
    return files | {"manifest.json": json.dumps(manifest).encode()}
