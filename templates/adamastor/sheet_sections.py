"""The setup sheet's sections, each measured for one column width and one type size."""

from collections.abc import Callable, Sequence
from functools import partial

from ...render import FILL, Box, Group, Node, bold, italic, line, rect, sans
from ...rules.adamastor.cards import PlayerDeck
from ...rules.adamastor.setup import stacking_recipe
from ..furniture import heading, numbered_steps
from ..style import FAINT, FINE, HAIR, QUIET, Style
from .card_icons import event_icons
from .columns import Section
from .legend import cost_legend
from .rules_text import (
    AT_SEA,
    EVENTS,
    ROUND,
    event_trigger,
    weather_condition,
    weather_effect,
)

_RULE = HAIR._replace(color=FAINT)


class SectionMaker:
    def __init__(self, style: Style, width: float, size: float) -> None:
        self.style, self.width, self.size = style, width, size
        self.font = sans(size)

    def paragraph(self, title: str, text: str) -> Section:
        return self._headed(title, [self._words(text)])

    def steps(self, title: str, steps: Sequence[str]) -> Section:
        ring = self.size * 0.48
        heights = (self.style.height(step, self.width - ring - 1.5, self.font) for step in steps)
        height = sum(max(ring, each + 0.5) + 1.1 for each in heights) - 1
        draw = partial(numbered_steps, steps=steps, style=self.style, size=self.size)
        return self._headed(title, [Section(height, draw)])

    def stacking(self, order: tuple[int, ...]) -> Section:
        first, second = stacking_recipe(order)
        parts = [
            self._words(
                "Sort the cards and hold them face down, 1 on top. Deal them one at a time onto "
                "piles A to G, reading along each line:"
            ),
            self._letters(first),
            self._words("Gather the piles with A on top, then B, and so on. Deal again:"),
            self._letters(second),
            self._words("Gather them the same way. The row’s cards are now on top."),
        ]
        return self._headed("Stack the deck without learning it", parts)

    def costs(self) -> Section:
        radius = self.size * 0.56
        draw = partial(cost_legend, columns=2, radius=radius, size=self.size, style=self.style)
        parts = [Section(radius * 6.3, draw), self._words("Bad weather can add 1 to every space.")]
        return self._headed("The cost of entering a space", parts, gap=1)

    def round(self, less_luck: bool, two_players: bool) -> Section:
        new = "the preview card (and turn up another)" if less_luck else "the deck’s top card"
        extras = {
            "Sunrise": " Pass the captain’s token, from round 2.",
            "Actions": " Take turns, captain first.",
        }
        rows = [
            (name, text.format(new=new) + extras.get(name, "") * two_players)
            for name, text in ROUND
        ]
        return self._headed("Each round", [self._term(*row) for row in rows])

    def at_sea(self) -> Section:
        return self._headed("At sea", [self._term(*row) for row in AT_SEA])

    def events(self) -> Section:
        side = self.size * 0.78

        def event(name: str, least: str, icons: Sequence[str], text: str) -> Section:
            words = self._words(text, self.width - side - 2.5)
            first_line = self.size * 0.43

            def draw(box: Box) -> Group:
                mark, rest = box.split_columns(side, FILL, gap=2.5)
                top, bottom = rest.split_rows(first_line, FILL)
                title, trigger = top.split_columns(
                    self.style.width(name, bold(self.size)) + 2, FILL
                )
                needs = event_trigger(least, icons)
                return Group(
                    event_icons(mark._replace(height=side), icons, self.style),
                    self.style.fit(name, title, bold(self.size), valign="top"),
                    self.style.fit(needs, trigger, italic(self.size), valign="top", max_lines=1),
                    words.draw(bottom),
                )

            return Section(first_line + words.height, draw)

        return self._headed("The five events", [event(*row) for row in EVENTS])

    def weather(self, deck: PlayerDeck) -> Section:
        rows = [
            self._term(
                w.name, f"{weather_condition(w)}: {weather_effect(w)}", indent=self.size * 2.6
            )
            for w in deck.weather
        ]
        return self._headed("Weather: the first line that applies", rows, gap=0.9)

    def _headed(self, title: str, parts: Sequence[Section], gap: float = 1.6) -> Section:
        heights = [self.size * 0.58, *(part.height for part in parts)]

        def draw(box: Box) -> Group:
            head, body = box.split_rows(heights[0], FILL, gap=1.6)
            rows = zip(parts, body.split_rows(*heights[1:], gap=gap), strict=True)
            return Group(heading(head, title, self.style), *(part.draw(row) for part, row in rows))

        return Section(sum(heights) + 1.6 + gap * (len(parts) - 1), draw)

    def _words(self, text: str, width: float = 0) -> Section:
        draw: Callable[[Box], Node] = partial(self.style.fit, text, font=self.font, valign="top")
        return Section(self.style.height(text, width or self.width, self.font), draw)

    def _term(self, name: str, text: str, indent: float = 0) -> Section:
        indent = indent or self.size * 1.45
        words = self._words(text, self.width - indent)

        def draw(box: Box) -> Group:
            term, rest = box.split_columns(indent - 1, FILL, gap=1)
            return Group(
                self.style.fit(name, term, bold(self.size), valign="top"), words.draw(rest)
            )

        return Section(words.height, draw)

    def _letters(self, piles: str) -> Section:
        """Four lines of ten, in fives, each after the count of cards that it starts with."""

        def draw(box: Box) -> Group:
            parts: list[Node] = []
            for index, row in enumerate(box.rows(4)):
                count, *fives = row.split_columns(self.size * 1.3, FILL, FILL, gap=2.5)
                cells = [cell for five in fives for cell in five.columns(5)]
                span = f"{10 * index + 1}–{10 * index + 10}"
                parts += [
                    rect(row, fill=self.style.wash("paper")),
                    line(row.at(0, 0), row.at(1, 0), _RULE),
                    self.style.fit(span, count, sans(self.size - 1, QUIET), "right"),
                    *(
                        self.style.centered(pile, cell.center, bold(self.size + 1))
                        for pile, cell in zip(piles[10 * index :], cells, strict=False)
                    ),
                    *(
                        line((five.x - 1.25, row.y), (five.x - 1.25, row.bottom), HAIR)
                        for five in fives
                    ),
                ]
            return Group(*parts, rect(box, FINE))

        return Section(self.size * 2.2, draw)
