"""The manual: the Markdown files of docs/, which are installed beside the code."""

import posixpath
import re
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from flask import Blueprint, Response, abort, render_template, url_for

from . import replies

if TYPE_CHECKING:
    from markdown_it.token import Token

routes = Blueprint("manual", __name__)
_DOCS = Path(__file__).parents[2] / "docs"


@cache
def _files() -> dict[str, Path]:
    """All that can be asked for, by its name within docs/."""
    paths = [*_DOCS.rglob("*.md"), *_DOCS.glob("images/*.png")]
    return {path.relative_to(_DOCS).as_posix(): path for path in paths}


@routes.app_template_global()
def manual_address(file: str) -> str:
    """Empty if the manual has no such page or picture."""
    if file not in _files():
        return ""
    if file.endswith(".md"):
        return url_for("manual.page", name=file.removesuffix(".md"))
    return url_for("manual.picture", name=posixpath.basename(file))


@routes.get("/manual/images/<name>")
def picture(name: str) -> Response:
    path = _files().get(f"images/{name}") or abort(404)
    return replies.lasting(path.read_bytes(), "image/png")


@routes.get("/manual/<path:name>")
def page(name: str) -> str:
    from markdown_it import MarkdownIt

    path = _files().get(f"{name.removesuffix('/')}.md") or abort(404)
    markdown = MarkdownIt("js-default")
    tokens = markdown.parse(path.read_text("utf-8"))
    for token, following in pairwise(tokens):
        if token.type == "heading_open":
            # As GitHub names it, so that a link to a section works in both places.
            token.attrs["id"] = re.sub(r"[^\w -]", "", following.content.lower()).replace(" ", "-")
        elif token.type in ("table_open", "fence"):
            token.attrs["tabindex"] = "0"  # It may scroll sideways.
        # A column's alignment would be an inline style, which the security policy forbids.
        token.attrs.pop("style", None)
        for part in token.children or ():
            _point_at_the_app(part, posixpath.dirname(name.removesuffix("/")))
    text = markdown.renderer.render(tokens, markdown.options, {})
    return render_template("manual.html", title=tokens[1].content, text=text)


def _point_at_the_app(token: "Token", folder: str) -> None:
    """A link that leaves the manual, for the repository or another host, becomes plain text."""
    for key in token.attrs.keys() & {"href", "src"}:
        target = urlsplit(str(token.attrs[key]))
        if not (target.netloc or target.path):
            continue
        if address := manual_address(posixpath.normpath(posixpath.join(folder, target.path))):
            token.attrs[key] = f"{address}#{target.fragment}".removesuffix("#")
        else:
            del token.attrs[key]
