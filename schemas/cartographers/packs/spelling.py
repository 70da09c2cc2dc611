"""A pack as designers type it, rewritten as its schema has it."""

import re
from collections.abc import Iterator
from typing import Any, cast

from ....formats.readings import Document
from ....rules import Finding, Location, did_you_mean, error, fold, listed, phrase, quoted
from ....rules.cartographers.ambush import MONSTER
from ....rules.cartographers.packs.rule import CONTENTS, EDGE, TERRAINS
from ...codec import entries
from ..ambush_codec import tidy_ambushes, tidy_shape
from ..grids import Alphabet, tidy_grid
from ..map_layout import TERRAIN

_SHAPE = Alphabet(dict.fromkeys("x#", MONSTER), phrase("Use X for a space and . for a gap."))
_COUNTED = (*CONTENTS, EDGE, TERRAINS)
_NAMES = {f"{name}{ending}": name for name in _COUNTED for ending in ("", "s", "es")} | {
    "ruin": "ruins",
    "terrain": TERRAINS,
    "border": EDGE,
}
_GROUPS = {
    **dict.fromkeys(("line", "row-and-column"), "row-or-column"),
    **dict.fromkeys(("tile", "cell"), "space"),
    "group": "cluster",
}
_STACKS = {
    **dict.fromkeys(("farm", "water", "farm-&-water", "farm/water"), "farm-and-water"),
    **{f"{stack}s": stack for stack in ("forest", "village", "space")},
}
_AMOUNTS = {
    r"(?:at least|min|>=|≥) *(\d+)|(\d+) *(?:\+|or more)": r"\1\2+",
    r"(?:at most|max|<=|≤) *(\d+)|(\d+) or (?:fewer|less)": r"0-\1\2",
    r"(\d+) *(?:[-–]|to|\.\.) *(\d+)": r"\1-\2",
    r"(?:exactly|=) *(\d+)": r"\1",
    r"none|no": "0",
}
_SEPARATOR = r"\s*(?:[,;|/\n]|\b{word}\b)\s*"


def tidy_pack(pack: Document) -> Iterator[Finding]:
    for index, card in entries(pack, "scoring_cards"):
        at = ("scoring_cards", index)
        _respell(card, "stack", _STACKS)
        yield from _tidy_rule(card, at)
        for number, rule in entries(card, "plus"):
            yield from _tidy_rule(rule, (*at, "plus", number))
    for index, card in entries(pack, "explore_cards"):
        _tidy_list(card, "terrains")
        for key in ("shape", "coin_shape"):
            yield from tidy_shape(card, ("explore_cards", index, key), _SHAPE)
        yield from _explore_faults(card, index)
    yield from tidy_ambushes(pack, "ambushes")
    for index, one in entries(pack, "maps"):
        _tidy_list(one, "grid", "/")
        yield from tidy_grid(one, ("maps", index, "grid"), TERRAIN)
    _tidy_numbers(pack, "season_times")


def _tidy_rule(rule: Document, at: Location) -> Iterator[Finding]:
    for key in ("each", "per"):
        _respell(rule, key, _GROUPS)
    for key in ("linked_to", "via", "per_touching"):
        _respell(rule, key, _NAMES)
    for key in ("of", "not_touching", "surrounded_by"):
        _tidy_list(rule, key)
    _tidy_numbers(rule, "among")
    _tidy_lines(rule)
    sides = re.fullmatch(r"(\d\d?) *[x×] *\1( *\+)?", str(rule.get("size")).lower())
    if sides and rule.get("each") == "square":
        rule["size"] = f"{int(sides[1]) ** 2}{sides[2] or ''}"
    if "size" in rule:
        rule["size"] = _amount(rule["size"])
    for key in ("with", "touching"):
        if key in rule:
            yield from _tidy_counts(rule, (*at, key))
    yield from tidy_shape(rule, (*at, "shape"), _SHAPE)


def _respell(holder: Document, key: str, spellings: dict[str, str]) -> None:
    if isinstance(word := holder.get(key), str):
        holder[key] = spellings.get(fold(word), word)


def _tidy_list(holder: Document, key: str, separator: str = "") -> None:
    """One text may hold the whole list: "farm or water"."""
    given = [holder[key]] if isinstance(holder.get(key), str) else holder.get(key)
    if isinstance(given, list):
        pattern = separator or _SEPARATOR.format(word="or")
        holder[key] = [
            _NAMES.get(fold(part), part) if isinstance(part, str) and not separator else part
            for one in cast("list[Any]", given)
            for part in (filter(None, re.split(pattern, one)) if isinstance(one, str) else [one])
        ]


def _tidy_numbers(holder: Document, key: str) -> None:
    match holder.get(key):
        case [str(text)] if re.fullmatch(r"\d{1,3}([ ,;]+\d{1,3})+", text):
            holder[key] = [int(number) for number in re.findall(r"\d+", text)]
        case _:
            pass


def _tidy_lines(rule: Document) -> None:
    """Also reads "1-3", and the letters that a map gives its rows."""
    if not isinstance(given := rule.get("among"), list):
        return
    numbers: list[Any] = []
    for one in cast("list[Any]", given):
        for part in re.split(r"\s*[,;]\s*", one) if isinstance(one, str) else [one]:
            if span := re.fullmatch(r"(\d\d?) *[-–] *(\d\d?)", str(part)):
                numbers += range(int(span[1]), int(span[2]) + 1) or [part]
            elif rule.get("each") == "row" and re.fullmatch("[A-Za-z]", str(part)):
                numbers.append(ord(part.upper()) - ord("A") + 1)
            else:
                numbers.append(int(part) if re.fullmatch("[0-9]{1,3}", str(part)) else part)
    rule["among"] = numbers


def _amount(written: Any) -> Any:
    if not isinstance(written, str):
        return written
    text = written.strip().lower()
    for pattern, plain in _AMOUNTS.items():
        if found := re.fullmatch(pattern, text):
            text = found.expand(plain)
            break
    return int(text) if re.fullmatch("[0-9]{1,3}", text) else _NAMES.get(text, text)


def _tidy_counts(rule: Document, at: Location) -> Iterator[Finding]:
    """Also reads "farm", "2+ forests, mountain" and "forest=2+"."""
    key = str(at[-1])
    given: Any = rule[key]
    if isinstance(given, dict):
        rule[key] = {name: _amount(one) for name, one in cast("Document", given).items()}
        return
    texts = cast("list[Any]", given) if isinstance(given, list) else [given]
    separator = _SEPARATOR.format(word="and")
    counts: Document = {}
    for part in (part for text in texts for part in re.split(separator, str(text)) if part):
        words = [word for word in re.split(r"[\s:={}']+", part.lower()) if word]
        name = next((word for word in words if word in _NAMES), None)
        amount = _amount(" ".join(word for word in words if word != name) or "1+")
        is_plain = re.fullmatch(r"\d+(\+|-\d+)?", str(amount)) or amount in CONTENTS
        if name and is_plain and _NAMES[name] not in counts:
            counts[_NAMES[name]] = amount
            continue
        guess = "" if name else did_you_mean(part, _COUNTED)
        message = phrase("{words} cannot be counted{guess}", words=quoted(part), guess=guess)
        hint = phrase(
            'Name each terrain once, with how many, as in "forest 2+, mountain 1+". All of them '
            'must be met; for one or the other, add a rule under "plus". You can count {names}.',
            names=listed(_COUNTED, most=20),
        )
        yield error("unknown-value", message, at, hint)
    rule[key] = {name: counts[name] for name in _COUNTED if name in counts}


def _explore_faults(card: Document, index: int) -> Iterator[Finding]:
    """The model takes any card without a shape for ruins, so this is told beforehand."""
    at, name = ("explore_cards", index), quoted(card.get("name", "?"))
    has_shape = "shape" in card or "coin_shape" in card
    if card.get("ruins") is True:
        if has_shape or card.get("terrains"):
            message = phrase("{name} is a ruins card, which has no shape or terrain", name=name)
            yield error(
                "explore-card", message, (*at, "ruins"), phrase("Leave out one or the other.")
            )
        return
    hint = phrase('An explore card needs "time", "terrains" and "shape", or else "ruins: true".')
    needs = {"time": "time" in card, "terrains": card.get("terrains"), "shape": has_shape}
    for key in (key for key, is_met in needs.items() if not is_met):
        message = phrase("{name} has no {key}", name=name, key=quoted(key))
        yield error("explore-card", message, (*at, key), hint)
