"""The short phrases that an adventure is written in: tiles, rolls, enemies and triggers."""

import re
import sys
from collections.abc import Collection

from ...rules import Finding, Location, error, fold, listed, phrase, quoted
from ...rules.skull_tales.adventure import Cell, Column, Condition
from ...rules.skull_tales.enemies import BOOK_NAMES, NUMBER_WORDS, Squad, enemy_key
from ...rules.skull_tales.tiles import FAMILIES, TERRAIN_OF, TILES
from .prose import Codes, plain

WORD = r"[^\s,|]+"
"""What a location counts when it goes on into a phrase."""
DASH = r"\s*(?:[-–—]|\.\.|\bto\b)\s*"
_TILE_RUN = re.compile(rf"([a-z])(\d{{1,3}})(?:{DASH}([a-z]?)(\d{{1,3}}))?(?![^\s,;&])|[^\s,;&]+")
_TILE_LIKE = re.compile(r"[a-z][0-9]{1,3}\b", re.IGNORECASE)
# "Door C1" names no tile, but "Tile C1" and a plain "c1" do.
_MENTION = re.compile(
    r"\b(?i:(?:tiles?|tokens?|TT|on) ([a-z][0-9]{1,3}))\b|\b([ictvsgpm][0-9]{1,2})\b"
)
_FILLER = {"and", "the", "tile", "tiles", "token", "tokens", "tt"}
_NUMBER_RUN = re.compile(rf"\b([0-9]{{1,2}})(?:{DASH}([0-9]{{1,2}}))?\b")
_SQUAD = re.compile(rf"(?:([0-9]{{1,4}})\s*(?:[x×]\s)?|({'|'.join(NUMBER_WORDS)})\s)?\s*(.+)", re.I)
_FLAG = re.compile(r"\bflag ?\+ ?([0-9]{1,2})\b", re.I)
_NO_ENEMY = re.compile(r"(nothing|none|no enem|(advance )?(the )?(pirate )?flag\b|[-–—]$)", re.I)
_GOALS = re.compile(r"\bgoals?\s+((?:[0-9]{1,2}\b(?:[\s,&–-]|and\b|or\b|to\b)*)+)", re.I)
_ONE_GOAL = re.compile(r"\bgoal\s+([0-9]{1,2})\b", re.IGNORECASE)
_BRACKETS = re.compile(r"\([^()]*\)")
_DIFFICULTY = re.compile(rf"(?:difficulty\s*)?([0-9]{{1,2}})(?:(\+)|{DASH}([0-9]{{1,2}}))?", re.I)
_TILE_HINT = phrase(
    "The tiles are {tiles}.", tiles=listed(f"{a}1-{a}{last}" for a, last in FAMILIES.values())
)
_PLAIN_CONDITIONS = ("start", "success", "advance", "completed", "others-completed", "failed")
_TILE_CONDITIONS = ("explore", "enter", "search", "reveal")
_LACKING = re.compile(r"\b(?:without|not?|unless|before|fail\w*|los[et]\w*)\b|n['’]t", re.I)


def word_at(text: str, offset: int, at: Location) -> Location:
    """The location of the word that starts at this offset."""
    return (*at, len(re.findall(WORD, text[:offset])))


def numbers_in(text: str) -> tuple[int, ...] | None:
    """From "6-4" or "12, 14 and 16", as written. None if there is anything else in the text."""
    text = text.lower()
    if not re.fullmatch(r"(?:[\s,&/]|and|or)*", _NUMBER_RUN.sub("", text)):
        return None
    numbers: list[int] = []
    for first, last in _NUMBER_RUN.findall(text):
        start, end = int(first), int(last or first)
        numbers += range(start, end + 1) if start <= end else range(start, end - 1, -1)
    return tuple(dict.fromkeys(numbers))


def rolls_in(label: str, faces: range) -> tuple[int, ...]:
    """From "6-4", or from "4+" for that result and all above it."""
    if least := re.fullmatch(r"([0-9]{1,2})\s*\+", label):
        return (int(least[1]), *(face for face in faces if face > int(least[1])))
    return numbers_in(label) or ()


def goals_in(text: str) -> tuple[int, ...]:
    """Only the number right after the word, since prose goes on as in "Goal 2 and 10 Coins"."""
    return tuple(int(number) for number in _ONE_GOAL.findall(plain(text)))


class Notation:
    """Reads phrases, and keeps what was wrong with them."""

    def __init__(self, codes: Collection[int] = ()) -> None:
        self.codes = Codes(codes)
        self.findings: list[Finding] = []

    def tiles(self, text: str, at: Location, start: int = 0, end: int | None = None) -> list[str]:
        """From "i1-i9 except i6, i7", which stands in the text between `start` and `end`."""
        tiles: list[str] = []
        excepting = False
        for match in _TILE_RUN.finditer(text.lower(), start, len(text) if end is None else end):
            excepting |= match[0] == "except"
            if match[0] == "except" or match[0] in _FILLER:
                continue
            here = word_at(text, match.start(), at)
            ends = [match[0]]
            if match[1]:
                ends = [match[1] + match[2], (match[3] or match[1]) + (match[4] or match[2])]
            if unknown := [name for name in ends if name not in TERRAIN_OF]:
                self._unknown_tile(unknown[0], here)
            elif ends[0][0] != ends[1][0]:
                message = phrase(
                    "{words} runs from one family of tiles into another", words=quoted(match[0])
                )
                self.findings.append(error("unknown-tile", message, here, _TILE_HINT))
            else:
                first, last = sorted(map(TILES.index, ends))
                run = TILES[first : last + 1]
                tiles = [t for t in tiles if t not in run] if excepting else [*tiles, *run]
        return tiles

    def mentioned_tiles(self, text: str, at: Location) -> tuple[str, ...]:
        """Those that free text happens to name."""
        names = ["".join(groups).lower() for groups in _MENTION.findall(text)]
        for name in (name for name in names if name not in TERRAIN_OF):
            self._unknown_tile(name, at)
        return tuple(name for name in names if name in TERRAIN_OF)

    def _unknown_tile(self, name: str, at: Location) -> None:
        self.findings.append(
            error(
                "unknown-tile", phrase("there is no tile {name}", name=quoted(name)), at, _TILE_HINT
            )
        )

    def enemies(self, text: str, at: Location) -> Cell:
        """From "flag +1 and 2 Drowned Ones on v2 (wounded)"."""
        bare = _BRACKETS.sub("", text)
        tiles, flag = self.mentioned_tiles(bare, at), sum(map(int, _FLAG.findall(bare)))
        return Cell(text, at, _squads(text, self.codes), tiles, self.codes.within(text), flag)

    def remark(self, text: str, at: Location) -> Cell:
        """Free text, in which the book's enemies are still recognised."""
        known = (
            squad for squad in _squads(text, self.codes) if enemy_key(squad.name) in BOOK_NAMES
        )
        return Cell(text, at, tuple(known), codes=self.codes.within(text))

    def column(self, label: str, at: Location) -> Column:
        if span := _DIFFICULTY.fullmatch(label):
            first, last = sorted((int(span[1]), int(span[3] or span[1])))
            levels = range(first, sys.maxsize if span[2] else last + 1)
            return Column(f"Difficulty {label[span.start(1) :]}", at, levels)
        terrains = tuple(word for word in re.findall(r"\w+", label.lower()) if word in FAMILIES)
        if _TILE_LIKE.match(label) and not terrains:
            return Column(label, at, tiles=tuple(self.tiles(label, at)))
        tiles = self.mentioned_tiles(label, at)
        return Column(label[:1].upper() + label[1:], at, tiles=tiles, terrains=terrains)

    def condition(self, text: str, at: Location) -> Condition:
        """A short form, or free text, of which whatever it names is noted."""
        if fold(text) in _PLAIN_CONDITIONS:
            return Condition(text, at, fold(text))
        verb, _, rest = text.lower().partition(" ")
        if verb in _TILE_CONDITIONS and _TILE_LIKE.fullmatch(rest.strip()):
            named = self.mentioned_tiles(f"tile {rest.strip()}", at)
            tiles, tokens = ((), named) if verb == "reveal" else (named, ())
            return Condition(text, at, verb if named else "", tiles, tokens)
        if verb == "recorded" and rest.strip():
            return Condition(text, at, verb, watchword=text.partition(" ")[2].strip())
        if verb == "empty" and rest:
            return Condition(text, at, verb, pile=fold(rest))
        if verb in ("goal", "goals") and " or " not in rest and (goals := numbers_in(rest)):
            return Condition(text, at, "goals", goals=goals)
        if verb == "difficulty" and (levels := numbers_in(rest)):
            return Condition(text, at, verb, difficulty=levels[0])
        named = self.mentioned_tiles(text, at)
        are_tokens = re.search(r"\b(tokens?|TT|reveal\w*)\s+[a-z][0-9]", text, re.IGNORECASE)
        runs = (numbers_in(re.sub(r"\D+$", "", run)) or () for run in _GOALS.findall(plain(text)))
        goals = tuple(goal for run in runs for goal in run)
        choices = tuple((goal,) for goal in goals) if " or " in text.lower() else (goals,)
        return Condition(
            text,
            at,
            tiles=() if are_tokens else named,
            tokens=named if are_tokens else (),
            goals=goals,
            goal_choices=() if _LACKING.search(text) else choices,
            codes=self.codes.within(text),
        )


def _squads(text: str, codes: Codes) -> tuple[Squad, ...]:
    squads: list[Squad] = []
    bare = _BRACKETS.sub("", plain(text))
    for part in re.split(r",|;|&| and | \+ ", re.sub(r"(?i)(flag) ?\+ ?", r"\1 ", bare)):
        part = re.sub(r"(?i)^place | on .*", "", part.strip())
        if (match := _SQUAD.fullmatch(part)) and not (_NO_ENEMY.match(part) or codes.within(part)):
            name = match[3].strip()
            size = int(match[1]) if match[1] else NUMBER_WORDS.get((match[2] or "").lower())
            squads.append(Squad(name, 1 if size is None and not name.endswith("s") else size))
    return tuple(squads)
