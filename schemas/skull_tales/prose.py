"""What an author's own sentences say: the codes that they send to, and the effects they tell of."""

import re
from collections.abc import Collection, Iterator

from ...rules import Location, fold
from ...rules.skull_tales.adventure import Mention
from ...rules.skull_tales.enemies import NUMBER_WORDS, Squad, enemy_key

_MARKUP = re.compile(r"\*+|</?[bi]>", re.IGNORECASE)
_LEAD = r"\b(?:reads?|moments?|NM|(?:go|turn)\s+to)\s+"
_OTHER_LEAD = (
    r"(?:\b(?:see|entry|section|paragraph|passage|code|(?:continue|proceed)\s+(?:at|to|with))\s+"
    r"|[§#]\s*)"
)
_CODE = re.compile(rf"(?:({_LEAD})[§#]?|{_OTHER_LEAD})([0-9]{{1,9}})\b", re.IGNORECASE)
_NEXT_CODE = re.compile(r"(?:\s*,\s*(?:or |and )?|\s+(?:or|and|and then)\s+)([0-9]{1,9})\b", re.I)
_A_MEASURE = re.compile(
    r"\s*(?:[°%]|[-–][0-9]|(?:more |other |Search |Gear |Action )?(?:spaces?|cards?|tiles?|tokens?"
    r"|degrees|coins?|fame|wounds?|points?|rounds?|turns?|times|dice|lines?|pages?|o.clock)\b)",
    re.IGNORECASE,
)
_CLAUSE_ENDS = re.compile(
    r"\s*(?:$|[.,;:!?)\]|]|(?:if|or|and|when|unless|instead|now|next|otherwise|aloud)\b)", re.I
)
_BOOK_LENGTH = 4
_COUNT = rf"[0-9]{{1,3}}|{'|'.join(NUMBER_WORDS)}"
_TILE = r"[a-z][0-9]{1,3}"
_TILES = rf"({_TILE}(?:(?:, ?| and | ){_TILE}){{0,20}})\b"
_HARDER = re.compile(
    r"\b(?:(?:increas|rais)\w* (?:the )?difficulty|difficulty (?:\+ ?(?=[0-9])|increases|rises"
    rf"|goes up))(?! (?:of|for|on) )(?:(?: by )?({_COUNT})\b)?",
    re.IGNORECASE,
)
_PATTERNS = {
    "gives": r"\b(?:gains?|takes?|receives?|gets?|earns?|picks? up) goal ([0-9]{1,2})\b",
    "places": rf"\b(?:place|lay|add|put)(?: down| out)? tiles? {_TILES}",
    "adds": rf"\b(?:put|add|shuffle|place) (?:(?:tile )?tokens?|TT) {_TILES}[^.]{{0,30}}?"
    r"\b(?:pile|supply)",
    "opens": r"\bdraw (?:\w+ ){0,3}?from the ([\w -]{1,30}?) (?:pile|supply)",
    "flag": r"\b(?:advances? the (?:pirate )?flag|flag advances)()",
    "ends": r"\b(?:the adventure (?:ends|is won|is over)|you win the adventure)()",
}
_PLACING = re.compile(r"\b(?:place|put|spawn|summon)s? [^.;:!?]{1,200}", re.IGNORECASE)
_SQUAD = re.compile(rf"\b({_COUNT}) (?=((?:[\w'’-]+ ?){{1,4}}))", re.IGNORECASE)
_NAMED_TILE = re.compile(rf"\b(?:tiles?|tokens?|TT) ({_TILE})\b", re.IGNORECASE)
_DENIAL = re.compile(r"(?:\bnot|n['’]t|\bnever|\bcannot|\bwhen(?:ever)?|\bif|\buntil)(?: \w+)? $")


def plain(text: str) -> str:
    return " ".join(_MARKUP.sub("", text).split())


class Codes:
    """Finds codes of any length. A number that may be something else needs better evidence."""

    def __init__(self, known: Collection[int] = ()) -> None:
        self._known = set(known)
        self._lengths = {len(str(code)) for code in known} - {1}

    def within(self, text: str) -> tuple[int, ...]:
        text, found = plain(text), list[int]()
        for match in _CODE.finditer(text):
            lead, digits = match.groups()
            is_usual = len(digits) == _BOOK_LENGTH or (
                len(digits) in self._lengths and _CLAUSE_ENDS.match(text, match.end())
            )
            is_sure = lead or len(digits) > 1
            if (lead and is_usual) or (is_sure and self._is_known(digits, text, match.end())):
                found.append(int(digits))
                while (match := _NEXT_CODE.match(text, match.end())) and self._is_known(
                    match[1], text, match.end()
                ):
                    found.append(int(match[1]))
        return tuple(found)

    def _is_known(self, digits: str, text: str, end: int) -> bool:
        return int(digits) in self._known and not _A_MEASURE.match(text, end)


def stated(pattern: re.Pattern[str] | str, text: str) -> Iterator[re.Match[str]]:
    """The matches that are neither denied nor a mere condition."""
    matches = re.finditer(pattern, text, re.I if isinstance(pattern, str) else 0)
    return (m for m in matches if not _DENIAL.search(text[: m.start()][-30:].lower()))


def mentions(text: str, at: Location, enemies: Collection[str]) -> Iterator[Mention]:
    """`enemies` holds the `enemy_key` of each that can be meant."""
    text = plain(text)
    for match in stated(_HARDER, text):
        yield Mention("harder", match[0], at, (str(_number(match[1] or "1")),))
    for key, pattern in _PATTERNS.items():
        for match in stated(pattern, text):
            names = re.findall(_TILE, match[1].lower()) if key in ("places", "adds") else ()
            yield Mention(key, match[0], at, tuple(names) or (fold(match[1]),))
    for match in stated(_PLACING, text):
        if squads := tuple(_squads(match[0], enemies)):
            yield Mention("enemies", match[0], at, squads=squads)
    for match in _NAMED_TILE.finditer(text):
        yield Mention("tile", match[0], at, (match[1].lower(),))


def _number(word: str) -> int:
    return int(word) if word.isdigit() else NUMBER_WORDS.get(word.casefold(), 1)


def _squads(clause: str, enemies: Collection[str]) -> Iterator[Squad]:
    for number, rest in _SQUAD.findall(clause):
        words = rest.split()
        names = (" ".join(words[:length]) for length in range(len(words), 0, -1))
        if name := next((name for name in names if enemy_key(name) in enemies), None):
            yield Squad(name, _number(number))
