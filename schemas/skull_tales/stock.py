"""Puts all but the story of a generated adventure into another language.

The document stays English, whatever the page. So its sentences are recognised here by the lore
that they were written from, and a sentence that a fan has rewritten stays as it is.
"""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from ...rules import listed
from ...rules.phrases import Translator, retold
from ...rules.skull_tales.adventure import Adventure, Cell, Chart, Condition, Effects, Row
from ...rules.skull_tales.lore import Beat, Lore
from .lore import shipped_lore

_SENTENCE_END = re.compile(r"(?<=[.?]) ")
_SLOT = re.compile(r"\{(\w+)[^}]*\}")
_NAME = r"(?:the )?[A-Z][\w'-]*(?: [A-Z][\w'-]*)*"
_SQUADS = rf"(?:[0-9]+ )?{_NAME}(?:(?:, | and )[0-9]+ {_NAME})*"
_FIELDS = {
    "to": "code", "easy": "roll", "hard": "roll", "bonus": "goal", "villain_goal": "goal",
    "end": "tile", "boat": "tile", "shore": "tile", "patrol": "enemies", "straggler": "enemies",
    "guard": "enemies", "leader": "name", "villain": "name", "friend": "name", "prize": "name",
}  # fmt: skip
"""What a translator sees in place of the lore's slots, so that like sentences are one message."""
_SHAPES = {
    "code": "[0-9]+", "roll": "[0-9]", "goal": "[0-9]+", "tile": "[a-z][0-9]+", "party": "[0-9-]+",
    "goals": "[0-9]+(?:(?:, | and )[0-9]+)*", "enemies": _SQUADS, "deed": ".+",
}  # fmt: skip
_LISTS = ("enemies", "goals")


class _Stock(NamedTuple):
    message: str
    pattern: re.Pattern[str]


def stock_messages() -> list[str]:
    sentences = (part for text in _texts(shipped_lore()) for part in _SENTENCE_END.split(text))
    worded = (text for text in sentences if re.search("[A-Za-z]", _SLOT.sub("", text)))
    return list(dict.fromkeys(map(_message, worded)))


def _texts(lore: Lore) -> Iterator[str]:
    ways = [way for dilemma in (*lore.dilemmas, *lore.verdicts) for way in dilemma.ways]
    beats: list[Beat] = [*lore.scenes, *lore.omens, lore.arrival, lore.escape]
    beats += [beat for way in ways for beat in (way.now, way.later) if beat]
    for plot in lore.plots.values():
        beats += plot.beats
        yield from (plot.objective, *(goal.name for goal in plot.goals))
    for opening in lore.openings.values():
        beats.append(opening.beat)
        yield opening.characters
    for beat in beats:
        yield from map(str.strip, beat.text.split("{leader_is}"))
        yield beat.when if beat.when[:1].isupper() else ""
        yield from (row.partition(" | ")[2] for row in beat.effects.get("rolls", ()))
    for named in (*lore.caches, *lore.twists, lore.ways_and_means):
        yield from (named.name, named.text)
    yield from (*lore.lines.values(), *lore.lessons, *(way.deed for way in ways))
    yield from (villain.ability for villain in lore.villains)


def _message(sentence: str) -> str:
    sentence = re.sub(r"(?<=Goal )[0-9]\b", "{goal}", sentence)
    sentence = re.sub(r"(?<=Goals )[0-9](?:(?:, | and )[0-9])+", "{goals}", sentence)
    used: list[str] = []

    def field(slot: re.Match[str]) -> str:
        name = _FIELDS.get(slot[1], slot[1])
        used.append(name)
        return f"{{{name}{used.count(name) if name in used[:-1] else ''}}}"

    return _SLOT.sub(field, sentence)


@cache
def _stock() -> list[_Stock]:
    def pattern(message: str) -> re.Pattern[str]:
        words, *rest = _SLOT.split(message)
        parts = [re.escape(words)]
        for field, words in zip(rest[::2], rest[1::2], strict=True):
            parts += [f"(?P<{field}>{_SHAPES.get(field.rstrip('23'), _NAME)})", re.escape(words)]
        return re.compile("".join(parts))

    return [_Stock(message, pattern(message)) for message in stock_messages()]


class _Teller(NamedTuple):
    language: Translator

    def text(self, text: str) -> str:
        return " ".join(map(self._sentence, _SENTENCE_END.split(text)))

    def _sentence(self, sentence: str) -> str:
        for message, pattern in _stock():
            if match := pattern.fullmatch(sentence):
                values = {name: self._value(name, said) for name, said in match.groupdict().items()}
                told = self.language.singular(message).format_map(values)
                return told[:1].upper() + told[1:] if sentence[:1].isupper() else told
        return self._list(sentence) if re.fullmatch(f"(?=[0-9]){_SQUADS}", sentence) else sentence

    def _value(self, name: str, words: str) -> str:
        if name == "deed":
            return self._sentence(words)
        return self._list(words) if name in _LISTS else words

    def _list(self, words: str) -> str:
        return retold(listed(re.split(", | and ", words)), self.language)

    def condition(self, when: Condition) -> Condition:
        return when if when.form else when._replace(words=self.text(when.words))

    def cell(self, cell: Cell) -> Cell:
        return cell._replace(text=self.text(cell.text))

    def chart(self, chart: Chart) -> Chart:
        return chart._replace(rows=tuple(map(self._row, chart.rows)))

    def _row(self, row: Row) -> Row:
        effects = row.effects and self.effects(row.effects)
        return row._replace(cells=tuple(map(self.cell, row.cells)), effects=effects)

    def effects(self, effects: Effects) -> Effects:
        return effects._replace(
            rolls=effects.rolls and self.chart(effects.rolls),
            enemies=effects.enemies and self.cell(effects.enemies),
            loot=tuple(one._replace(words=self.text(one.words)) for one in effects.loot),
        )


def translated(adventure: Adventure, language: Translator) -> Adventure:
    """Only a generated adventure names its plot. Any other comes back as it is."""
    if not adventure.plot:
        return adventure
    tell = _Teller(language)
    text = tell.text
    names = {goal.name for goal in adventure.goals}
    return adventure._replace(
        objective=text(adventure.objective),
        voyage=text(adventure.voyage),
        start=adventure.start._replace(characters=text(adventure.start.characters)),
        goals=tuple(goal._replace(name=text(goal.name)) for goal in adventure.goals),
        narrative=tuple(row._replace(when=tell.condition(row.when)) for row in adventure.narrative),
        success=tuple(row._replace(when=tell.condition(row.when)) for row in adventure.success),
        enemy_charts=tuple(c._replace(chart=tell.chart(c.chart)) for c in adventure.enemy_charts),
        rules=tuple(r._replace(name=text(r.name), text=text(r.text)) for r in adventure.rules),
        moments=tuple(
            moment._replace(
                title=text(moment.title) if moment.title in names else moment.title,
                text=text(moment.text),
                effects=tell.effects(moment.effects),
            )
            for moment in adventure.moments
        ),
        own_enemies=tuple(
            enemy._replace(text=text(enemy.text), abilities=tuple(map(text, enemy.abilities)))
            for enemy in adventure.own_enemies
        ),
    )
