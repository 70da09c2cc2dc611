"""From an adventure's document to its model."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any, cast

from ...formats.readings import Document
from ...rules import Location, error, fold, listed, phrase, quoted
from ...rules.skull_tales.adventure import (
    ENEMY_VALUES,
    ROLLED,
    Adventure,
    Artwork,
    BoardEvent,
    Cell,
    Chapter,
    Chart,
    Column,
    Effects,
    EnemyChart,
    Goal,
    Loot,
    Moment,
    Outcome,
    OwnEnemy,
    Row,
    SpecialRule,
    Start,
    Trigger,
)
from ...rules.skull_tales.enemies import BOOK_NAMES, enemy_key
from .loot import loot_in, parts, told_loot
from .notation import Notation, goals_in, rolls_in, word_at
from .prose import mentions
from .steps import FIRST_PILE, read_step

_FACES = {"1d6": range(1, 7), "2d6": range(2, 13)}
CellReader = Callable[[str, Location], Cell]


def adventure_model(document: Document) -> Adventure:
    return _Reader(document).adventure()


def _as_tuple(value: Any) -> tuple[Any, ...]:
    """A key that takes one value or a list of them."""
    return tuple(cast("list[Any]", value)) if isinstance(value, list) else (value,)


def _numbers(entry: Document, key: str) -> tuple[int, ...]:
    return tuple(dict.fromkeys(_as_tuple(entry.get(key, []))))


def _prose(entry: Document, at: Location) -> Iterator[tuple[str, Location]]:
    """The free text of a moment, an event or a rule, which may name codes and goals."""
    for key in ("story", "text", "also", "rolls"):
        value = entry.get(key, [])
        for index, text in enumerate(_as_tuple(value)):
            yield text, (*at, key, index) if isinstance(value, list) else (*at, key)


def _lost_enemy(entry: Document) -> str:
    name = entry.get("lost_enemy", "")
    return ROLLED if fold(name) == ROLLED else name


def artwork(entry: Document | None) -> Artwork | None:
    if not entry or not entry.get("art"):
        return None
    return Artwork(*(entry.get(key, "") for key in ("art", "focus", "artist", "caption")))


def _own_enemy(entry: Document) -> OwnEnemy:
    return OwnEnemy(
        name=entry["name"],
        figure=entry.get("figure", ""),
        nature=entry.get("nature", ""),
        behaviors=tuple(entry.get("behavior", ())),
        threat=entry.get("threat"),
        values={key: str(entry[key]) for key in ENEMY_VALUES if key in entry},
        text=entry.get("text", ""),
        abilities=tuple(entry.get("abilities", ())),
        flavor=entry.get("flavor", ""),
        art=artwork(entry),
    )


class _Reader(Notation):
    def __init__(self, document: Document) -> None:
        super().__init__([moment["code"] for moment in document.get("moments", ())])
        self._own_enemies = tuple(map(_own_enemy, document.get("own_enemies", ())))
        names = [*document.get("enemies", ()), *document.get("secret_enemies", ())]
        names += [enemy.name for enemy in self._own_enemies]
        self._enemies = {*BOOK_NAMES, *map(enemy_key, names)}
        self._document = document
        written = enumerate(document.get("pile", ()))
        self._steps = tuple(filter(None, (read_step(s, ("pile", n), self) for n, s in written)))
        self._first_pile = next((step.pile for step in self._steps if step.pile), FIRST_PILE)

    def adventure(self) -> Adventure:
        document = self._document
        book, campaign = document.get("book"), document.get("campaign")
        return Adventure(
            name=document.get("name", ""),
            book=Chapter(book["campaign"], book["chapter"]) if book else None,
            premise=document.get("premise", ""),
            objective=document.get("objective", ""),
            voyage=document.get("voyage", ""),
            terrain=tuple(document["terrain"]),
            flag=document["flag"],
            enemies=tuple(document.get("enemies", ())),
            lost_enemy=_lost_enemy(document),
            miniatures=document.get("miniatures", {}),
            goals=tuple(self._each("goals", self._goal)),
            start=self._start(document["start"]),
            steps=self._steps,
            board=tuple(self._each("board", self._event)),
            enemy_charts=tuple(self._each("enemy_charts", self._enemy_chart)),
            charts=tuple(self._each("charts", self._other_chart)),
            narrative=tuple(self._each("narrative", self._trigger)),
            moments=tuple(self._each("moments", self._moment)),
            success=tuple(self._each("success", self._outcome)),
            rules=tuple(self._each("rules", self._rule)),
            known_slips=tuple(document.get("known_slips", ())),
            misread=tuple(self.findings),
            plot=document.get("plot", ""),
            campaign=Chapter(
                campaign.get("name", ""), campaign["chapter"], campaign.get("chapters", 0)
            )
            if campaign
            else None,
            own_enemies=self._own_enemies,
            cover=artwork(document.get("cover")),
            pictures=tuple(filter(None, map(artwork, document.get("pictures", ())))),
            icons=document.get("icons", {}),
            secret_enemies=tuple(document.get("secret_enemies", ())),
        )

    def _each(self, key: str, read: Callable[[Document, Location], Any]) -> Iterator[Any]:
        return (read(entry, (key, n)) for n, entry in enumerate(self._document.get(key, ())))

    def _tiles(self, entry: Document, key: str, at: Location) -> tuple[str, ...]:
        value = entry.get(key, [])
        if isinstance(value, str):
            return tuple(self.tiles(value, (*at, key)))
        return tuple(t for n, text in enumerate(value) for t in self.tiles(text, (*at, key, n)))

    def _start(self, start: Document) -> Start:
        at = ("start",)
        tiles = self._tiles(start, "tiles", at)
        for tile in (tile for tile, times in Counter(tiles).items() if times > 1):
            message = phrase("tile {tile} is laid out twice", tile=tile)
            self.findings.append(
                error("tile-twice", message, (*at, "tiles"), phrase("The box has one."))
            )
        effects = self._effects(start, at)._replace(gives=_numbers(start, "goals"))
        return Start(tuple(dict.fromkeys(tiles)), start.get("characters", ""), effects)

    def _goal(self, goal: Document, at: Location) -> Goal:
        rewards = goal.get("fame", 0), goal.get("coins", 0)
        name, secret = goal.get("name", ""), goal.get("secret", False)
        return Goal(goal["goal"], goal["type"], name, *rewards, (*at, "goal"), secret)

    def _event(self, event: Document, at: Location) -> BoardEvent:
        joins, text = fold(event.get("joins", "")), event.get("text", "")
        return BoardEvent(_numbers(event, "space"), joins, text, self._effects(event, at))

    def _trigger(self, entry: Document, at: Location) -> Trigger:
        return Trigger(self.condition(entry["when"], (*at, "when")), entry["read"], at)

    def _moment(self, moment: Document, at: Location) -> Moment:
        title, story, text = (moment.get(key, "") for key in ("title", "story", "text"))
        effects, picture = self._effects(moment, at), artwork(moment.get("picture"))
        return Moment(moment["code"], title, story, text, effects, picture)

    def _rule(self, rule: Document, at: Location) -> SpecialRule:
        return SpecialRule(rule.get("name", ""), rule.get("text", ""), self._effects(rule, at))

    def _outcome(self, entry: Document, at: Location) -> Outcome:
        return Outcome(
            self.condition(entry["when"], (*at, "when")),
            entry.get("fame", 0),
            entry.get("coins", 0),
            entry.get("shared", False),
            entry.get("then", ""),
        )

    def _effects(self, entry: Document, at: Location) -> Effects:
        links: dict[int, Location] = dict.fromkeys(_numbers(entry, "leads_to"), (*at, "leads_to"))
        prose = list(_prose(entry, at))
        named = [(code, where) for text, where in prose for code in self.codes.within(text)]
        for code, where in named:
            links.setdefault(code, where)
        # A table's rows are read as cells, and what they bring is only one of several results.
        told = [(text, where) for text, where in prose if where[len(at)] != "rolls"]
        adds, pile = self._addition(entry.get("adds", ""), (*at, "adds"))
        enemies = entry.get("enemies")
        rolls = None
        if "rolls" in entry:
            code = entry.get("code")
            name = phrase("the table of moment {code}", code=code) if code else phrase("this table")
            rolls = self._chart(
                name, entry["rolls"], (*at, "rolls"), [Column("Result", at)], self.remark
            )
            rows = (row._replace(effects=self._row_effects(row)) for row in rolls.rows)
            rolls = rolls._replace(rows=tuple(rows))
        loot = [*map(loot_in, parts(entry.get("gains", "")))]
        amounts = {(one.fame, one.coins) for one in loot}
        loot += [o for o in told_loot(entry.get("text", "")) if (o.fame, o.coins) not in amounts]
        return Effects(
            at,
            needs=_numbers(entry, "needs"),
            gives=_numbers(entry, "gives"),
            places=self._tiles(entry, "places", at),
            enemies=self.enemies(enemies, (*at, "enemies")) if enemies else None,
            adds=adds,
            adds_to=pile,
            lays=self._tiles(entry, "lays", at),
            opens=fold(entry.get("opens", "")),
            harder=entry.get("harder", 0),
            flag=entry.get("flag", 0),
            gains=entry.get("gains", ""),
            rolls=rolls,
            also=_as_tuple(entry.get("also", [])),
            leads_to=tuple(links.items()),
            ends=entry.get("ends", False),
            goals_named=tuple((goal, where) for text, where in prose for goal in goals_in(text)),
            mentions=tuple(m for text, where in told for m in mentions(text, where, self._enemies)),
            records=entry.get("records", ""),
            codes_named=tuple(code for code, _ in named),
            loot=tuple(loot),
        )

    def _row_effects(self, row: Row) -> Effects:
        """Words that are none of these, such as a wound, are the players' own business."""
        text = row.cells[0].text if row.cells else ""
        # A row is free text, so what would be a fault in a chart is none here.
        read, arrivals, loot = Notation().enemies, list[str](), list[Loot]()
        for part in parts(text):
            one = loot_in(part)
            if any(enemy_key(name) in self._enemies for name, _ in read(part, row.at).squads):
                arrivals.append(re.sub("(?i)^place ", "", part))
            elif one.fame or one.coins or re.match("[0-9]+ [A-Z]", part):
                loot.append(one)
            else:
                loot += told_loot(part)
        return Effects(
            row.at,
            enemies=read(listed(arrivals), row.at) if arrivals else None,
            flag=read(text, row.at).flag,
            leads_to=tuple((code, row.at) for code in self.codes.within(text)),
            loot=tuple(loot),
        )

    def _addition(self, text: str, at: Location) -> tuple[tuple[str, ...], str]:
        """From "g1 to cave"; the first pile if none is named."""
        pile = re.search(r"\sto\s+(?![a-z]?[0-9]+\b)(.+)", text, re.IGNORECASE)
        tokens = tuple(self.tiles(text, at, 0, pile.start() if pile else None))
        return tokens, fold(pile[1]) if pile else self._first_pile if tokens else ""

    def _enemy_chart(self, entry: Document, at: Location) -> EnemyChart:
        name = phrase("the Enemy Chart")
        if entry.get("name"):
            name = phrase("the Enemy Chart ({story})", story=entry["name"])
        labels = enumerate(entry.get("columns") or ["Enemies"])
        columns = [self.column(str(label), (*at, "columns", n)) for n, label in labels]
        faces = _FACES[entry.get("dice", "1d6")]
        chart = self._chart(name, entry["rows"], (*at, "rows"), columns, self.enemies, faces)
        second = None
        if die := entry.get("second_die"):
            where = (*at, "second_die", "rows")
            heading = [Column(die.get("name", "Result"), where)]
            second = self._chart(
                phrase("the second die of {chart}", chart=name),
                die["rows"],
                where,
                heading,
                self.remark,
            )
        return EnemyChart(
            chart._replace(title=entry.get("name", ""), remark=entry.get("remark", "")),
            second,
            tuple(entry.get("enemies", ())),
            _lost_enemy(entry),
            entry.get("objective", ""),
        )

    def _other_chart(self, entry: Document, at: Location) -> Chart:
        key = entry.get("by", "1d6")
        columns = [Column(str(label), at) for label in entry.get("columns") or ["Effect"]]
        faces = _FACES.get("1d6" if fold(key) in ("roll", "d6") else fold(key), range(0))
        name = phrase("the chart {name}", name=quoted(entry["name"]))
        chart = self._chart(name, entry["rows"], (*at, "rows"), columns, self.remark, faces)
        if fold(key) in ("token", "tile-token"):
            rows = (row._replace(tokens=tuple(self.tiles(row.label, row.at))) for row in chart.rows)
            chart = chart._replace(rows=tuple(rows))
        heading = chart.key if faces else key[:1].upper() + key[1:]
        return chart._replace(title=entry["name"], key=heading, remark=entry.get("remark", ""))

    def _chart(
        self,
        name: str,
        lines: list[str],
        at: Location,
        columns: list[Column],
        read_cell: CellReader,
        faces: range = _FACES["1d6"],
    ) -> Chart:
        rows = (self._row(line, (*at, n), read_cell, faces) for n, line in enumerate(lines))
        key = "2d6" if faces == _FACES["2d6"] else "1d6"
        return Chart(name, at, tuple(columns), tuple(rows), key, faces)

    def _row(self, line: str, at: Location, read_cell: CellReader, faces: range) -> Row:
        parts = list(re.finditer(r"(?:^|\|)([^|]*)", line.strip("| ")))
        label = parts[0][1].strip()
        cells = tuple(read_cell(p[1].strip(), word_at(line, p.start(), at)) for p in parts[1:])
        rolls = rolls_in(label, faces) if faces else ()
        if faces and not rolls:
            hint = phrase('A row starts with its results and a bar, as in "6-5 | 2 Skeletons".')
            self.findings.append(
                error(
                    "roll-impossible",
                    phrase("{label} is not a roll", label=quoted(label)),
                    at,
                    hint,
                )
            )
        return Row(label, at, cells, rolls)
