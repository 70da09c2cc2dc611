"""The decorator for a game's command that prints pages which have no document."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any

from ..engine.commands import Pages, Printout
from ..engine.options import PathLike, call_with, refuse_unknown
from ..engine.run import Run
from .declaring import python_run


def prints(
    stem: str, examples: Sequence[str]
) -> Callable[[Callable[[Run], Pages]], Callable[..., list[Path]]]:
    """Callers give an `output` and paper options, and receive the paths. `stem` names the files."""

    def declare(function: Callable[[Run], Pages]) -> Callable[..., list[Path]]:
        command = Printout(function, examples, function.__name__)

        def public(
            output: PathLike | None = None, *, formats: str | Iterable[str] = "pdf", **options: Any
        ) -> list[Path]:
            from ..engine.publishing import destination_of
            from ..engine.running import all_parameters, order_of, publish

            refuse_unknown(options, all_parameters(command))
            place = call_with(destination_of, options | {"output": output, "formats": formats})
            run = python_run()
            return publish(run, order_of(run, command, options), place)

        public.__name__, public.__doc__ = command.name, function.__doc__
        function.__name__ = stem
        vars(public).update(command=command)
        return public

    return declare
