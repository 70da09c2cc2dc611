"""Writes a new adventure, in the notation that a person would type."""

import re
from collections.abc import Sequence
from string import Formatter
from typing import Any, TypeVar, cast

from ...rules import listed
from ...rules.skull_tales.tiles import in_box_order, runs
from ..dice import Dice
from . import lore, warbands
from .beats import CACHES, OMENS, SCENES, TWISTS, WAYS_AND_MEANS, Beat, Plot
from .plots import NAMED_PLOTS, PLOTS
from .starts import OPENINGS, USUAL

T = TypeVar("T")
Entry = dict[str, Any]
TERRAINS = tuple(lore.SETTINGS)
_OWN_TILES = 5
_CODES = range(3000, 5000)
_VILLAGE_SHORE = "i6"
_SUCCESS = {1: ((10, 10), (10, 20)), 2: ((10, 20), (15, 20)), 3: ((20, 10), (20, 20))}
"""Fame and Coins by threat; each pair is one that the book pays."""


def new_adventure(
    seed: str,
    terrain: str | None = None,
    threat: int | None = None,
    plots: Sequence[str] = (),
    start: str | None = None,
) -> Entry:
    """`plots` names those that it may have; none means any."""
    allowed = [plot for name, plot in NAMED_PLOTS.items() if name in plots] or PLOTS
    plot = _in_turn(seed, "plot", allowed)
    settled: Entry = {"terrain": terrain, "threat": threat, "start": start, "plot": plot}
    return AdventureBuilder(seed, settled).adventure()


def _in_turn(seed: str, decision: str, choices: Sequence[T], cycle: int = 0) -> T:
    """The seeds S, S-2, S-3 of one run go through all the choices before any comes again.

    Where plots come round in a `cycle`, each meets the next choice then, and not the same.
    """
    numbered = re.fullmatch(r"(.+)-([0-9]{1,9})", seed)
    series, number = (numbered[1], int(numbered[2])) if numbered else (seed, 1)
    order = Dice(series, "skull-tales", "series", decision).shuffled(choices)
    return order[(sum(divmod(number, cycle)) if cycle else number) % len(order)]


class _StoryFormatter(Formatter):
    def convert_field(self, value: Any, conversion: str | None) -> Any:
        """`!c` gives a capital, to start a sentence."""
        return value[:1].upper() + value[1:] if conversion == "c" else value


class AdventureBuilder:
    repeats_scenery = True
    """Whether a line of scenery may come again once all have been used."""

    def __init__(self, seed: str, settled: Entry) -> None:
        """`settled` holds the plot, and any other decision that is not left to the seed."""
        self._seed, self._settled = seed, settled
        self._setting = lore.SETTINGS[self._in_turn("terrain", TERRAINS)]
        self._threat: int = settled.get("threat") or self._dice("threat").roll(3)
        self._opening = OPENINGS[settled.get("start") or USUAL]
        self.plot: Plot = settled["plot"]
        casts = self._setting.casts_for(self.plot.suits_beasts)
        self.cast = self._in_turn("cast", casts, by_plot=True)
        self._cache = self._in_turn("cache", CACHES)
        self._end, *self._tiles = self._dice("tiles").sample(self._setting.tiles, _OWN_TILES)
        self._landing = self._dice("landing").pick(self._setting.landings)
        self._beats = self.all_beats()
        self.slots = self.shared_slots()

    def _dice(self, *decision: str | int) -> Dice:
        return Dice(self._seed, "skull-tales", "adventure", *decision)

    def _in_turn(self, decision: str, choices: Sequence[T], by_plot: bool = False) -> T:
        cycle = len(PLOTS) if by_plot else 0
        return self._settled.get(decision) or _in_turn(self._seed, decision, choices, cycle)

    def all_beats(self) -> list[Beat]:
        beats = [*self.plot.beats, *self._side_beats(), self._in_turn("omen", OMENS)]
        if not self._settled.get("start"):
            return beats
        opening, (first, *others) = self._opening.beat, beats
        if first.when == "start":
            opening = opening._replace(text=f"{opening.text} Then read {{to[{first.label}]}}.")
            first = first._replace(when="")
        return [first, *others, opening]

    def _side_beats(self) -> list[Beat]:
        """The tiles that the plot leaves free hold a cache, and then up to two scenes."""
        first, *others = self._tiles[self.plot.key_tiles :]
        cache, bonus = self._cache, {"gives": len(self.plot.goals) + 1}
        beats = [Beat("cache", f"search {first}", cache.name, (cache.story,), cache.text, bonus)]
        scenes: list[Beat] = self._settled.get("scenes") or self._dice("scenes").sample(SCENES, 2)
        pairs = zip(scenes, others, strict=False)
        return beats + [scene._replace(when=scene.when.format(tile=tile)) for scene, tile in pairs]

    def shared_slots(self) -> Entry:
        foes, threat = self.cast, self._threat
        leader = self._in_turn("leader", foes.leaders)
        values = "4-5" if threat > 1 else "1-3"
        codes = self._dice("codes").sample(self._settled.get("codes", _CODES), len(self._beats))
        place = self._dice("site").pick(self._setting.sites)
        return {
            "site": f"the {self._in_turn('epithet', lore.EPITHETS)} {place}",
            "prize": self._in_turn("prize", lore.PRIZES),
            "friend": self._in_turn("friend", lore.FRIENDS),
            "patron": self._in_turn("patron", lore.PATRONS),
            "foes": foes.called,
            "stand": "stands" if foes.is_singular else "stand",
            "boat": self._opening.boat,
            "shore": self._landing.partition(" ")[2] or _VILLAGE_SHORE,
            "leader": leader,
            "leader_is": f"The {foes.leader_figure} is {leader}, "
            f"and uses the values for {values} characters.",
            "guard": warbands.guard(foes, threat),
            "straggler": f"1 {foes.lost_enemy}",
            "easy": 3 if threat < 3 else 4,
            "hard": 4 if threat < 3 else 5,
            "bonus": len(self.plot.goals) + 1,
            "end": self._end,
            "to": {beat.label: code for beat, code in zip(self._beats, codes, strict=True)},
            **dict(zip("abc", self._tiles, strict=False)),
        }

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
        islands = sorted(self._dice("voyage").sample(lore.ISLANDS, 3))
        rows = warbands.chart_rows(foes, self._threat, self._dice("chart"))
        rules = (self._in_turn("twist", TWISTS), WAYS_AND_MEANS)
        return {
            "name": self.filled(self._in_turn("title", plot.titles)),
            "plot": next(name for name, known in NAMED_PLOTS.items() if known is plot),
            "premise": self.filled(self._in_turn("premise", plot.premises, by_plot=True)),
            "objective": self.filled(plot.objective),
            "voyage": f"In a campaign, the destination is island {listed(islands, 'or')}.",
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
            "rules": [{"name": name, "text": text} for name, text in rules],
        }

    def _goals(self) -> list[Entry]:
        *steps, last = self.plot.goals
        coins = self._dice("coins").pick(((10, 30), (30,), (30, 50))[self._threat - 1])
        rewards = [
            *((goal, {"fame": 10 if self._threat == 3 else 5}) for goal in steps),
            (last, {"fame": 10}),
            (("item", self._cache.name), {"fame": 5, "coins": coins, "secret": True}),
        ]
        return [
            {"goal": number, "type": sort, "name": self.filled(name), **reward}
            for number, ((sort, name), reward) in enumerate(rewards, 1)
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
            rows.append({"when": f"Failed, with Goal {len(self.plot.goals)}", "then": "advance"})
        return [*rows, {"when": "failed", "then": "repeat"}]
