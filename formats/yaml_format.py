"""YAML, built from the parser's events so that depth and aliases are counted on the way.

Plain values resolve as in YAML 1.2: `no` stays a word.
"""

# PyYAML's events have no type annotations.
# pyright: reportUnknownMemberType=false
import re
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

import yaml

from ..rules import Finding, Location, error, in_a_row, phrase, quoted, warning
from . import limits
from .limits import Unreadable
from .source import Lines, Source, Spelled, Spot, duplicate_key, locator

_LOADER: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_NUMBER = re.compile(r"([-+]?[0-9]+)|[-+]?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)(?:[eE][-+]?[0-9]+)?")
_WORDS: dict[str, bool | None] = {"": None, "~": None, "null": None, "true": True, "false": False}
_FORBIDDEN = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
_PLAIN_TAGS = re.compile(r"!|tag:yaml\.org,2002:(str|int|float|bool|null|seq|map)")
_NOT_A_COMMENT = re.compile(r" +(#[0-9a-fA-F]{6}\b|#[0-9]+)")
_QUOTE_IT = phrase("If this is text, put it in quotes.")
_LINE_UP = phrase(
    "Line it up with the lines of the same list or section, and check the line above."
)
_QUOTE_OR_LINE_UP = in_a_row([_QUOTE_IT, _LINE_UP])
_LINE_UP_AND_QUOTE = in_a_row([_LINE_UP, phrase("Check its quotes too.")])
_EXPLANATIONS = (
    ("mapping values", phrase("a colon stands where none is expected"), _QUOTE_OR_LINE_UP),
    (
        "expected ':'",
        phrase("this line has no colon after its key"),
        phrase('Write it as "key: value".'),
    ),
    ("expected ','", phrase("this bracket is never closed, or a comma is missing"), ""),
    ("end of stream", phrase("this quote is never closed"), ""),
    ("escape", phrase("a backslash in double quotes must be doubled"), ""),
    ("expected key", phrase("this does not belong where it stands"), _LINE_UP_AND_QUOTE),
    ("expected '-'", phrase("this does not belong in the list"), _LINE_UP_AND_QUOTE),
)


class _Node(NamedTuple):
    value: Any
    spot: Spot | None
    values: int
    letters: int
    height: int


def read_yaml(lines: Lines) -> Iterator[Source]:
    @cache
    def spots() -> list[Spot | None]:
        return [built.spot for built, _ in _Builder(lines.text, with_spots=True).documents()]

    for index, (built, findings) in enumerate(_Builder(lines.text, with_spots=False).documents()):
        if built.value is not None:
            yield Source(
                built.value, locator(lines, lambda i=index: spots()[i] or Spot(0)), findings
            )


class _Builder:
    def __init__(self, text: str, with_spots: bool) -> None:
        self._text = text = _plain_spaces(text)
        self._with_spots = with_spots
        self._events: Any = yaml.parse(text, _LOADER)
        self._anchors: dict[str, _Node | None] = {}
        self._findings: list[Finding] = []
        self._aliased_values = self._aliased_letters = 0

    def documents(self) -> Iterator[tuple[_Node, list[Finding]]]:
        if stray := _FORBIDDEN.search(self._text):
            message = phrase("there is an invisible control character here")
            raise Unreadable("syntax", message, phrase("Delete it."), stray.start())
        try:
            for event in self._events:
                if isinstance(event, yaml.DocumentStartEvent):
                    self._findings = []
                    yield self._node(next(self._events), ()), self._findings
        except yaml.MarkedYAMLError as fault:
            raise _explained(fault, self._text) from None

    def _node(self, event: Any, at: Location) -> _Node:
        offset: int = event.start_mark.index
        end: int = event.end_mark.index
        if type(event) is yaml.AliasEvent:
            return self._alias(str(event.anchor), offset, len(at))
        if event.tag and not _PLAIN_TAGS.fullmatch(event.tag):
            message = phrase("{tag} is a YAML tag, and tags are not read", tag=quoted(event.tag))
            self._findings.append(error("yaml-tag", message, at, _QUOTE_IT))
        if event.anchor:
            self._anchors[event.anchor] = None
        if type(event) is yaml.ScalarEvent:
            built = self._scalar(event, offset)
            if not event.style and (lost := _NOT_A_COMMENT.match(self._text, end)):
                message = phrase("{text} is read as a comment, and left out", text=quoted(lost[1]))
                self._findings.append(warning("hash-comment", message, at, _QUOTE_IT))
        elif len(at) >= limits.NESTING:
            raise limits.too_deep(offset)
        else:
            built = self._collection(type(event) is yaml.MappingStartEvent, offset, at)
        if event.anchor:
            self._anchors[event.anchor] = built
        return built

    def _scalar(self, event: Any, offset: int) -> _Node:
        text: str = event.value
        spot = None
        if self._with_spots:
            is_block = event.style in ("|", ">")
            spot = Spot(offset, text, self._text.find("\n", offset) if is_block else offset)
        is_text = event.style or (event.tag or "").endswith(("str", "!"))
        return _Node(text if is_text else _resolved(text, offset), spot, 1, len(text), 0)

    def _collection(self, is_mapping: bool, offset: int, at: Location) -> _Node:
        items: list[Any] = []
        pairs: dict[str | int, Any] = {}
        merged: dict[str | int, Any] = {}
        spot = Spot(offset) if self._with_spots else None
        values, letters, height = 1, 0, 0
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            first: Any = event
            key = self._key(first, at) if is_mapping else len(items)
            child = self._node(next(self._events) if is_mapping else first, (*at, key))
            values, letters = values + child.values, letters + child.letters + len(str(key))
            height = max(height, child.height)
            if not is_mapping:
                items.append(child.value)
            elif key == "<<" and (parents := _mappings_in(child.value)):
                merged = {k: v for parent in reversed(parents) for k, v in parent.items()}
            else:
                if key in pairs:
                    self._findings.append(duplicate_key(str(key), at))
                pairs[key] = child.value
            if spot and child.spot:
                spot.children[key] = child.spot
                child.spot.key_offset = first.start_mark.index
        return _Node(merged | pairs if is_mapping else items, spot, values, letters, height + 1)

    def _key(self, event: Any, at: Location) -> str:
        if type(event) is not yaml.ScalarEvent:
            message = phrase("a key must be a plain word")
            raise Unreadable("syntax", message, _QUOTE_IT, event.start_mark.index)
        if event.anchor:
            self._node(event, at)
        return str(event.value)

    def _alias(self, name: str, offset: int, depth: int) -> _Node:
        if name not in self._anchors:
            message = phrase(
                "{name} refers to an anchor that is not defined above", name=quoted("*" + name)
            )
            raise Unreadable("syntax", message, _QUOTE_IT, offset)
        built = self._anchors[name]
        if built is None:
            message = phrase(
                "the alias {name} stands inside what it refers to", name=quoted("*" + name)
            )
            raise Unreadable("alias-loop", message, phrase("Write the values out."), offset)
        self._aliased_values += built.values
        self._aliased_letters += built.letters
        if (
            self._aliased_values > limits.ALIASED_VALUES
            or self._aliased_letters > limits.FILE_BYTES
        ):
            message = phrase(
                "the aliases expand to more than {most:,} values or 5 MB",
                most=limits.ALIASED_VALUES,
            )
            raise Unreadable("aliases-too-large", message, phrase("Use fewer aliases."), offset)
        if depth + built.height > limits.NESTING:
            raise limits.too_deep(offset)
        return built._replace(spot=Spot(offset) if self._with_spots else None)


def _plain_spaces(text: str) -> str:
    """Web pages indent with no-break spaces, which YAML takes for letters."""
    if "\xa0" not in text:
        return text
    return re.sub(r"(?m)(?:^|[:-])[ \xa0]+", lambda match: match[0].replace("\xa0", " "), text)


def _mappings_in(value: Any) -> list[Any]:
    parents: Any = value if isinstance(value, list) else [value]  # pyright: ignore[reportUnknownVariableType]
    return parents if all(isinstance(parent, dict) for parent in parents) else []


def _resolved(text: str, offset: int) -> Any:
    if len(text) < 6 and text.lower() in _WORDS:
        truth = _WORDS[text.lower()]
        return None if truth is None else Spelled(truth, text)
    number = _NUMBER.fullmatch(text)
    if number is None:
        return text
    if len(text) > limits.NUMBER_DIGITS:
        raise limits.number_too_long(offset)
    if number.group(1) and str(int(text)) == text:
        return int(text)
    return Spelled(int(text) if number.group(1) else float(text), text)


def _explained(fault: Any, text: str) -> Unreadable:
    problem = fault.problem or ""
    began_earlier = any(sign in problem for sign in ("expected ':'", "expected ','", "of stream"))
    mark = (fault.context_mark if began_earlier else None) or fault.problem_mark
    offset: int = mark.index if mark else 0
    if "nesting" in problem:
        return limits.too_deep(offset)
    line = text[text.rfind("\n", 0, offset) + 1 : offset + 1]
    if re.match(r" *\t", line) or "tab character" in problem:
        return Unreadable(
            "syntax", phrase("this line is indented with a tab"), phrase("Use spaces."), offset
        )
    for sign, message, hint in _EXPLANATIONS:
        if sign in problem:
            return Unreadable("syntax", message, hint, offset)
    return Unreadable("syntax", phrase("this cannot be read as YAML"), _QUOTE_OR_LINE_UP, offset)


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def represent_text(self, text: str) -> Any:
        needs_quotes = _NUMBER.fullmatch(text) or text.lower() in _WORDS or text == "<<"
        style = '"' if needs_quotes or re.search(r"[\x85\u2028\u2029]", text) else None
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)

    def represent_items(self, items: list[Any]) -> Any:
        in_a_line = all(
            isinstance(item, int) or (isinstance(item, str) and re.fullmatch(r"[\w-]{1,16}", item))
            for item in items
        )
        return self.represent_sequence("tag:yaml.org,2002:seq", items, in_a_line)


_Dumper.add_representer(str, _Dumper.represent_text)
_Dumper.add_representer(list, _Dumper.represent_items)


def yaml_text(document: Any) -> str:
    return yaml.dump(document, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=100)
