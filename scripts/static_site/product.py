"""What the build takes from the installed package, whose name the type checker cannot follow."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

from flask import Flask

GAMES: list[Any] = import_module("tablesetter.api.games").GAMES
LANGUAGES: list[str] = import_module("tablesetter.engine.laying_out.languages").shipped_codes()
STANDARD_LIBRARY: str = import_module("tablesetter.web.site.on_demand").STANDARD_LIBRARY


def web_app() -> Flask:
    create_app: Callable[..., Flask] = import_module("tablesetter.web.app").create_app
    return create_app(runner=import_module("tablesetter.web.jobs.runner").InProcess())
