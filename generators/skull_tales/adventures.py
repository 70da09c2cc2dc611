"""Writes a new adventure, in the notation that a person would type."""

import re
from collections.abc import Sequence
from string import Formatter
from typing import Any, TypeVar, cast

from ...rules import listed
from ...rules.skull_tales.tiles import in_box_order, runs
from ..dice import Dice
from . import lore, warbands
from .beats import CACHES, OMENS, SCENES, TWISTS, WAYS_AND_MEANS, Beat
from .plots import PLOTS

T = TypeVar("T")
Entry = dict[str, Any]
TERRAINS = tuple(lore.SETTINGS)
_OWN_TILES = 5
_SUCCESS = {1: ((10, 10), (10, 20)), 2: ((10, 20), (15, 20)), 3: ((20, 10), (20, 20))}
"""Fame and Coins by threat; each pair is one that the book pays."""


def new_adventure(seed: str, terrain: str | None, threat: int | None) -> Entry:
    return _AdventureBuilder(seed, terrain, threat).adventure()


class _StoryFormatter(Formatter):
    def convert_field(self, value: Any, conversion: str | None) -> Any:
        """`!c` gives a capital, to start a sentence."""
        return value[:1].upper() + value[1:] if conversion == "c" else value


class _AdventureBuilder:
    def __init__(self, seed: str, terrain: str | None, threat: int | None) -> None:
        self._seed = seed
        self._setting = lore.SETTINGS[terrain or self._in_turn("terrain", TERRAINS)]
        self._threat = threat or self._dice("threat").roll(3)
        self._plot = self._in_turn("plot", PLOTS)
        casts = [c for c in self._setting.casts if self._plot.suits_beasts or not c.are_beasts]
        self._cast = self._in_turn("cast", casts, by_plot=True)
        self._cache = self._in_turn("cache", CACHES)
        self._end, *self._tiles = self._dice("tiles").sample(self._setting.tiles, _OWN_TILES)
        self._beats = [*self._plot.beats, *self._side_beats(), self._in_turn("omen", OMENS)]
        self._slots = self._shared_slots()

    def _dice(self, *decision: str | int) -> Dice:
        return Dice(self._seed, "skull-tales", "adventure", *decision)

    def _in_turn(self, decision: str, choices: Sequence[T], by_plot: bool = False) -> T:
        """The seeds S, S-2, S-3 of one run go through all the choices before any comes again.

        With `by_plot`, a plot that comes round again meets the next choice and not the same.
        """
        numbered = re.fullmatch(r"(.+)-([0-9]{1,9})", self._seed)
        series, number = (numbered[1], int(numbered[2])) if numbered else (self._seed, 1)
        order = Dice(series, "skull-tales", "series", decision).shuffled(choices)
        return order[(sum(divmod(number, len(PLOTS))) if by_plot else number) % len(order)]

    def _side_beats(self) -> list[Beat]:
        """The tiles that the plot leaves free hold a cache, and then up to two scenes."""
        first, *others = self._tiles[self._plot.key_tiles :]
        cache, bonus = self._cache, {"gives": len(self._plot.goals) + 1}
        beats = [Beat("cache", f"search {first}", cache.name, (cache.story,), cache.text, bonus)]
        scenes = self._dice("scenes").sample(SCENES, 2)
        pairs = zip(scenes, others, strict=False)
        return beats + [scene._replace(when=scene.when.format(tile=tile)) for scene, tile in pairs]

    def _shared_slots(self) -> Entry:
        foes, threat = self._cast, self._threat
        leader = self._in_turn("leader", foes.leaders)
        values = "4-5" if threat > 1 else "1-3"
        codes = self._dice("codes").sample(range(3000, 5000), len(self._beats))
        place = self._dice("site").pick(self._setting.sites)
        return {
            "site": f"the {self._in_turn('epithet', lore.EPITHETS)} {place}",
            "prize": self._in_turn("prize", lore.PRIZES),
            "friend": self._in_turn("friend", lore.FRIENDS),
            "patron": self._in_turn("patron", lore.PATRONS),
            "foes": foes.called,
            "leader": leader,
            "leader_is": f"The {foes.leader_figure} is {leader}, "
            f"and uses the values for {values} characters.",
            "guard": warbands.guard(foes, threat),
            "straggler": f"1 {foes.lost_enemy}",
            "easy": 3 if threat < 3 else 4,
            "hard": 4 if threat < 3 else 5,
            "bonus": len(self._plot.goals) + 1,
            "end": self._end,
            "to": {beat.label: code for beat, code in zip(self._beats, codes, strict=True)},
            **dict(zip("abc", self._tiles, strict=False)),
        }

    def _filled(self, value: Any, **slots: Any) -> Any:
        if isinstance(value, list):
            return [self._filled(item, **slots) for item in cast("list[Any]", value)]
        if isinstance(value, str):
            return _StoryFormatter().vformat(value, (), self._slots | slots)
        return value

    def adventure(self) -> Entry:
        plot, foes = self._plot, self._cast
        flag = self._dice("flag").pick((18, 20) if self._threat < 3 else (16, 18))
        landing = self._dice("landing").pick(self._setting.landings)
        held = {"goals": list(plot.held)} if plot.held else {}
        islands = sorted(self._dice("voyage").sample(lore.ISLANDS, 3))
        rows = warbands.chart_rows(foes, self._threat, self._dice("chart"))
        rules = (self._in_turn("twist", TWISTS), WAYS_AND_MEANS)
        return {
            "name": self._filled(self._in_turn("title", plot.titles)),
            "premise": self._filled(self._in_turn("premise", plot.premises, by_plot=True)),
            "objective": self._filled(plot.objective),
            "voyage": f"In a campaign, the destination is island {listed(islands, 'or')}.",
            "terrain": list(self._setting.terrain),
            "flag": flag,
            "enemies": [rank.name for rank in foes.ranks],
            "lost_enemy": foes.lost_enemy,
            "goals": self._goals(),
            "start": {"tiles": landing, "characters": "in the boat on i7", **held},
            "pile": self._pile(),
            "board": self._board(flag),
            "enemy_charts": [{"columns": [1, 2, 3], "rows": rows}],
            "narrative": self._narrative(),
            "moments": sorted(self._moments(), key=lambda moment: moment["code"]),
            "success": self._success(),
            "rules": [{"name": name, "text": text} for name, text in rules],
        }

    def _goals(self) -> list[Entry]:
        *steps, last = self._plot.goals
        coins = self._dice("coins").pick(((10, 30), (30,), (30, 50))[self._threat - 1])
        rewards = [
            *((goal, {"fame": 10 if self._threat == 3 else 5}) for goal in steps),
            (last, {"fame": 10}),
            (("item", self._cache.name), {"fame": 5, "coins": coins}),
        ]
        return [
            {"goal": number, "type": sort, "name": self._filled(name), **reward}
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
        if self._plot.markers:
            steps += [f"take {self._plot.markers}", "shuffle", "stack suspects as markers"]
        return steps

    def _board(self, flag: int) -> list[Entry]:
        """Every plot raises the difficulty once, and the board does so once more."""
        dice = self._dice("board")
        harder, omen = flag - dice.between(5, 8), dice.between(4, flag - 10)
        return [
            {"space": harder, "harder": 1},
            {"space": omen, "leads_to": self._slots["to"]["omen"]},
        ]

    def _narrative(self) -> list[Entry]:
        """Sorted as a reader would look things up, which also hides the order of the plot."""
        order = ("start", "explore", "search", "reveal", "goals", "All")
        rows = [(self._filled(b.when), self._slots["to"][b.label]) for b in self._beats if b.when]
        rows.sort(key=lambda row: (order.index(row[0].split()[0]), len(row[0]), row[0]))
        return [{"when": when, "read": code} for when, code in rows]

    def _moments(self) -> list[Entry]:
        scenery = {
            slot: self._dice(slot).shuffled(choices)
            for slot, choices in (
                ("spot", self._setting.spots),
                ("air", self._setting.airs),
                ("sign", self._cast.signs),
            )
        }
        moments: list[Entry] = []
        for beat in self._beats:
            story = self._in_turn(f"story {beat.label}", beat.stories, by_plot=True)
            slots = {"patrol": warbands.patrol(self._cast, self._threat, self._dice(beat.label))}
            for slot, waiting in scenery.items():
                if f"{{{slot}}}" in story:
                    waiting.append(waiting.pop(0))
                    slots[slot] = waiting[-1]
            parts = {"title": beat.title, "story": story, "text": beat.text, **beat.effects}
            filled = {key: self._filled(value, **slots) for key, value in parts.items()}
            moments.append({"code": self._slots["to"][beat.label], **filled})
        return moments

    def _success(self) -> list[Entry]:
        fame, coins = self._dice("success").pick(_SUCCESS[self._threat])
        lesser = {"fame": 10 if fame == 20 else 5, "coins": 5 if coins == 10 else coins}
        rows: list[Entry] = [
            {"when": "completed", "fame": fame, "coins": coins},
            {"when": "others-completed", **lesser},
        ]
        if any(beat.label == "home" and beat.when for beat in self._beats):
            rows.append({"when": f"Failed, with Goal {len(self._plot.goals)}", "then": "advance"})
        return [*rows, {"when": "failed", "then": "repeat"}]
