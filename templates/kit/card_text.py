"""A card's rules and flavour. Ornament gives way first, then the flavour, and the rules last."""

from typing import NamedTuple

from ...render import Box, Font, Group, Node, Prose, italic, sans
from ...render.rich import has_bullets
from ...render.typesetting import SMALLEST_TYPE, Align, VerticalAlign, block_height
from ..style import QUIET, Style
from .shrink import largest_that_fits, type_sizes

_LONGEST_TEXT = 4000
"""More than any card holds, so the rest need not be measured."""
_FLAVOR_SHARE = 0.9


class CardText(NamedTuple):
    """`size` is that of the rules when there is room. A text with bullets is aligned left."""

    style: Style
    rules: Prose
    flavor: Prose = ""
    size: float = 9
    align: Align = "center"

    def height(self, width: float) -> float:
        """What it needs if nothing is to shrink."""
        return sum(self._heights(width, self.size, self._flavor_size))

    def room_for_ornament(self, box: Box, most: float, least: float = 0) -> float:
        """How tall an ornament or a picture may be that shares the box's height with the text."""
        return max(least, min(most, box.height - self.height(box.width)))

    def draw(self, box: Box, valign: VerticalAlign = "middle") -> Group:
        size, flavor_size = self._sizes(box)
        rules, gap, flavor = self._heights(box.width, size, flavor_size)
        if rules + gap + min(flavor, block_height(1, SMALLEST_TYPE)) > box.height + 1e-6:
            # Not a line of the flavour is left. An empty one tells the proofreader so.
            lost = self.style.label("", box.center, italic(SMALLEST_TYPE))
            alone = self.style.fit(self.rules, box, sans(SMALLEST_TYPE), self.align, valign)
            return Group(alone, lost._replace(cut_from=str(self.flavor)))
        flavor = min(flavor, box.height - gap - rules)
        spare = box.height - rules - gap - flavor
        top = spare * {"top": 0, "middle": 0.5, "bottom": 1}[valign]
        _, above, _, below = box.split_rows(top, rules, gap, flavor)
        return Group(
            self._block(self.rules, above, sans(size)),
            self._block(self.flavor, below, italic(flavor_size, QUIET)),
        )

    @property
    def _flavor_size(self) -> float:
        return max(SMALLEST_TYPE, self.size * _FLAVOR_SHARE)

    def _sizes(self, box: Box) -> tuple[float, float]:
        def fits(size: float, flavor_size: float) -> bool:
            return sum(self._heights(box.width, size, flavor_size)) <= box.height + 1e-6

        full = max(SMALLEST_TYPE, self.size)
        if small := largest_that_fits(type_sizes(self._flavor_size), lambda n: fits(full, n)):
            return full, small
        size = largest_that_fits(type_sizes(full), lambda n: fits(n, SMALLEST_TYPE))
        return size or SMALLEST_TYPE, SMALLEST_TYPE

    def _heights(self, width: float, size: float, flavor_size: float) -> tuple[float, float, float]:
        rules, flavor = (text[:_LONGEST_TEXT].strip() for text in (self.rules, self.flavor))
        return (
            self.style.height(rules, width, sans(max(SMALLEST_TYPE, size))),
            size * 0.17 if rules and flavor else 0,
            self.style.height(flavor, width, italic(flavor_size)),
        )

    def _block(self, text: Prose, box: Box, font: Font) -> Node:
        """A short, centred text is narrowed until its lines are about even."""
        style = self.style
        rows = len(style.wrap(text[:_LONGEST_TEXT], box.width, font))
        if self.align == "center" and 1 < rows <= 3 and not has_bullets(text):
            longest_word = max((style.width(word, font) for word in str(text).split()), default=0)
            while (narrower := box.inset(1, 0)).width > longest_word:
                if len(style.wrap(text, narrower.width, font)) > rows:
                    break
                box = narrower
        return style.fit(text, box, font, self.align)
