"""The decorators that declare a command, and give its public Python function."""

import inspect
from collections.abc import Callable, Iterable, Sequence
from functools import wraps
from pathlib import Path
from typing import Any, Concatenate, ParamSpec
from warnings import warn

from ..engine.declaring.commands import (
    Answer,
    Command,
    Generator,
    Made,
    Pages,
    Printout,
    Query,
    ReportingQuery,
    Stage,
)
from ..engine.declaring.kinds import Kind
from ..engine.declaring.options import (
    PathLike,
    Values,
    call_with,
    parameters_of,
    refuse_unknown,
    signature_of,
)
from ..engine.run import Listener, Run
from ..rules import Finding
from ..schemas import Document
from .games import GAMES

P = ParamSpec("P")


class _Warner(Listener):
    def warned(self, stem: str, finding: Finding) -> None:
        if finding.severity != "note":
            warn(f"{stem}: {finding.message}", stacklevel=3)


def python_run() -> Run:
    """A run for a public function: one process, and misprints as Python warnings."""
    return Run(GAMES, listener=_Warner())


def generates(
    kind: Kind[Any], examples: Sequence[str], *, title: str, stage: Stage, **details: Any
) -> Callable[[Callable[Concatenate[Run, P], Document | Made]], Callable[P, Document]]:
    """Callers receive the whole document. `details` are the keywords of `Generator`."""

    def declare(function: Callable[Concatenate[Run, P], Document | Made]) -> Callable[P, Document]:
        command = Generator(
            function, examples, function.__name__, title, stage, kind=kind, **details
        )
        return _public(command, lambda given: command.document(python_run(), given))

    return declare


def answers(
    examples: Sequence[str], name: str = "", *, title: str, stage: Stage
) -> Callable[[Callable[Concatenate[Run, P], Answer]], Callable[P, Any]]:
    """Callers receive what `-f json` prints."""

    def declare(function: Callable[Concatenate[Run, P], Answer]) -> Callable[P, Any]:
        query = Query(function, examples, name or function.__name__, title, stage)
        return _public(query, lambda given: query.answer(python_run(), given).data)

    return declare


def reports(
    examples: Sequence[str], *, title: str, stage: Stage
) -> Callable[[Callable[..., Answer]], Callable[..., Any]]:
    """Like `answers`, for an answer that has pages. It also takes `report` and paper options."""

    def declare(function: Callable[..., Answer]) -> Callable[..., Any]:
        query = ReportingQuery(function, examples, function.__name__, title, stage)

        def call(given: Values) -> Any:
            from ..engine.orders import all_parameters, answer_of, publish, report_destination

            refuse_unknown(given, all_parameters(query))
            run, place = python_run(), call_with(report_destination, given)
            answer, report = answer_of(run, query, given)
            if place and report:
                publish(run, report, place)
            return answer.data

        return _public(query, call, *inspect.signature(_report_keywords).parameters.values())

    return declare


def prints(
    stem: str, examples: Sequence[str], *, title: str, stage: Stage
) -> Callable[[Callable[..., Pages]], Callable[..., list[Path]]]:
    """For pages without a document. Callers give an `output` and options, and receive the paths."""

    def declare(function: Callable[..., Pages]) -> Callable[..., list[Path]]:
        command = Printout(function, examples, function.__name__, title, stage, stem=stem)

        def public(
            output: PathLike | None = None, *, formats: str | Iterable[str] = "pdf", **options: Any
        ) -> list[Path]:
            from ..engine.declaring.drawing_options import drawing_options
            from ..engine.orders import all_parameters, order_of, publish
            from ..engine.writing.publishing import destination_of

            refuse_unknown(options, [*all_parameters(command), *parameters_of(drawing_options)])
            place = call_with(destination_of, options | {"output": output, "formats": formats})
            run = python_run()
            return publish(run, order_of(run, command, options), place)

        public.__name__, public.__doc__ = command.name, function.__doc__
        vars(public).update(command=command)
        return public

    return declare


def _report_keywords(*, report: str | Path | None = None, **options: Any) -> None: ...


def _public(command: Command, call: Callable[[Values], Any], *more: inspect.Parameter) -> Any:
    _run, *own = signature_of(command.function).parameters.values()
    signature = inspect.Signature([*own, *more])

    @wraps(command.function)
    def public(*arguments: Any, **keywords: Any) -> Any:
        given = signature.bind(*arguments, **keywords).arguments
        return call(given.pop("options", {}) | given)

    vars(public).update(__signature__=signature, command=command)
    return public
