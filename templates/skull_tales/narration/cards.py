"""The cards that the narrator shows: a moment, a tile, a roll, and what lies open all evening."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from ....render import Box, Node, Picture, Size
from ....render.markup import parse
from ....render.rich import Icon, as_rich
from ....rules import fold
from ....rules.skull_tales.adventure import Adventure, Artwork, Chart, Effects, Moment, OwnEnemy
from ....rules.skull_tales.artwork import ICON_NAMES, PLATE
from ....rules.skull_tales.enemies import enemy_key
from ....rules.skull_tales.narrator.state import LARGEST_PARTY, Narrator, News, Offer, Roll, Telling
from ....rules.skull_tales.tiles import TERRAIN_OF
from ...job import Job
from .. import icons, phrases
from ..book import charts
from ..book.effects import effect_sentences
from ..reference import tile_rules
from ..symbols import MEANINGS

Json = dict[str, Any]
_TILE = Size(16, 16)


def action(label: str, step: str, **more: object) -> Json:
    return {"label": label, "step": step, **more}


class Cards(NamedTuple):
    narrator: Narrator
    job: Job
    svg: Callable[[Size, Node], bytes]

    @property
    def telling(self) -> Telling:
        return self.narrator.telling

    def names(self) -> list[str]:
        crew = enumerate(self.narrator.crew, 1)
        return [one.name or self.job.style.tr("Character {n}", n=n) for n, one in crew]

    def origin(self, origin: str) -> str:
        """Where an offer comes from."""
        telling, tr, (sort, *place) = self.telling, self.job.style.tr, origin.split("-")
        match sort:
            case "start":
                return tr("The adventure begins")
            case "roll":
                return tr("Enemy Chart")
            case "space":
                return tr("Space {space}", space=place[0])
            case "rule":
                return telling.adventure.rules[int(place[0])].name or tr("Special rules")
            case "throw":
                throws = [news for news in telling.journal if news.sort == "throw"]
                return self.origin(throws[int(place[0]) - 1].name)
            case _:
                moment = telling.moment(int(origin))
                return (moment and moment.title) or tr("Moment {code}", code=origin)

    def prose(self, text: str) -> list[Json]:
        """Runs of text with their emphasis. An icon is given as a word, to be read aloud."""
        own = map(fold, (*self.job.icons, *self.telling.adventure.icons))
        known, tr = {*ICON_NAMES, *own}, self.job.style.tr

        def icon(name: str) -> Icon | None:
            word = tr(MEANINGS[fold(name)]) if fold(name) in MEANINGS else name
            return Icon(word, icons.skull) if fold(name) in known else None

        rich = as_rich(parse(text.strip(), icon))
        runs = groupby(zip(rich.letters, rich.looks, strict=True), lambda pair: pair[1])
        return [
            {
                "text": "".join(look.icon.name if look.icon else letter for letter, _ in pairs),
                "bold": look.bold or bool(look.icon),
                "italic": look.italic,
            }
            for look, pairs in runs
        ]

    def card(
        self,
        title: str,
        *texts: str,
        above: str = "",
        story: str = "",
        facts: Sequence[tuple[str, str]] = (),
        tables: Sequence[Chart | None] = (),
        pictures: Sequence[Json] = (),
        actions: Sequence[Json] = (),
    ) -> Json:
        return {
            "above": above,
            "title": title,
            "story": self.prose(story),
            "texts": [self.prose(text) for text in texts if text.strip()],
            "facts": [{"label": label, "text": self.prose(text)} for label, text in facts if text],
            "tables": [self._table(chart) for chart in tables if chart],
            "pictures": [*pictures],
            "actions": [*actions],
        }

    def of(self, news: News) -> Json:
        tr, name = self.job.style.tr, news.name
        match news.sort:
            case "start":
                return self._start()
            case "moment":
                moment = self.telling.moment(news.number)
                assert moment
                return self._moment(moment)
            case "space":
                return self._space(news.number)
            case "tile":
                terrain = tr(phrases.TERRAINS[TERRAIN_OF[name]])
                title = tr("Lay tile {name}", name=name)
                return self.card(
                    title,
                    *tile_rules(name, self.job.style),
                    above=terrain,
                    pictures=self._tiles([name]),
                )
            case "token":
                return self.card(tr("Token {name} is revealed", name=name))
            case "search":
                return self.card(tr("A Search succeeds on tile {name}", name=name))
            case "roll":
                assert news.roll
                return self._roll(news.roll, news.number)
            case "throw":
                return self._throw(news)
            case "end":
                return self.card(tr("The adventure is over"))

    def _start(self) -> Json:
        adventure, style, tr = self.telling.adventure, self.job.style, self.job.style.tr
        start = adventure.start
        facts = [
            (tr("Objective"), adventure.objective),
            (tr("Voyage"), adventure.voyage),
            (tr("Tiles"), style.listed(tr(phrases.TERRAINS.get(t, t)) for t in adventure.terrain)),
            (tr("Starting tiles"), phrases.tiles(start.tiles)),
            (tr("Characters"), phrases.capital(start.characters)),
            (tr("In play"), phrases.goals(start.effects.gives, style)),
            *charts.cast_facts(phrases.cast(adventure, False, style), adventure.lost_enemy, style),
        ]
        own_dealing = tr("Leave your Tile Tokens in the box: the narrator draws them for you.")
        stand_ins = tr("Where tokens lie face down, use any markers.")
        return self.card(
            tr("The adventure begins"),
            *(
                " ".join(filter(None, (r.name and f"**{r.name}.**", r.text)))
                for r in adventure.rules
            ),
            tr("Your book has the story and the picture of the tiles.") if adventure.book else "",
            own_dealing,
            stand_ins if self.telling.plan.scattered else "",
            story=adventure.premise,
            facts=facts,
            pictures=[*self._tiles(start.tiles), *self._art(adventure.pictures)],
            tables=[start.effects.rolls],
            actions=self.offers("start"),
        )

    def _moment(self, moment: Moment) -> Json:
        tr, effects, code = self.job.style.tr, moment.effects, moment.code
        notes = self._unoffered(effects, moment.text)
        named = [
            tr("Goal {number} is “{name}”.", number=goal.number, name=goal.name)
            for goal in self.telling.adventure.goals
            if goal.secret and goal.number in effects.gives and goal.name not in ("", moment.title)
        ]
        above, title = tr("Moment {code}", code=code), moment.title
        if self.telling.adventure.book and not (moment.story or moment.text):
            above, title = "", tr("Read moment {code} in your book", code=code)
        return self.card(
            title or above,
            moment.text,
            " ".join([notes, *named]),
            above=above if title else "",
            story=moment.story,
            tables=[effects.rolls],
            pictures=self._art([moment.picture] if moment.picture else []),
            actions=self.offers(str(code)),
        )

    def _space(self, space: int) -> Json:
        tr = self.job.style.tr
        events = [(n, e) for n, e in enumerate(self.telling.adventure.board) if space in e.spaces]
        return self.card(
            tr("The Pirate Flag reaches space {space}", space=space),
            *(f"{event.text} {self._unoffered(event.effects, event.text)}" for _, event in events),
            "" if space else tr("Time has run out. See your rulebook for what follows."),
            tables=[event.effects.rolls for _, event in events],
            actions=[one for n, _ in events for one in self.offers(f"space-{space}-{n}")],
        )

    def _roll(self, roll: Roll, count: int) -> Json:
        telling, style, tr = self.telling, self.job.style, self.job.style.tr
        story = telling.adventure.enemy_charts[roll.chart]
        lacking = tr("Not in our source") if telling.adventure.book else tr("No row")
        cells = [*roll.cells(telling.adventure)]
        results = (charts.entry_words(cell.text, style) if cell else lacking for cell in cells)
        readings = (self.reading(code) for cell in cells if cell for code in cell.codes)
        dice = style.listed([roll.total, roll.second_die][: len(cells)])
        column = charts.heading(story.chart.columns[roll.column], style)
        return self.card(
            tr("Enemy Chart: a roll of {dice}", dice=dice),
            story.chart.remark,
            above=column if story.chart.columns[1:] else "",
            story="\n".join(results),
            actions=[*self.offers(f"roll-{count}"), *readings],
        )

    def _throw(self, news: News) -> Json:
        style, row = self.job.style, self.telling.row_of(news.name, news.face)
        results = [charts.entry_words(cell.text, style) for cell in row.cells] if row else []
        return self.card(
            style.tr("We rolled {n}", n=news.face),
            above=self.origin(news.name),
            story="\n".join(results) or style.tr("No row"),
            actions=self.offers(f"throw-{news.number}"),
        )

    def reading(self, code: int) -> Json:
        return action(self.job.style.tr("Read moment {code}", code=code), f"read {code}")

    def offers(self, origin: str) -> list[Json]:
        return [self.offer(one) for one in self.telling.offers.values() if one.origin == origin]

    def offer(self, offer: Offer) -> Json:
        telling, style, tr, effects = self.telling, self.job.style, self.job.style.tr, offer.effects
        if offer.joins:
            label = tr("Add the token to the {pile}.", pile=phrases.pile(offer.joins[1], style))
        elif effects.gives:
            label = tr("Gain Goal {goal}.", goal=effects.gives[0])
        elif effects.leads_to:
            label = self.reading(effects.leads_to[0][0])["label"]
        elif effects.rolls:
            label = tr("Roll 1d6.")
        elif effects.loot:
            words, fame, coins, _ = effects.loot[0]
            words = "".join(run["text"] for run in self.prose(words))
            label = tr("Gain {loot}.", loot=words or phrases.reward(fame, coins, style) or "0")
        else:
            label = " ".join(effect_sentences(effects._replace(needs=()), "", style))
        lacking = phrases.goals(telling.lacking(offer), style)
        is_done = offer.key in telling.confirmed and not offer.origin.startswith("rule")
        is_done = is_done and not effects.rolls
        choices = [] if is_done or lacking else self._choices(offer)
        return action(
            label.rstrip("."),
            "" if choices else f"confirm {offer.key}",
            key=offer.key,
            done=is_done,
            needs=tr("Needs {goals}", goals=lacking) if lacking and not is_done else "",
            note=self._receivers(offer, is_done),
            choices=choices,
        )

    def _choices(self, offer: Offer) -> list[Json]:
        """Who gets it, or what the die shows. The screen adds a die to a step that `isRolled`."""
        tr, names = self.job.style.tr, self.names()
        if table := offer.effects.rolls:
            step = f"throw {offer.origin}"
            faces = (action(str(face), f"{step} {face}") for face in table.faces)
            return [action(tr("Roll"), step, isRolled=True), *faces]
        if not offer.needs_a_character:
            return []
        seats = [action(name, f"give {offer.key} {seat}") for seat, name in enumerate(names)]
        return seats + [action(tr("Add a character"), "join")][: LARGEST_PARTY - len(names)]

    def _receivers(self, offer: Offer, is_done: bool) -> str:
        """Who got this loot, or will all get it."""
        names = self.names()
        if is_done:
            names = [n for seat, n in enumerate(names) if (offer.key, seat) in self.telling.paid]
        elif not any(loot.receiver == "each" for loot in offer.effects.loot):
            names = []
        return self.job.style.listed(names) if names else ""

    def condition(self, moment: Moment) -> list[Json]:
        """Its rule, which says when its effects are earned."""
        return self.prose(f"{moment.text} {self._unoffered(moment.effects, moment.text)}")

    def _unoffered(self, effects: Effects, text: str) -> str:
        """The effects that are the players' own business, and so have no button."""
        rest = Effects(effects.at, also=effects.also)
        return " ".join(effect_sentences(rest, text, self.job.style))

    def open_cards(self) -> Iterator[Json]:
        """The rules, the charts and the enemies that are no secret any more."""
        adventure, style, tr = self.telling.adventure, self.job.style, self.job.style.tr
        for index, rule in enumerate(adventure.rules):
            words = f"{rule.text} {self._unoffered(rule.effects, rule.text)}".strip()
            yield self.card(
                rule.name or tr("Special rules"),
                words or (tr("See the book for these.") if adventure.book else ""),
                tables=[rule.effects.rolls],
                actions=self.offers(f"rule-{index}"),
            )
        for story in adventure.enemy_charts:
            title = story.chart.title
            cast = charts.cast_facts(story.enemies, story.lost_enemy, style)
            yield self.card(
                tr("Enemy Chart: {story}", story=title) if title else tr("Enemy Chart"),
                story.chart.remark,
                facts=[(tr("Objective"), story.objective), *cast],
                tables=[story.chart, story.second_die],
            )
        yield from (self.card(c.title, c.remark, tables=[c]) for c in adventure.charts)
        yield from map(self._enemy, _known_enemies(adventure, self.telling))

    def _enemy(self, enemy: OwnEnemy) -> Json:
        tr = self.job.style.tr
        has_pairs = any("/" in value for value in enemy.values.values())
        return self.card(
            enemy.name,
            enemy.text,
            *enemy.abilities,
            tr("Pairs are for 1–3 / 4–5 characters.") if has_pairs else "",
            above=tr("Miniature: {enemy}.", enemy=enemy.figure).rstrip(".") if enemy.figure else "",
            facts=[(tr(MEANINGS[key]), value) for key, value in enemy.values.items()],
        )

    def _table(self, chart: Chart) -> Json:
        style = self.job.style
        rows = (
            [row.label.replace("-", "–"), *(charts.entry_words(c.text, style) for c in row.cells)]
            for row in chart.rows
        )
        return {
            "head": charts.headings(chart, style),
            "rows": [[self.prose(text) for text in row] for row in rows],
        }

    def _tiles(self, names: Sequence[str]) -> list[Json]:
        box, style = _TILE.box().inset(0.3), self.job.style
        drawn = ((name, self.svg(_TILE, icons.tile(box, name, style))) for name in names)
        return [{"svg": svg.decode(), "caption": name, "tile": True} for name, svg in drawn]

    def _art(self, pictures: Sequence[Artwork]) -> list[Json]:
        found = ((art, self.job.assets.whole_picture(art.file, Size(*PLATE))) for art in pictures)
        return [
            {
                "svg": self.svg(whole[1], Picture(Box(0, 0, *whole[1]), whole[0])).decode(),
                "caption": "".join(run["text"] for run in self.prose(art.caption)),
                "tile": False,
            }
            for art, whole in found
            if whole
        ]


def _known_enemies(adventure: Adventure, telling: Telling) -> list[OwnEnemy]:
    known = set(map(enemy_key, adventure.cast()))
    for moment in (one for one in adventure.moments if telling.has("moment", one.code)):
        squads = moment.effects.enemies.squads if moment.effects.enemies else ()
        known.update(enemy_key(squad.name) for squad in squads)
        told = fold(f"{moment.story} {moment.text}")
        known.update(enemy_key(e.name) for e in adventure.own_enemies if fold(e.name) in told)
    return [enemy for enemy in adventure.own_enemies if enemy_key(enemy.name) in known]
