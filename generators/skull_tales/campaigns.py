"""Writes a campaign: adventures that share a villain, each changed by a choice in the last."""

import re
from collections.abc import Iterator, Sequence
from itertools import product
from typing import Any, NamedTuple, TypeVar

from ...rules import listed
from ...rules.skull_tales.enemies import plural
from ...rules.skull_tales.lore import Beat, Cast, Dilemma, Lore
from ..dice import Dice
from .adventures import AdventureBuilder, Entry, code_slot

T = TypeVar("T")
_THREATS = {3: (1, 2, 3), 4: (1, 2, 2, 3), 5: (1, 1, 2, 2, 3)}
_FINALES = ("hunt", "thief", "powder")
"""The plots that end with their leader's fall."""
_LONGEST_FLAG = 20


def new_campaign(lore: Lore, seed: str, chapters: int) -> Entry:
    plan = _Plan(lore, seed, chapters)
    written: list[Entry] = []
    before = ""
    for number in range(1, chapters + 1):
        builder = _ChapterBuilder(plan, number, before)
        written.append(builder.adventure())
        before = builder.slots["site"]
    return {"name": plan.name, "premise": plan.villain.premise, "chapters": written}


class _Stage(NamedTuple):
    terrain: str
    cast: Cast
    plot: str


class _Plan:
    """Whatever must not come twice is dealt here, from one shuffled pack."""

    def __init__(self, lore: Lore, seed: str, length: int) -> None:
        self.lore, self.seed, self.length = lore, seed, length
        self.villain = self._dice("villain").pick(lore.villains)
        self.name = self._dice("name").pick(self.villain.titles)
        self.stages = next(self._stagings())

    def _dice(self, *decision: str) -> Dice:
        return Dice(self.seed, "skull-tales", "campaign", *decision)

    def pack(self, decision: str, choices: Sequence[T]) -> list[T]:
        return self._dice(decision).shuffled(choices)

    def _stagings(self) -> Iterator[tuple[_Stage, ...]]:
        """No terrain, plot or cast comes twice, and the last cast is the villain's own."""
        all_terrains, all_plots = [*self.lore.settings], [*self.lore.plots]
        finales = (
            _Stage(terrain, cast, plot)
            for plot in self.pack("finale", _FINALES)
            for terrain in self.pack("lair", all_terrains)
            for cast in self._casts(terrain, plot)
            if cast.called == self.villain.cast
        )
        for finale in finales:
            # A hunt ends at its last goal, which would leave the villain no time to come.
            plots = [p for p in self.pack("plots", all_plots) if p not in (finale.plot, "hunt")]
            terrains = [t for t in self.pack("terrains", all_terrains) if t != finale.terrain]
            options = map(self._stages, terrains[: self.length - 1], plots)
            for stages in product(*options, [finale]):
                if len({stage.cast for stage in stages}) == self.length:
                    yield stages

    def _casts(self, terrain: str, plot: str) -> list[Cast]:
        return self.lore.settings[terrain].casts_for(self.lore.plots[plot].suits_beasts)

    def _stages(self, terrain: str, plot: str) -> list[_Stage]:
        casts = self._casts(terrain, plot)
        return [_Stage(terrain, cast, plot) for cast in self.pack(f"casts {terrain}", casts)]

    def card(self, number: int) -> Entry:
        """The villain in this chapter. Each defeat adds Health and an ability."""
        villain, is_last = self.villain, number == self.length
        lessons = self.pack("lessons", self.lore.lessons)[: number - 1]
        return {
            "name": villain.name,
            "figure": villain.figure,
            "nature": villain.nature,
            "behavior": [villain.behavior],
            "health": f"+{2 + number}/+{4 + 2 * number}",
            "attack": "+1/+2" if is_last else "+1",
            "turns": "1/2",
            "text": self.lore.lines["villain_card"].format(figure=villain.figure),
            "abilities": [villain.ability, *lessons],
            "flavor": villain.saying,
        }


class _ChapterBuilder(AdventureBuilder):
    repeats_scenery = False
    voyage_line = "chapter_voyage"

    def __init__(self, plan: _Plan, number: int, before: str) -> None:
        self._plan, self._number, self._before = plan, number, before
        self._is_last = number == plan.length
        stage = plan.stages[number - 1]
        settled = {
            "terrain": stage.terrain,
            "plot": stage.plot,
            "cast": stage.cast,
            "threat": _THREATS[plan.length][number - 1],
            "start": self._mine("starts", [*plan.lore.openings]),
            "scenes": plan.pack("scenes", plan.lore.scenes)[2 * number - 2 : 2 * number],
            "flag": _LONGEST_FLAG + 1 - number,
            "codes": range(2000 + 1000 * number, 3000 + 1000 * number),
        }
        if self._is_last:
            settled["leader"] = plan.villain.name
        # As a numbered series, the chapters take caches, omens, twists and names in turn.
        super().__init__(plan.lore, f"{plan.seed}/chapter-{number}", settled)

    def _mine(self, decision: str, choices: Sequence[T], back: int = 0) -> T:
        return self._plan.pack(decision, choices)[(self._number - 1 - back) % len(choices)]

    @property
    def _villain_goal(self) -> int:
        return len(self.plot.goals) + 2

    def all_beats(self) -> list[Beat]:
        beats = [
            self._ending(beat) if beat.label == "home" else beat for beat in super().all_beats()
        ]
        if self._number > 1:
            for way in self._mine("dilemmas", self.lore.dilemmas, back=1).ways:
                if later := way.later:
                    label = f"after {way.watchword}"
                    beats.append(later._replace(label=label, when=f"recorded {way.watchword}"))
        if self._is_last:
            return beats + self._choosing(self._mine("verdicts", self.lore.verdicts), "success")
        return beats + self._duel() + self._choosing(self._mine("dilemmas", self.lore.dilemmas), "")

    def _ending(self, home: Beat) -> Beat:
        home = home._replace(title=self.lore.endings[self._number - 1] if home.when else home.title)
        if self._is_last:
            return home
        goals = [*re.findall("[0-9]+", home.when), self._villain_goal]
        return home._replace(when=self.line("all_aboard", goals=listed(goals)))

    def _duel(self) -> list[Beat]:
        arrival, escape = self.lore.arrival, self.lore.escape
        return [
            arrival._replace(stories=(self._mine("entrances", arrival.stories),)),
            escape._replace(
                stories=(self._mine("escapes", escape.stories),),
                effects={"gives": self._villain_goal},
            ),
        ]

    def _choosing(self, dilemma: Dilemma, when: str) -> list[Beat]:
        offers = (
            self.line("offer", deed=w.deed, code=code_slot(w.watchword)) for w in dilemma.ways
        )
        text = " ".join([self.line("vote"), *offers])
        beats = [Beat(dilemma.title, (dilemma.story,), label="choice", when=when, text=text)]
        for way in dilemma.ways:
            word, now = way.watchword, way.now
            text = f"{now.text} {self.line('tick', watchword=word)}".lstrip()
            effects = {**now.effects, "records": word}
            beats.append(now._replace(label=word, text=text, effects=effects))
        return beats

    def shared_slots(self) -> Entry:
        name = self._plan.villain.name
        slots: Entry = super().shared_slots() | {
            "villain": name,
            "before": self._before,
            "escort": f"2 {plural(self.cast.lost_enemy)}",
            "last_goal": len(self.plot.goals),
            "villain_goal": self._villain_goal,
        }
        if self._is_last:
            escort = slots["guard"].partition(" and ")[2]
            slots |= {"guard": f"{name} and {escort}", "leader_is": self.line("no_escape")}
        return slots

    def adventure(self) -> Entry:
        plan, chapter = self._plan, super().adventure()
        name, is_first = plan.villain.name, self._number == 1
        links = self.lore.first_links if is_first else self.lore.links
        link = self._mine("links", self.lore.last_links if self._is_last else links)
        chapter |= {
            "premise": f"{self.filled(link)} {chapter['premise']}",
            "own_enemies": [plan.card(self._number)],
        }
        rewards: list[Any] = chapter["success"][:2]
        rule = self.line("villain_rule", figure=plan.villain.figure, villain=name)
        chapter["rules"].insert(0, {"name": name, "text": rule})
        if not self._is_last:
            goal, deed = self._villain_goal, self.line("driven_off", villain=name)
            chapter["goals"].append({"goal": goal, "type": "achievement", "name": deed, "fame": 10})
            rewards.append({"when": self.line("failed_with", goal=goal), "then": "advance"})
        chapter["success"] = [*rewards, {"when": "failed", "then": "repeat"}]
        place = {"name": plan.name, "chapter": self._number, "chapters": plan.length}
        return {"kind": "skull-tales-adventure", "version": 1, "campaign": place, **chapter}
