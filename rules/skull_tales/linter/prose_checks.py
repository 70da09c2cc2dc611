"""Effects that the prose tells of and the keys do not declare, so that no other check saw them."""

from collections.abc import Iterator

from ...findings import Finding, note
from ...phrases import phrase
from ...wording import listed, quoted
from ..adventure import Adventure, Effects, Mention
from ..enemies import enemy_key
from ..piles import PilePlan
from ..reach import Reach
from ..tiles import TERRAIN_OF
from .chart_checks import owned_miniatures


def check_prose(adventure: Adventure, plan: PilePlan, reach: Reach) -> Iterator[Finding]:
    owned = owned_miniatures(adventure)
    closed = {name for name in plan.piles if not reach.has("pile", name)}
    for effects in adventure.all_effects():
        for mention in dict.fromkeys(effects.mentions):
            words = quoted(mention.words)
            if line := _declaration(mention, effects, closed):
                message = phrase(
                    '{words} is written in the text, and not declared as "{key}"',
                    words=words,
                    key=mention.key,
                )
                hint = phrase('Add "{line}" beside the text, so that it is checked.', line=line)
                yield note("effect-not-declared", message, mention.at, hint)
            if mention.key == "tile" and mention.values[0] not in TERRAIN_OF:
                message = phrase("the text names {words}, which is not in the box", words=words)
                yield note("text-beyond-the-box", message, mention.at, phrase("Correct its name."))
            for name, size in mention.squads:
                if size and size > (most := owned.get(enemy_key(name), size)):
                    message = phrase(
                        "the text places {size} {name}, and the box holds {most}",
                        size=size,
                        name=name,
                        most=most,
                    )
                    hint = phrase('Place fewer, or say how many you own under "miniatures".')
                    yield note("text-beyond-the-box", message, mention.at, hint)


def _declaration(mention: Mention, effects: Effects, closed: set[str]) -> str:
    """The line that would declare it; nothing if it is declared, or no check hangs on it."""
    key, values = mention.key, mention.values
    if key == "enemies" and not effects.enemies:
        return f"enemies: {listed(f'{size} {name}' for name, size in mention.squads)}"
    if key == "ends" and not effects.ends:
        return "ends: true"
    is_lacking = {
        "harder": not effects.harder,
        "gives": not set(values) <= set(map(str, effects.gives)),
        "places": not set(values) <= set(effects.places),
        "adds": not set(values) <= set(effects.adds),
        "opens": not closed.isdisjoint(values) and effects.opens not in values,
    }
    return f"{key}: {' '.join(values)}" if is_lacking.get(key) else ""
