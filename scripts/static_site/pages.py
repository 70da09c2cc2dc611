"""The app's pages in every language, and the pictures that they name, as files."""

import mimetypes
import posixpath
import re
import sys
from collections.abc import Iterator
from typing import NamedTuple

from flask import Flask

from .libraries import Files
from .product import GAMES, LANGUAGES, web_app

_ROOT = "/root-of-the-site/"
"""Marks every address that a template makes, so that it can be found and made relative."""
_ADDRESS = re.compile(rf"{_ROOT}([\w./%-]*)")
_POLICY = "Content-Security-Policy"
_NOWHERE = "404"


class Pages(NamedTuple):
    html: dict[tuple[str, str], str]
    """By language and path. Addresses in them are relative to the root."""
    pictures: Files


def pages_of(static: Files) -> Pages:
    """Follows the links. `static` is for the fonts and pictures that the style sheets name."""
    app = web_app()
    app.config["SITE"] = _ROOT
    client = app.test_client()
    found, renamed = Pages({}, {}), dict[str, str]()
    paths = list(dict.fromkeys([_NOWHERE, *_unlinked(app), *_in_styles(static)]))
    for path in (path for path in paths if not path.startswith("static/")):
        for code in LANGUAGES:
            headers = {"Accept-Language": code, "Accept": "text/html"}
            reply = client.get(
                f"/{path}", f"http://localhost{_ROOT}", headers=headers, follow_redirects=True
            )
            sort = reply.mimetype or ""
            if reply.status_code >= 500:
                sys.exit(f"/{path} fails; the lines above say why.")
            if sort.startswith(("image/", "font/")):
                ending = "" if "." in path else mimetypes.guess_extension(sort)
                renamed[path] = f"{path}{ending}"
                found.pictures[renamed[path]] = reply.data
            if sort != "text/html" or (reply.status_code != 200 and path != _NOWHERE):
                break
            found.html[code, path] = _with_policy(reply.text, reply.headers[_POLICY])
            paths += sorted({*_ADDRESS.findall(reply.text)} - {*paths})
    for key, html in found.html.items():
        found.html[key] = _ADDRESS.sub(lambda at: renamed.get(at[1], at[1]) or "./", html)
    return found


def _with_policy(html: str, policy: str) -> str:
    """The server's, with what a site needs besides. No page can say who may frame it."""
    rules = dict(rule.split(" ", 1) for rule in policy.split("; "))
    rules |= dict.fromkeys(("base-uri", "manifest-src", "worker-src"), "'self'")
    del rules["frame-ancestors"]
    own = "; ".join(map(" ".join, rules.items()))
    return html.replace(f'"{_POLICY}" content=""', f'"{_POLICY}" content="{own}"', 1)


def _unlinked(app: Flask) -> Iterator[str]:
    """A page keeps its address, even when no other leads to it."""
    for rule in app.url_map.iter_rules():
        if "<" not in rule.rule and "POST" not in (rule.methods or ()):
            yield rule.rule.removeprefix("/")
    for game in GAMES:
        yield from (f"{game.name}/{name}" for name in game.load().commands)


def _in_styles(static: Files) -> Iterator[str]:
    for name in (name for name in static if name.endswith(".css")):
        for address in re.findall(r"""url\(["']?(\.[^"')]+)""", static[name].decode()):
            yield posixpath.normpath(posixpath.join(posixpath.dirname(name), address))
