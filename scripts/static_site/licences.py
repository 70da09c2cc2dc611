"""The licences of all that the site hands out, as one text."""

import sysconfig
from collections.abc import Iterator
from pathlib import Path

from node import installed

from .libraries import Library, Pyodide


def licences_of(libraries: list[Library], pyodide: Pyodide) -> bytes:
    sections = [*_of_libraries(libraries), *_of_pyodide(pyodide)]
    return "".join(
        f"{'=' * 72}\n{title}\n\n{text.strip()}\n\n" for title, text in sections
    ).encode()


def _of_libraries(libraries: list[Library]) -> Iterator[tuple[str, str]]:
    for name, version, _, licences in libraries:
        for path, text in licences.items():
            yield f"{name} {version}: {Path(path).name}", text.decode(errors="replace")


def _of_pyodide(pyodide: Pyodide) -> Iterator[tuple[str, str]]:
    """Its npm package holds no licence's text. axe-core's is the same standard one."""
    package = pyodide.package
    notice = (
        f"Pyodide is under the {package['license']}, which follows. Its source, with that of "
        f"Python and of the libraries compiled into it, is at {package['homepage']}.\n\n"
    )
    yield f"Pyodide {package['version']}", notice + installed("axe-core/LICENSE").read_text("utf-8")
    homes = (Path(sysconfig.get_path("stdlib")), Path(sysconfig.get_config_var("installed_base")))
    texts = (home / "LICENSE.txt" for home in homes)
    text = next((path.read_text("utf-8") for path in texts if path.exists()), None)
    yield "Python", text or "Python is under the Python Software Foundation License, version 2."
