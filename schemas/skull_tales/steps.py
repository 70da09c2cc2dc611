"""Reads the pile steps, such as "pick 4 from i1-i9"."""

import re

from ...rules import Location, did_you_mean, error, fold, listed, phrase, quoted
from ...rules.skull_tales.adventure import Source, Step
from .notation import Notation, numbers_in

FIRST_PILE = "main"
_FORMS = {
    "take": ["take i1-i9 except i6", "take the rest"],
    "set aside": ["set aside i6 i7"],
    "pick": ["pick 4", "pick 2 from g1-g4", "pick 1 from the rest", "pick 6 from any"],
    "shuffle": ["shuffle"],
    "stack": ["stack main", "stack under main", "stack cave for later", "stack loot as markers"],
    "deal": ["deal to board 12 14", "deal to table in the huts"],
}
_REST = r"(?:the )?(?:rest|remaining|others)"
_PICK = re.compile(r"pick ([1-9][0-9]{0,2})(?: at random)?(?: (?:from|of) (.+?))?(?: at random)?")
_STACK = re.compile(
    r"stack(?: (under)\b| on\b)?(?: ([\w -]{1,30}?))??((?: as markers| for later){0,2})"
)


def read_step(written: str, at: Location, notation: Notation) -> Step | None:
    text = " ".join(written.split())
    step = _step(text, at, notation)
    if step is None:
        verb = next((verb for verb in _FORMS if text.lower().startswith(verb)), None)
        suggestion = "" if verb else did_you_mean(text.partition(" ")[0], _FORMS)
        hint = phrase("A step starts with: {verbs}.", verbs=", ".join(_FORMS))
        if verb == "shuffle":
            hint = phrase("Write {step}, alone on its line.", step=quoted(verb))
        elif verb:
            hint = phrase("Write {steps}.", steps=listed(map(quoted, _FORMS[verb]), "or"))
        message = phrase(
            "the step {text} cannot be read{suggestion}", text=quoted(text), suggestion=suggestion
        )
        notation.findings.append(error("unknown-step", message, at, hint))
    return step


def _step(text: str, at: Location, notation: Notation) -> Step | None:
    words = text.lower()

    def tokens(match: re.Match[str], group: int) -> tuple[str, ...]:
        return tuple(notation.tiles(words, at, *match.span(group)))

    if re.fullmatch("shuffle(?: them)?(?: well)?", words):
        return Step("shuffle", at)
    if re.fullmatch(f"take {_REST}", words):
        return Step("take-rest", at)
    if match := re.fullmatch(r"take (.+)", words):
        return Step("take", at, tokens(match, 1))
    if match := re.fullmatch(r"set[ _-]aside (.+)", words) or re.fullmatch("set (.+) aside", words):
        return Step("set-aside", at, tokens(match, 1))
    if match := _PICK.fullmatch(words):
        source = _source(match[2])
        named = tokens(match, 2) if source == "named" else ()
        return Step("pick", at, named, int(match[1]), source)
    if match := _STACK.fullmatch(words):
        return Step(
            "stack",
            at,
            pile=fold(match[2] or FIRST_PILE),
            underneath=bool(match[1]),
            markers="markers" in match[3],
            later="later" in match[3],
        )
    if match := re.fullmatch(r"deal (?:on)?to (?:the )?(board|table)\b:? ?(.*)", text, re.I):
        if match[1].lower() == "table":
            return Step("table", at, where=match[2])
        spaces = numbers_in(re.sub(r"(?i)^spaces? ", "", match[2]))
        return None if spaces is None else Step("board", at, spaces=spaces)
    return None


def _source(words: str | None) -> Source:
    if words is None:
        return "hand"
    return "any" if words == "any" else "rest" if re.fullmatch(_REST, words) else "named"
