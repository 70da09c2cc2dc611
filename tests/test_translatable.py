"""Whatever the product says to a player is a phrase, so that a screen can translate it."""

import ast
import re

import pytest
from layout import ROOT

from tablesetter.api.games import GAMES
from tablesetter.schemas.catalog import schema_words

FOLDERS = ("api", "engine", "formats", "generators", "render", "rules", "schemas", "templates")
SAID = {
    **dict.fromkeys(("error", "warning", "note"), (1, 3)),
    **dict.fromkeys(("Refusal", "BadOption", "Unchanged", "IllegalMove"), (0,)),
    **dict.fromkeys(("told", "tell_once", "described"), (0,)),
    **dict.fromkeys(("unused", "refuse_given", "Alphabet"), (1,)),
    "Finding": (2, 4),
    "Unreadable": (1, 2),
}
"""Which arguments of each call a player reads."""
MESSAGES = {"phrase": 1, "phrase_n": 2, "DoesNotFit": 1}
"""How many of each call's first arguments are extracted for the catalogues."""
TERMINAL = re.compile(r"`|(?<![\w-])(--[a-z]|-[fo] )|\btablesetter [a-z]")


def called(node):
    return getattr(node.func, "id", getattr(node.func, "attr", ""))


def values_of(name, scope):
    for node in ast.walk(scope):
        if isinstance(node, ast.AugAssign) and getattr(node.target, "id", "") == name:
            yield ast.copy_location(ast.JoinedStr([]), node)
        for target in node.targets if isinstance(node, ast.Assign) else ():
            pairs = [(target, node.value)]
            if isinstance(target, ast.Tuple) and isinstance(node.value, ast.Tuple):
                pairs = zip(target.elts, node.value.elts, strict=False)
            yield from (value for one, value in pairs if getattr(one, "id", "") == name)


def bare(node, scopes, seen=()):
    """The parts of an expression that are plain text, through variables and choices."""
    match node:
        case ast.Constant(str(text)) if re.search("[A-Za-z]{2}", text):
            yield node
        case ast.JoinedStr() | ast.BinOp(op=ast.Add()):
            yield node
        case ast.Call() if called(node) in ("str", "join", "format", "strip", "capitalize"):
            yield node
        case ast.IfExp() | ast.BoolOp():
            for part in getattr(node, "values", None) or (node.body, node.orelse):
                yield from bare(part, scopes, seen)
        case ast.Name(name) if name not in seen:
            for value in next(filter(None, ([*values_of(name, one)] for one in scopes)), ()):
                yield from bare(value, scopes, (*seen, name))


def faults(source):
    tree = ast.parse(source)
    constants = ast.Module([one for one in tree.body if isinstance(one, ast.Assign)], [])
    tops = (top.body if isinstance(top, ast.ClassDef) else [top] for top in tree.body)
    for scope in (one for top in tops for one in top):
        for call in (node for node in ast.walk(scope) if isinstance(node, ast.Call)):
            if places := SAID.get(called(call)):
                said = [one for n, one in enumerate(call.args) if n in places]
                said += [one.value for one in call.keywords if one.arg in ("message", "hint")]
                yield from (part.lineno for one in said for part in bare(one, (scope, constants)))
            for one in call.args[: MESSAGES.get(called(call), 0)]:
                if isinstance(one, ast.JoinedStr) or TERMINAL.search(
                    getattr(one, "value", "") if isinstance(one, ast.Constant) else ""
                ):
                    yield one.lineno


def test_no_finding_refusal_or_remark_is_plain_text():
    paths = (path for folder in FOLDERS for path in sorted((ROOT / folder).rglob("*.py")))
    found = {
        f"{path.relative_to(ROOT)}:{line}"
        for path in paths
        for line in faults(path.read_text("utf-8"))
    }
    assert not found, f"Make these with phrase(), option_name() or in_terminal(): {sorted(found)}"


@pytest.mark.parametrize(
    "line",
    [
        'raise Refusal("no good")',
        'message = f"{x} is odd"; yield error("odd", message)',
        'yield note("odd", phrase("odd"), hint="Mend it." if x else "")',
        'message = phrase("odd"); message += x; run.tell_once(message)',
        'raise Refusal(phrase(f"{x} is odd"))',
        'raise Refusal(phrase("add --force"))',
    ],
)
def test_plain_text_is_noticed(line):
    assert list(faults(f"def check(x):\n    {line}"))


def test_a_schemas_remedy_names_no_command():
    kinds = (kind for listing in GAMES for kind in listing.load().kinds)
    words = {text for kind in kinds for text in schema_words(kind.schema)}
    assert len(words) > 100 and not list(filter(TERMINAL.search, words))
