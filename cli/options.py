"""Click's options and arguments, built from declared parameters."""

from collections.abc import Callable, Sequence
from typing import Annotated, Any, Literal

import click
from click.shell_completion import CompletionItem

from ..api.games import GAMES
from ..engine.declaring.kinds import Kinds
from ..engine.declaring.options import Parameter, terminal_option
from . import base

Quiet = Annotated[
    bool, terminal_option("Say nothing but errors.", group="Output", flags=("-q", "--quiet"))
]
OpenAfter = Annotated[bool, terminal_option("Open the result.", group="Output", flags=("--open",))]
Watch = Annotated[bool, terminal_option("Run again each time that a file is saved.")]
AnswerFormat = Annotated[
    Literal["text", "txt", "json"],
    terminal_option(
        "Text for people, or JSON for programs.",
        "text|json",
        group="Output",
        flags=("-f", "--format"),
    ),
]
_METAVARS = {"whole": "N", "number": "N", "list": "LIST", "file": "FILE", "files": "FILE"}
_LONGEST_RANGE_SHOWN = 10


class Command(base.Command):
    """Its callback is given the values that were typed, and no defaults."""

    def __init__(
        self,
        name: str,
        parameters: Sequence[Parameter],
        work: Callable[[dict[str, Any]], object],
        more: Callable[[], Sequence[Parameter]] = tuple,
        **settings: Any,
    ) -> None:
        """`more` gives options that are slow to find, and is called only when they are needed."""

        def callback(**typed: Any) -> None:
            given = {
                key: v for key, v in typed.items() if v is not None and v is not False and v != ()
            }
            for one in parameters:
                if one.option.several and one.form == "text" and one.name in given:
                    given[one.name] = " ".join(given[one.name])
            work(given)

        super().__init__(name, params=[*map(_param, parameters)], callback=callback, **settings)
        self._more: Callable[[], Sequence[Parameter]] | None = more
        self._greedy = {p.flags[-1] for p in parameters if p.option.several}

    def get_params(self, ctx: click.Context) -> list[click.Parameter]:
        if self._more and not ctx.meta.get("knows every option"):
            more, self._more = self._more(), None
            self.params = [*self.params, *map(_param, more)]
            self._greedy |= {one.flags[-1] for one in more if one.option.several}
        return super().get_params(ctx)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        known = {flag for param in self.params for flag in param.opts}
        typed = {word.partition("=")[0] for word in args if word.startswith("-") and word != "-"}
        ctx.meta["knows every option"] = typed <= known and not ctx.resilient_parsing
        self.get_params(ctx)
        return super().parse_args(ctx, self._spread(args))

    def _spread(self, args: list[str]) -> list[str]:
        """Lets one option take several files, as a shell's *.yaml gives them."""
        spread: list[str] = []
        flag = ""
        for word in args:
            if word.startswith("-") and word != "-":
                flag = word.partition("=")[0]
            elif flag in self._greedy and spread[-1] != flag:
                spread.append(flag)
            spread.append(word)
        return spread


def _param(parameter: Parameter) -> click.Parameter:
    name, form, option = parameter.name, parameter.form, parameter.option
    settings: dict[str, Any] = {"required": parameter.required, "type": _type(parameter)}
    if option.suggestions or (option.titles and not parameter.choices) or name == "kind":
        settings["shell_complete"] = _completion(parameter)
    if option.argument:
        many = option.several or form == "files"
        metavar = option.metavar or name.upper()
        metavar = metavar if parameter.required else f"[{metavar}]"
        return click.Argument([name], nargs=-1 if many else 1, metavar=metavar, **settings)
    if form == "flag":
        settings = {"is_flag": True}
    else:
        settings |= {"multiple": form in ("list", "files"), "metavar": _metavar(parameter)}
    default = parameter.default or option.unset[:1].lower() + option.unset[1:]
    sentences = option.help, option.terminal_help, default and f"Default: {default}."
    help = " ".join(filter(None, sentences))
    flags, variable = [*parameter.flags, name], option.variable or None
    return base.Option(flags, section=option.group, help=help, envvar=variable, **settings)


def _type(parameter: Parameter) -> Any:
    if parameter.choices and all(isinstance(choice, str) for choice in parameter.choices):
        return click.Choice(parameter.choices, case_sensitive=False)
    if parameter.form in ("file", "files"):
        return click.Path(readable=False, allow_dash=True)
    return {"whole": int, "choice": int, "number": float}.get(parameter.form, str)


def _metavar(parameter: Parameter) -> str:
    option = parameter.option
    if option.metavar or parameter.choices:
        return option.metavar or "|".join(map(str, parameter.choices))
    if option.between and option.between[1] <= _LONGEST_RANGE_SHOWN:
        return "{}..{}".format(*option.between)
    return _METAVARS.get(parameter.form, "TEXT") + ("..." if option.several else "")


def _completion(parameter: Parameter) -> Callable[..., list[CompletionItem]]:
    def complete(_ctx: click.Context, _param: click.Parameter, typed: str) -> list[CompletionItem]:
        usual = dict.fromkeys(parameter.option.suggested(), "")
        names = usual or {kind.name: kind.summary for kind in Kinds(GAMES)}
        found = [CompletionItem(n, help=h or None) for n, h in names.items() if n.startswith(typed)]
        return found or ([CompletionItem(typed, type="file")] if parameter.form == "file" else [])

    return complete
