"""Writes a campaign: adventures that share a villain, each changed by a choice in the last."""

import re
from collections.abc import Iterator, Sequence
from itertools import product
from typing import Any, NamedTuple, TypeVar

from ...rules import listed
from ...rules.skull_tales.enemies import plural
from ..dice import Dice
from . import lore, villains
from .adventures import TERRAINS, AdventureBuilder, Entry
from .beats import SCENES, Beat
from .dilemmas import DILEMMAS, VERDICTS, Dilemma
from .plots import NAMED_PLOTS
from .starts import OPENINGS

T = TypeVar("T")
_THREATS = {3: (1, 2, 3), 4: (1, 2, 2, 3), 5: (1, 1, 2, 2, 3)}
_FINALES = ("hunt", "thief", "powder")
"""The plots that end with their leader's fall."""
_LONGEST_FLAG = 20
_ENDINGS = ("Oars out", "Back aboard", "The ebb", "Open water", "Homeward")


def new_campaign(seed: str, chapters: int) -> Entry:
    plan = _Plan(seed, chapters)
    written: list[Entry] = []
    before = ""
    for number in range(1, chapters + 1):
        builder = _ChapterBuilder(plan, number, before)
        written.append(builder.adventure())
        before = builder.slots["site"]
    return {"name": plan.name, "premise": plan.villain.premise, "chapters": written}


class _Stage(NamedTuple):
    terrain: str
    cast: lore.Cast
    plot: str


class _Plan:
    """Whatever must not come twice is dealt here, from one shuffled pack."""

    def __init__(self, seed: str, length: int) -> None:
        self.seed, self.length = seed, length
        self.villain = self._dice("villain").pick(villains.VILLAINS)
        self.name = self._dice("name").pick(self.villain.titles)
        self.stages = next(self._stagings())

    def _dice(self, *decision: str) -> Dice:
        return Dice(self.seed, "skull-tales", "campaign", *decision)

    def pack(self, decision: str, choices: Sequence[T]) -> list[T]:
        return self._dice(decision).shuffled(choices)

    def _stagings(self) -> Iterator[tuple[_Stage, ...]]:
        """No terrain, plot or cast comes twice, and the last cast is the villain's own."""
        finales = (
            _Stage(terrain, cast, plot)
            for plot in self.pack("finale", _FINALES)
            for terrain in self.pack("lair", TERRAINS)
            for cast in lore.SETTINGS[terrain].casts_for(NAMED_PLOTS[plot].suits_beasts)
            if cast.called == self.villain.cast
        )
        for finale in finales:
            # A hunt ends at its last goal, which would leave the villain no time to come.
            plots = [
                p for p in self.pack("plots", [*NAMED_PLOTS]) if p not in (finale.plot, "hunt")
            ]
            terrains = [t for t in self.pack("terrains", TERRAINS) if t != finale.terrain]
            options = map(self._stages, terrains[: self.length - 1], plots)
            for stages in product(*options, [finale]):
                if len({stage.cast for stage in stages}) == self.length:
                    yield stages

    def _stages(self, terrain: str, plot: str) -> list[_Stage]:
        casts = lore.SETTINGS[terrain].casts_for(NAMED_PLOTS[plot].suits_beasts)
        return [_Stage(terrain, cast, plot) for cast in self.pack(f"casts {terrain}", casts)]

    def card(self, number: int) -> Entry:
        """The villain in this chapter. Each defeat adds Health and an ability."""
        villain, is_last = self.villain, number == self.length
        lessons = self.pack("lessons", villains.LESSONS)[: number - 1]
        return {
            "name": villain.name,
            "figure": villain.figure,
            "nature": villain.nature,
            "behavior": [villain.behavior],
            "health": f"+{2 + number}/+{4 + 2 * number}",
            "attack": "+1/+2" if is_last else "+1",
            "turns": "1/2",
            "text": f"Use the {villain.figure}'s card, with its values for 4-5 characters in a "
            "party of any size, and add each + above.",
            "abilities": [villain.ability, *lessons],
            "flavor": villain.saying,
        }


class _ChapterBuilder(AdventureBuilder):
    repeats_scenery = False

    def __init__(self, plan: _Plan, number: int, before: str) -> None:
        self._plan, self._number, self._before = plan, number, before
        self._is_last = number == plan.length
        stage = plan.stages[number - 1]
        settled = {
            "terrain": stage.terrain,
            "plot": NAMED_PLOTS[stage.plot],
            "cast": stage.cast,
            "threat": _THREATS[plan.length][number - 1],
            "start": self._mine("starts", [*OPENINGS]),
            "scenes": plan.pack("scenes", SCENES)[2 * number - 2 : 2 * number],
            "flag": _LONGEST_FLAG + 1 - number,
            "codes": range(2000 + 1000 * number, 3000 + 1000 * number),
        }
        if self._is_last:
            settled["leader"] = plan.villain.name
        # As a numbered series, the chapters take caches, omens, twists and names in turn.
        super().__init__(f"{plan.seed}/chapter-{number}", settled)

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
            for way in self._mine("dilemmas", DILEMMAS, back=1).ways:
                if later := way.later:
                    label = f"after {way.watchword}"
                    beats.append(later._replace(label=label, when=f"recorded {way.watchword}"))
        if self._is_last:
            return beats + _choosing(self._mine("verdicts", VERDICTS), "success")
        return beats + self._duel() + _choosing(self._mine("dilemmas", DILEMMAS), "")

    def _ending(self, home: Beat) -> Beat:
        home = home._replace(title=_ENDINGS[self._number - 1] if home.when else home.title)
        if self._is_last:
            return home
        goals = [*re.findall("[0-9]+", home.when), self._villain_goal]
        return home._replace(when=f"All in the boat with Goals {listed(goals)}")

    def _duel(self) -> list[Beat]:
        escort, goal = self.cast.lost_enemy, self._villain_goal
        arrival = Beat(
            "villain",
            f"goals {len(self.plot.goals)}",
            "{villain}",
            (self._mine("entrances", villains.ENTRANCES),),
            f"Place {{villain}} on tile {{boat}} with 1 {escort}, or with 2 for a party of 4 or 5. "
            "Whoever defeats {villain} reads {to[escape]}.",
            {"enemies": f"{{villain}} and 2 {plural(escort)}"},
        )
        escape = Beat(
            "escape",
            "",
            "Until next time",
            (self._mine("escapes", villains.ESCAPES),),
            f"Gain Goal {goal}. {{villain}} leaves no Fallen Enemy token. Read {{to[choice]}}.",
            {"gives": goal},
        )
        return [arrival, escape]

    def shared_slots(self) -> Entry:
        name = self._plan.villain.name
        slots = super().shared_slots() | {"villain": name, "before": self._before}
        if self._is_last:
            escort = slots["guard"].partition(" and ")[2]
            slots |= {"guard": f"{name} and {escort}", "leader_is": "This time there is no escape."}
        return slots

    def adventure(self) -> Entry:
        plan, chapter = self._plan, super().adventure()
        name, is_first = plan.villain.name, self._number == 1
        links = villains.FIRST_LINKS if is_first else villains.LINKS
        link = self._mine("links", villains.LAST_LINKS if self._is_last else links)
        chapter |= {
            "premise": f"{self.filled(link)} {chapter['premise']}",
            "voyage": chapter["voyage"].replace("In a campaign, the", "The"),
            "own_enemies": [plan.card(self._number)],
        }
        rewards: list[Any] = chapter["success"][:2]
        rule = (
            f"Use any {plan.villain.figure} miniature, marked with a token, and this chapter's "
            f"card. The adventure cannot be won while {name} is on the table."
        )
        chapter["rules"].insert(0, {"name": name, "text": rule})
        if not self._is_last:
            goal = self._villain_goal
            chapter["goals"].append(
                {"goal": goal, "type": "achievement", "name": f"{name} driven off", "fame": 10}
            )
            rewards.append({"when": f"Failed, with Goal {goal}", "then": "advance"})
        chapter["success"] = [*rewards, {"when": "failed", "then": "repeat"}]
        place = {"name": plan.name, "chapter": self._number, "chapters": plan.length}
        return {"kind": "skull-tales-adventure", "version": 1, "campaign": place, **chapter}


def _choosing(dilemma: Dilemma, when: str) -> list[Beat]:
    offers = (f"To {way.deed}, read {{to[{way.watchword}]}}." for way in dilemma.ways)
    text = f"Vote; the Captain settles a tie. {' '.join(offers)}"
    beats = [Beat("choice", when, dilemma.title, (dilemma.story,), text)]
    for _, word, now, _ in dilemma.ways:
        text = f"{now.text} Tick **{word}** in the campaign log.".lstrip()
        beats.append(now._replace(label=word, text=text, effects={**now.effects, "records": word}))
    return beats
