"""Writes a new adventure, in the notation that a person would type."""

import re
from collections.abc import Sequence
from string import Formatter
from typing import Any, TypeVar, cast

from ...rules.skull_tales.lore import Beat, Lore, Objective, Plot
from ...rules.skull_tales.tiles import in_box_order, runs
from ..dice import Dice
from . import warbands

T = TypeVar("T")
Entry = dict[str, Any]
_USUAL_START = "beach"
_OWN_TILES = 5
_CODES = range(3000, 5000)
_VILLAGE_SHORE = "i6"
_SUCCESS = {1: ((10, 10), (10, 20)), 2: ((10, 20), (15, 20)), 3: ((20, 10), (20, 20))}
"""Fame and Coins by threat; each pair is one that the book pays."""


def new_adventure(
    lore: Lore,
    seed: str,
    terrain: str | None = None,
    threat: int | None = None,
    plots: Sequence[str] = (),
    start: str | None = None,
) -> Entry:
    """`plots` names those that it may have; none means any."""
    allowed = [name for name in lore.plots if name in plots] or [*lore.plots]
    plot = _in_turn(seed, "plot", allowed)
    settled: Entry = {"terrain": terrain, "threat": threat, "start": start, "plot": plot}
    return AdventureBuilder(lore, seed, settled).adventure()


def _in_turn(seed: str, decision: str, choices: Sequence[T], cycle: int = 0) -> T:
    """The seeds S, S-2, S-3 of one run go through all the choices before any comes again.

    Where plots come round in a `cycle`, each meets the next choice then, and not the same.
    """
    numbered = re.fullmatch(r"(.+)-([0-9]{1,9})", seed)
    series, number = (numbered[1], int(numbered[2])) if numbered else (seed, 1)
    order = Dice(series, "skull-tales", "series", decision).shuffled(choices)
    return order[(sum(divmod(number, cycle)) if cycle else number) % len(order)]


def code_slot(label: str) -> str:
    """Stands for a beat's code until the codes are drawn."""
    return f"{{to[{label}]}}"


class _StoryFormatter(Formatter):
    def convert_field(self, value: Any, conversion: str | None) -> Any:
        """`!c` gives a capital, to start a sentence."""
        return value[:1].upper() + value[1:] if conversion == "c" else value


class AdventureBuilder:
    repeats_scenery = True
    """Whether a line of scenery may come again once all have been used."""
    voyage_line = "voyage"

    def __init__(self, lore: Lore, seed: str, settled: Entry) -> None:
        """`settled` holds the plot, and any other decision that is not left to the seed."""
        self.lore, self._seed, self._settled = lore, seed, settled
        self._setting = lore.settings[self._in_turn("terrain", [*lore.settings])]
        self._threat: int = settled.get("threat") or self._dice("threat").roll(3)
        self._opening = lore.openings[settled.get("start") or _USUAL_START]
        self.plot: Plot = lore.plots[settled["plot"]]
        casts = self._setting.casts_for(self.plot.suits_beasts)
        self.cast = self._in_turn("cast", casts, by_plot=True)
        self._cache = self._in_turn("cache", lore.caches)
        self._end, *self._tiles = self._dice("tiles").sample(self._setting.tiles, _OWN_TILES)
        self._landing = self._dice("landing").pick(self._setting.landings)
        self._beats = self.all_beats()
        self.slots = self.shared_slots()

    def _dice(self, *decision: str | int) -> Dice:
        return Dice(self._seed, "skull-tales", "adventure", *decision)

    def _in_turn(self, decision: str, choices: Sequence[T], by_plot: bool = False) -> T:
        cycle = len(self.lore.plots) if by_plot else 0
        return self._settled.get(decision) or _in_turn(self._seed, decision, choices, cycle)

    def all_beats(self) -> list[Beat]:
        beats = [*self.plot.beats, *self._side_beats(), self._in_turn("omen", self.lore.omens)]
        if not self._settled.get("start"):
            return beats
        opening, (first, *others) = self._opening.beat, beats
        if first.when == "start":
            onward = self.line("then_read", code=code_slot(first.label))
            opening = opening._replace(text=f"{opening.text} {onward}")
            first = first._replace(when="")
        return [first, *others, opening]

    def _side_beats(self) -> list[Beat]:
        """The tiles that the plot leaves free hold a cache, and then up to two scenes."""
        first, *others = self._tiles[self.plot.key_tiles :]
        cache, bonus = self._cache, {"gives": len(self.plot.goals) + 1}
        hoard = Beat(cache.name, (cache.story,), text=cache.text, effects=bonus)
        beats = [hoard._replace(label="cache", when=f"search {first}")]
        scenes: list[Beat] = self._settled.get("scenes") or self._dice("scenes").sample(
            self.lore.scenes, 2
        )
        pairs = zip(scenes, others, strict=False)
        return beats + [scene._replace(when=scene.when.format(tile=tile)) for scene, tile in pairs]

    def shared_slots(self) -> Entry:
        foes, threat = self.cast, self._threat
        leader = self._in_turn("leader", foes.leaders)
        values = "4-5" if threat > 1 else "1-3"
        codes = self._dice("codes").sample(self._settled.get("codes", _CODES), len(self._beats))
        place = self._dice("site").pick(self._setting.sites)
        return {
            "site": f"the {self._in_turn('epithet', self.lore.epithets)} {place}",
            "prize": self._in_turn("prize", self.lore.prizes),
            "friend": self._in_turn("friend", self.lore.friends),
            "patron": self._in_turn("patron", self.lore.patrons),
            "foes": foes.called,
            "stand": "stands" if foes.is_singular else "stand",
            "boat": self._opening.boat,
            "shore": self._landing.partition(" ")[2] or _VILLAGE_SHORE,
            "leader": leader,
            "leader_is": self.line(
                "leader_is", figure=foes.leader_figure, leader=leader, party=values
            ),
            "guard": warbands.guard(foes, threat),
            "straggler": f"1 {foes.lost_enemy}",
            "easy": 3 if threat < 3 else 4,
            "hard": 4 if threat < 3 else 5,
            "bonus": len(self.plot.goals) + 1,
            "end": self._end,
            "to": {beat.label: code for beat, code in zip(self._beats, codes, strict=True)},
            **dict(zip("abc", self._tiles, strict=False)),
        }

    def line(self, name: str, **slots: object) -> str:
        return self.lore.lines[name].format_map(slots)

    def filled(self, value: Any, **slots: Any) -> Any:
        if isinstance(value, list):
            return [self.filled(item, **slots) for item in cast("list[Any]", value)]
        if isinstance(value, str):
            return _StoryFormatter().vformat(value, (), self.slots | slots).strip()
        return value

    def adventure(self) -> Entry:
        plot, foes = self.plot, self.cast
        flags = (18, 20) if self._threat < 3 else (16, 18)
        flag: int = self._settled.get("flag") or self._dice("flag").pick(flags)
        tiles = self.filled(self._opening.tiles) if self._settled.get("start") else self._landing
        start = {"tiles": tiles, "characters": self.filled(self._opening.characters)}
        special = ["special"] if "s" in tiles else []
        held = {"goals": list(plot.held)} if plot.held else {}
        one, two, three = sorted(self._dice("voyage").sample(self.lore.islands, 3))
        rows = warbands.chart_rows(foes, self._threat, self._dice("chart"))
        rules = (self._in_turn("twist", self.lore.twists), self.lore.ways_and_means)
        return {
            "name": self.filled(self._in_turn("title", plot.titles)),
            "plot": self._settled["plot"],
            "premise": self.filled(self._in_turn("premise", plot.premises, by_plot=True)),
            "objective": self.filled(plot.objective),
            "voyage": self.line(self.voyage_line, one=one, two=two, three=three),
            "terrain": list(dict.fromkeys([*self._setting.terrain, *special])),
            "flag": flag,
            "enemies": [rank.name for rank in foes.ranks],
            "lost_enemy": foes.lost_enemy,
            "goals": self._goals(),
            "start": start | held,
            "pile": self._pile(),
            "board": self._board(flag),
            "enemy_charts": [{"columns": [1, 2, 3], "rows": rows}],
            "narrative": self._narrative(),
            "moments": sorted(self._moments(), key=lambda moment: moment["code"]),
            "success": self._success(),
            "rules": [rule._asdict() for rule in rules],
        }

    def _goals(self) -> list[Entry]:
        *steps, last = self.plot.goals
        coins = self._dice("coins").pick(((10, 30), (30,), (30, 50))[self._threat - 1])
        rewards = [
            *((goal, {"fame": 10 if self._threat == 3 else 5}) for goal in steps),
            (last, {"fame": 10}),
            (Objective("item", self._cache.name), {"fame": 5, "coins": coins, "secret": True}),
        ]
        return [
            {"goal": number, "type": goal.type, "name": self.filled(goal.name), **reward}
            for number, (goal, reward) in enumerate(rewards, 1)
        ]

    def _pile(self) -> list[str]:
        def take(tiles: Sequence[str]) -> str:
            return f"take {' '.join(runs(in_box_order(tiles)))}"

        dice, fillers = self._dice("pile"), self._setting.fillers
        if any("adds" in beat.effects for beat in self._beats):
            steps = [f"set aside {self._end}"]
        else:
            steps = [f"take {self._end}", "stack main"]
        if dice.chance(1, 2):
            layers = [(self._tiles, dice.between(2, 3))]
        else:
            mixed = dice.shuffled(self._tiles)
            layers = [(mixed[:2], 1), (mixed[2:], dice.between(1, 2))]
        for tiles, strangers in layers:
            steps += [take(tiles), f"pick {strangers} from {fillers}", "shuffle", "stack main"]
        if self.plot.markers:
            steps += [f"take {self.plot.markers}", "shuffle", "stack suspects as markers"]
        return steps

    def _board(self, flag: int) -> list[Entry]:
        """Every plot raises the difficulty once, and the board does so once more."""
        dice = self._dice("board")
        harder, omen = flag - dice.between(5, 8), dice.between(4, flag - 10)
        return [
            {"space": harder, "harder": 1},
            {"space": omen, "leads_to": self.slots["to"]["omen"]},
        ]

    def _narrative(self) -> list[Entry]:
        """Sorted as a reader would look things up, which also hides the order of the plot."""
        order = ("start", "recorded", "explore", "search", "reveal", "goals", "All", "success")
        rows = [(self.filled(b.when), self.slots["to"][b.label]) for b in self._beats if b.when]
        rows.sort(key=lambda row: (order.index(row[0].split()[0]), len(row[0]), row[0]))
        return [{"when": when, "read": code} for when, code in rows]

    def _moments(self) -> list[Entry]:
        scenery = {
            slot: self._dice(slot).shuffled(choices)
            for slot, choices in (
                ("spot", self._setting.spots),
                ("air", self._setting.airs),
                ("sign", self.cast.signs),
            )
        }
        moments: list[Entry] = []
        for beat in self._beats:
            story = self._in_turn(f"story {beat.label}", beat.stories, by_plot=True)
            slots = {"patrol": warbands.patrol(self.cast, self._threat, self._dice(beat.label))}
            for slot, waiting in scenery.items():
                if f"{{{slot}}}" in story:
                    slots[slot] = waiting.pop(0) if waiting else ""
                    if self.repeats_scenery or slot == "spot":
                        waiting.append(slots[slot])
            parts = {"title": beat.title, "story": story, "text": beat.text, **beat.effects}
            filled = {key: self.filled(value, **slots) for key, value in parts.items()}
            moments.append({"code": self.slots["to"][beat.label], **filled})
        return moments

    def _success(self) -> list[Entry]:
        fame, coins = self._dice("success").pick(_SUCCESS[self._threat])
        lesser = {"fame": 10 if fame == 20 else 5, "coins": 5 if coins == 10 else coins}
        rows: list[Entry] = [
            {"when": "completed", "fame": fame, "coins": coins},
            {"when": "others-completed", **lesser},
        ]
        if any(beat.label == "home" and beat.when for beat in self._beats):
            near_miss = self.line("failed_with", goal=len(self.plot.goals))
            rows.append({"when": near_miss, "then": "advance"})
        return [*rows, {"when": "failed", "then": "repeat"}]
