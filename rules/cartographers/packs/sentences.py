"""A rule in words. Its parts are joined by prepositions alone, so that they translate."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ... import in_a_row, listed, msg, phrase, phrase_n
from ..spaces import Space, shape_rows, span_of
from .rule import EDGE, JOINED, NONE, TERRAINS, Amount, Counts, Rule


class _Noun(NamedTuple):
    bare: str
    one: str
    many: str
    cluster: str = ""


_NOUNS = {
    "forest": _Noun(msg("forest"), msg("a forest"), msg("forests"), msg("forest cluster")),
    "village": _Noun(msg("village"), msg("a village"), msg("villages"), msg("village cluster")),
    "farm": _Noun(msg("farm"), msg("a farm"), msg("farms"), msg("farm cluster")),
    "water": _Noun(msg("water space"), msg("water"), msg("water spaces"), msg("water cluster")),
    "monster": _Noun(msg("monster"), msg("a monster"), msg("monsters"), msg("monster cluster")),
    "hero": _Noun(msg("hero"), msg("a hero"), msg("heroes")),
    "mountain": _Noun(msg("mountain"), msg("a mountain"), msg("mountains")),
    "ruins": _Noun(msg("ruins space"), msg("ruins"), msg("ruins spaces")),
    "wasteland": _Noun(msg("wasteland space"), msg("wasteland"), msg("wasteland spaces")),
    "destroyed": _Noun(msg("destroyed space"), msg("a destroyed space"), msg("destroyed spaces")),
    "empty": _Noun(msg("empty space"), msg("an empty space"), msg("empty spaces")),
    "filled": _Noun(msg("filled space"), msg("a filled space"), msg("filled spaces")),
    EDGE: _Noun(msg("edge space"), msg("the map’s edge"), msg("edge spaces")),
    TERRAINS: _Noun(msg("terrain"), msg("any terrain"), msg("different terrains")),
    "space": _Noun(msg("space"), msg("a space"), msg("spaces")),
}
_GROUPS = {
    "space": msg("space"),
    "cluster": msg("cluster"),
    "row": msg("row"),
    "column": msg("column"),
    "row-or-column": msg("row and column"),
    "diagonal": msg("diagonal from left edge to bottom edge"),
    "square": msg("square"),
    "horizontal-run": msg("horizontal run"),
    "vertical-run": msg("vertical run"),
}
_FILLED = {
    "row": msg("filled row"),
    "column": msg("filled column"),
    "row-or-column": msg("filled row or column"),
    "diagonal": msg("filled diagonal from left edge to bottom edge"),
    "square": msg("filled square"),
}
# Translators: {group} is a noun without an article, such as "farm cluster beside water".
_ONCE = {
    "": msg("{points} per {group}."),
    "largest": msg("{points} for the largest {group}."),
    "second-largest": msg("{points} for the second largest {group}."),
    "smallest": msg("{points} for the smallest {group}."),
    "best": msg("{points} for the best {group}."),
}
# Translators: {unit} is a noun without an article, such as "space" or "row".
_PER = {
    "": msg("{points} per {unit} of each {group}."),
    "largest": msg("{points} per {unit} of the largest {group}."),
    "second-largest": msg("{points} per {unit} of the second largest {group}."),
    "smallest": msg("{points} per {unit} of the smallest {group}."),
    "best": msg("{points} per {unit} of the best {group}."),
}
_PER_TOUCHING = {
    "": msg("{points} per {unit} beside each {group}."),
    "largest": msg("{points} per {unit} beside the largest {group}."),
    "second-largest": msg("{points} per {unit} beside the second largest {group}."),
    "smallest": msg("{points} per {unit} beside the smallest {group}."),
    "best": msg("{points} per {unit} beside the best {group}."),
}


def sentence_of(rules: Sequence[Rule], between: str = " ") -> str:
    return in_a_row(map(_sentence, rules), between)


def _sentence(rule: Rule) -> str:
    earned = abs(rule.points)
    if rule.points < 0:
        points = phrase_n("−{n} point", "−{n} points", earned)
    else:
        points = phrase_n("{n} point", "{n} points", earned)
    noun = _group(rule)
    if rule.size and rule.each in JOINED and len(rule.of) == 1 and not _is_named(rule):
        spaces = _figure(rule.of[0], rule.size)
        noun = phrase("{group} of {spaces}", group=phrase(_GROUPS[rule.each]), spaces=spaces)
        rule = rule._replace(size=None)
    clauses = list(_clauses(rule))
    group = in_a_row([noun, in_a_row(clauses, ", ")] if clauses else [noun])
    if rule.per_touching:
        unit = phrase(_NOUNS[rule.per_touching].bare)
        return phrase(_PER_TOUCHING[rule.only], points=points, unit=unit, group=group)
    if rule.per:
        return phrase(_PER[rule.only], points=points, unit=phrase(_GROUPS[rule.per]), group=group)
    return phrase(_ONCE[rule.only], points=points, group=group)


def _is_named(rule: Rule) -> bool:
    """It has a word of its own, such as "farm cluster"."""
    return rule.each == "cluster" and all(_NOUNS[name].cluster for name in rule.of)


def _group(rule: Rule) -> str:
    nouns = [_NOUNS[name] for name in rule.of]
    noun = phrase(_GROUPS[rule.each])
    if not nouns:
        return noun
    if rule.each == "space":
        return listed((phrase(one.bare) for one in nouns), "or")
    if _is_named(rule):
        return listed((phrase(one.cluster) for one in nouns), "or")
    if rule.of == ("filled",) and rule.each in _FILLED:
        return phrase(_FILLED[rule.each])
    spaces = listed((phrase(one.many) for one in nouns), "or")
    if rule.each in (*JOINED, "square"):
        return phrase("{group} of {spaces}", group=noun, spaces=spaces)
    return phrase("{group} of nothing but {spaces}", group=noun, spaces=spaces)


def _clauses(rule: Rule) -> Iterator[str]:
    if rule.among:
        yield phrase("among numbers {numbers}", numbers=listed(rule.among, most=26))
    if rule.size:
        yield phrase("of {spaces}", spaces=_figure("space", rule.size))
    if rule.shape:
        yield _holding(rule.shape)
    some, none = _parted(rule.having)
    if rule.each == "space" and rule.having == (("ruins", Amount()),):
        yield phrase("on ruins")
    elif some:
        yield phrase("with {things}", things=some)
    if none:
        yield phrase("without {things}", things=none)
    some, none = _parted(rule.touching)
    if rule.touching == ((EDGE, Amount()),):
        yield phrase("on the map’s edge")
    elif some:
        yield phrase("beside {things}", things=some)
    if none:
        yield phrase("not beside {things}", things=none)
    if rule.surrounded_by:
        things = [*(phrase(_NOUNS[name].many) for name in rule.surrounded_by), phrase("the edge")]
        yield phrase("surrounded by {things}", things=listed(things, "or"))
    if rule.via and rule.linked_to:
        via, goal = phrase(_NOUNS[rule.via].many), phrase(_NOUNS[rule.linked_to].one)
        if rule.of == (rule.linked_to,):
            yield phrase("linked by {spaces} to another", spaces=via)
        else:
            yield phrase("linked by {spaces} to {goal}", spaces=via, goal=goal)


def _parted(counts: Counts) -> tuple[str, str]:
    """What is asked for, and what is forbidden."""
    some = [_counted(name, amount) for name, amount in counts if amount != NONE]
    none = [phrase(_NOUNS[name].one) for name, amount in counts if amount == NONE]
    return listed(some), listed(none, "or")


def _counted(name: str, amount: Amount) -> str:
    if amount.same_as:
        these, those = phrase(_NOUNS[name].many), phrase(_NOUNS[amount.same_as].many)
        return phrase("as many {these} as {those}", these=these, those=those)
    return phrase(_NOUNS[name].one) if amount == Amount() else _figure(name, amount)


def _figure(name: str, amount: Amount) -> str:
    least, most, _ = amount
    noun = phrase(_NOUNS[name].bare if most == 1 else _NOUNS[name].many)
    if most is None:
        return phrase("{least} or more {spaces}", least=least, spaces=noun)
    if least == most:
        return phrase("exactly {most} {spaces}", most=most, spaces=noun)
    if least == 0:
        return phrase("at most {most} {spaces}", most=most, spaces=noun)
    return phrase("{least} to {most} {spaces}", least=least, most=most, spaces=noun)


def _holding(shape: Sequence[Space]) -> str:
    columns, rows = span_of(shape)
    if rows * columns != len(shape):
        return phrase(
            "holding the shape {shape}", shape="/".join(shape_rows(shape)).replace(".", "·")
        )
    if min(rows, columns) == 1:
        return phrase("holding a straight line of {n}", n=len(shape))
    return phrase("holding a {columns} × {rows} block", columns=columns, rows=rows)
