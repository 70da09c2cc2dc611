"""Reads what a designer types into a text: emphasis, line breaks, bullets and icons."""

import re
from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple

from .letters import curled, printable
from .rich import ICON_LETTER, Icon, Look, Prose, Rich

_NAME = r"\w[\w -]{0,39}"
_TOKEN = re.compile(
    rf"""\\(?P<escaped>[\\*<>{{}}:•"'-])
    |(?P<line>\n|(?:(?-i:\\n)|<br\ ?/?>)[ ]*\n?)
    |(?P<tag></?(?:b|i|strong|em)>)
    |(?P<stars>\*+)
    |(?P<icon>\{{{_NAME}\}}|(?<!\w):[\w-]{{1,40}}:(?!\w))""",
    re.VERBOSE | re.IGNORECASE,
)
_NEEDS_READING = re.compile(r"[\\*<{•\xad\u25a0-\u27bf]|:\S+?:|\w-\w|^ *- ", re.MULTILINE)
_BULLET = re.compile(r" *(?:• *|[-*] +)(?=\S)")
_Kind = Literal["text", "escaped", "line", "tag", "stars", "icon", "bullet"]


class _Token(NamedTuple):
    kind: _Kind
    text: str
    start: int = 0


def parse(text: str, icon_named: Callable[[str], Icon | None] = lambda _: None) -> Prose:
    """What is not markup, such as a lone star or an unknown icon, stays as it was typed."""
    text = printable(text.replace("\r\n", "\n"))
    if not _NEEDS_READING.search(text):
        return curled(text)
    tokens = _with_bullets(list(_tokens(text)))
    changes, stars_left = _emphasis(tokens, text)
    letters: list[str] = []
    looks: list[Look] = []
    escaped: dict[int, str] = {}
    bold = italic = 0
    for index, token in enumerate(tokens):
        more_bold, more_italic = changes.get(index, (0, 0))
        bold, italic = bold + more_bold, italic + more_italic
        look, shown = Look(bold > 0, italic > 0), token.text
        if token.kind == "icon" and (icon := icon_named(shown[1:-1])):
            look, shown = Look(icon=icon), ICON_LETTER
        elif token.kind == "bullet":
            look, shown = Look(bullet=True), "•"
        elif token.kind == "line":
            shown = "\n"
        elif token.kind == "escaped":
            escaped[len(letters)] = shown
        elif token.kind == "stars":
            shown = "*" * stars_left[index]
        elif index in changes:
            shown = ""
        letters += shown
        looks += [look] * len(shown)
    finished = (escaped.get(at, letter) for at, letter in enumerate(curled("".join(letters))))
    return Rich("".join(finished), tuple(looks))


def icon_names(text: str) -> list[str]:
    """The names in braces. One between colons counts only if it is known, so it is left out."""
    return [t.text[1:-1] for t in _tokens(text) if t.kind == "icon" and t.text[0] == "{"]


def stray_tags(text: str) -> list[str]:
    """Those that lack their other half, and are printed as typed."""
    tokens = list(_tokens(text))
    changes, _ = _emphasis(tokens, text)
    return [t.text for n, t in enumerate(tokens) if t.kind == "tag" and n not in changes]


def _tokens(text: str) -> Iterator[_Token]:
    done = 0
    for match in _TOKEN.finditer(text):
        if match.start() > done:
            yield _Token("text", text[done : match.start()], done)
        kinds: tuple[_Kind, ...] = ("escaped", "line", "tag", "stars", "icon")
        yield next(_Token(kind, match[kind], match.start()) for kind in kinds if match[kind])
        done = match.end()
    if done < len(text):
        yield _Token("text", text[done:], done)


def _with_bullets(tokens: list[_Token]) -> list[_Token]:
    """A single dash may be a minus or sign a quotation, so it needs a second one or a colon."""
    lines: list[list[_Token]] = [[]]
    for token in tokens:
        lines[-1].append(token)
        if token.kind == "line":
            lines.append([])
    typed = [
        "".join("x" if t.kind == "escaped" else t.text for t in line if t.kind != "line")
        for line in lines
    ]
    marks = [_BULLET.match(line) for line in typed]
    is_list = sum(map(bool, marks)) > 1
    result: list[_Token] = []
    for number, (line, mark) in enumerate(zip(lines, marks, strict=True)):
        follows_colon = number and re.search(r":(\*|</\w+>| )*$", typed[number - 1][-40:])
        skipped = mark.end() if mark and (is_list or follows_colon or "•" in mark[0]) else 0
        if skipped:
            result.append(_Token("bullet", ""))
        for token in line:
            if skipped < len(token.text):
                result.append(_Token(token.kind, token.text[skipped:], token.start + skipped))
            skipped = max(0, skipped - len(token.text))
    return result


def _emphasis(tokens: list[_Token], text: str) -> tuple[dict[int, tuple[int, int]], dict[int, int]]:
    """By how much each token deepens bold and italic, and how many stars of each run are left."""
    changes: dict[int, tuple[int, int]] = {}
    left = {n: len(token.text) for n, token in enumerate(tokens) if token.kind == "stars"}
    open_tags: dict[bool, list[int]] = {True: [], False: []}
    open_stars: list[int] = []

    def pair(opener: int, closer: int, is_bold: bool) -> None:
        for index, step in ((opener, 1), (closer, -1)):
            bold, italic = changes.get(index, (0, 0))
            changes[index] = (bold + step, italic) if is_bold else (bold, italic + step)

    for index, token in enumerate(tokens):
        if token.kind == "tag":
            is_bold = token.text.strip("</>").lower() in ("b", "strong")
            if token.text[1] != "/":
                open_tags[is_bold].append(index)
            elif open_tags[is_bold]:
                pair(open_tags[is_bold].pop(), index, is_bold)
        elif token.kind == "line":
            # A footnote's star must not pair with one on another line; two stars are no accident.
            while open_stars and left[open_stars[-1]] == 1:
                open_stars.pop()
        elif token.kind == "stars" and left[index] <= 3:
            can_open, can_close = _flanks(token, text)
            while can_close and left[index] and open_stars:
                opener = open_stars[-1]
                count = 2 if min(left[opener], left[index]) > 1 else 1
                if can_open and left[opener] + left[index] == 3:
                    break
                pair(opener, index, count == 2)
                left[opener] -= count
                left[index] -= count
                if not left[opener]:
                    open_stars.pop()
            if can_open and left[index]:
                open_stars.append(index)
    return changes, left


def _flanks(stars: _Token, text: str) -> tuple[bool, bool]:
    """Whether they can open emphasis, and whether they can close it. In 2*X and */* they cannot."""
    end = stars.start + len(stars.text)
    before, after = text[stars.start - 1] if stars.start else " ", text[end : end + 1] or " "
    if stars.start > 1 and text[stars.start - 2 : stars.start] == "\\n":
        before = " "
    if len(stars.text) > 1:
        return not after.isspace(), not before.isspace()
    can_open = not (after.isspace() or before.isalnum() or after in "/,;)" or before in "/)}")
    return can_open, not (before.isspace() or after.isalnum() or before == "/")
