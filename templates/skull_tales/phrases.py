"""An adventure's terms, triggers and pile steps, put into words for the page."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby

from ...rules.skull_tales.adventure import Adventure, Condition, Outcome, Step
from ...rules.skull_tales.book import NUMERALS
from ...rules.skull_tales.tiles import TERRAIN_OF, in_box_order, runs
from ..language import msg
from ..style import Style

TERRAINS = {
    "island": msg("Island"),
    "cave": msg("Cave"),
    "temple": msg("Temple"),
    "village": msg("Village"),
    "special": msg("Special"),
    "feat": msg("Hazard"),
    "swamp": msg("Swamp"),
    "mountain": msg("Mountain"),
}
TRAITS = {
    "human": msg("Human"),
    "supernatural": msg("Supernatural"),
    "abomination": msg("Abomination"),
    "creature": msg("Creature"),
    "stalker": msg("Stalker"),
    "criminal": msg("Criminal"),
    "guardian": msg("Guardian"),
    "harasser": msg("Harasser"),
    "savage": msg("Savage"),
    "soldier": msg("Soldier"),
}
"""An enemy's Natures and Behaviors."""
_CONDITIONS = {
    "start": msg("The Adventure Phase begins"),
    "success": msg("The adventure is won"),
    "advance": msg("You go on to the next chapter"),
    "completed": msg("Each character who finished"),
    "others-completed": msg("The others, if anyone finished"),
    "failed": msg("The adventure is lost"),
    "explore": msg("Tile {name} is explored"),
    "enter": msg("Tile {name} is first entered"),
    "search": msg("A Search succeeds on tile {name}"),
    "reveal": msg("Token {name} is revealed"),
    "recorded": msg("At the start, if “{name}” is ticked in the log"),
}
_THEN = {
    "advance": msg("Go on to the next chapter"),
    "repeat": msg("Play it again"),
    "repeat-without-rewards": msg("Play it again, for no rewards"),
}


def capital(text: str) -> str:
    """For an author's words. A tile's name keeps its small letter."""
    return text if re.match(r"[a-z][0-9]", text) else text[:1].upper() + text[1:]


def tiles(names: Iterable[str]) -> str:
    return ", ".join(runs(names)).replace("-", "–")


def tiles_by_terrain(names: Iterable[str], style: Style) -> str:
    families = groupby(in_box_order(names), TERRAIN_OF.__getitem__)
    return " · ".join(f"{style.tr(TERRAINS[name])} {tiles(some)}" for name, some in families)


def goals(numbers: Sequence[int], style: Style) -> str:
    which = style.listed(numbers, most=50)
    return style.trn("Goal {which}", "Goals {which}", len(numbers), which=which) if numbers else ""


def spaces(numbers: Sequence[int], style: Style) -> str:
    is_run = len(numbers) > 3 and list(numbers) == list(range(numbers[0], numbers[-1] - 1, -1))
    return f"{numbers[0]}–{numbers[-1]}" if is_run else style.listed(numbers, most=100)


def pile(name: str, style: Style) -> str:
    return style.tr("draw pile") if name == "main" else style.tr("{name} pile", name=name)


def reward(fame: int, coins: int, style: Style, shared: bool = False) -> str:
    money = style.trn("{n} Coin", "{n} Coins", coins)
    if shared:
        money = style.trn("{n} Coin to share", "{n} Coins to share", coins)
    parts = ((fame, style.tr("{n} Fame", n=fame)), (coins, money))
    return " + ".join(words for number, words in parts if number)


def cast(adventure: Adventure, with_secrets: bool, style: Style) -> list[str]:
    names = adventure.cast(with_secrets)
    if hidden := len(adventure.cast(with_secrets=True)) - len(names):
        names.append(style.trn("{n} that is a secret", "{n} that are secret", hidden))
    return names


def outcome(result: Outcome, adventure: Adventure, style: Style) -> str:
    then = style.tr(_THEN[result.then]) if result.then else ""
    place = adventure.campaign or adventure.book
    if result.then == "advance" and (place is None or place.number == place.length):
        then = style.tr("It need not be played again")
    paid = reward(result.fame, result.coins, style, result.shared)
    return " · ".join(filter(None, (paid, then))) or style.tr("Nothing")


def place(adventure: Adventure, style: Style) -> str:
    """In the book or in a campaign; nothing for a lone adventure."""
    chapter = adventure.campaign or adventure.book
    if chapter is None:
        return ""
    numeral = NUMERALS[chapter.number - 1]
    if chapter is adventure.book and chapter.campaign == "Annexes":
        return style.tr("Annex {numeral}", numeral=numeral)
    if not chapter.campaign:
        return style.tr("Chapter {numeral}", numeral=numeral)
    return style.tr("{campaign}, chapter {numeral}", campaign=chapter.campaign, numeral=numeral)


def condition(when: Condition, style: Style) -> str:
    """A short form in words; the author's own words as they are."""
    if when.form == "goals":
        which, count = style.listed(when.goals, most=50), len(when.goals)
        return style.trn("Goal {which} is gained", "Goals {which} are gained", count, which=which)
    if when.form == "empty":
        return style.tr("The {pile} runs out", pile=pile(when.pile, style))
    if when.form == "difficulty":
        return style.tr("The difficulty reaches {level}", level=when.difficulty)
    if when.form:
        name = "".join((*when.tiles, *when.tokens, when.watchword))
        return style.tr(_CONDITIONS[when.form], name=name)
    return capital(when.words)


def pile_uses(has_markers: bool, is_for_later: bool, style: Style) -> list[str]:
    uses = (
        (has_markers, style.tr("These tokens are only revealed, and lay no tile.")),
        (is_for_later, style.tr("Draw from it only when you are told to.")),
    )
    return [sentence for holds, sentence in uses if holds]


def pile_steps(steps: Sequence[Step], style: Style) -> list[str]:
    """One paragraph for each handful of tokens."""
    paragraphs: list[list[str]] = []
    stacked: set[str] = set()
    holding = False
    for step in steps:
        if not holding:
            paragraphs.append([])
        puts_down = step.verb in ("stack", "board", "table")
        if puts_down:
            paragraphs[-1].append(_putting_down(step, step.pile in stacked, style))
            paragraphs[-1] += pile_uses(step.markers, step.later, style)
        else:
            paragraphs[-1].append(_gathering(step, holding, style))
        stacked.add(step.pile)
        holding = not puts_down and (holding or step.verb != "set-aside")
    return [" ".join(sentences) for sentences in paragraphs]


def _gathering(step: Step, holding: bool, style: Style) -> str:
    tr, named, number = style.tr, tiles(step.tokens), step.number
    if step.verb == "take":
        return tr("Add {tokens}.", tokens=named) if holding else tr("Take {tokens}.", tokens=named)
    if step.verb == "take-rest":
        return tr("Take those that were not picked, unseen.")
    if step.verb == "set-aside":
        return tr("Set aside {tokens}.", tokens=named)
    if step.verb == "shuffle":
        return tr("Shuffle.")
    if step.source == "hand":
        return tr("Keep {n} of them at random.", n=number)
    if step.source == "rest":
        return tr("Take {n} at random from those not picked.", n=number)
    if step.source == "any":
        return tr("Take {n} at random from the unused tokens.", n=number)
    if holding:
        return tr("Add {n} at random from {tokens}.", n=number, tokens=named)
    return tr("Take {n} at random from {tokens}.", n=number, tokens=named)


def _putting_down(step: Step, pile_exists: bool, style: Style) -> str:
    tr, name = style.tr, pile(step.pile, style)
    if step.verb == "table":
        if step.where:
            return tr("Deal them face down ({where}).", where=step.where)
        return tr("Deal them face down on the table.")
    if step.verb == "board" and step.spaces:
        return style.trn(
            "Lay it face down on space {which} of the board.",
            "Deal them face down to spaces {which} of the board.",
            len(step.spaces),
            which=spaces(step.spaces, style),
        )
    if step.verb == "board":
        return tr("Deal them to the board as pictured.")
    if not pile_exists:
        return tr("This starts the {pile}, face down.", pile=name)
    if step.underneath:
        return tr("This goes under the {pile}.", pile=name)
    return tr("This goes on top of the {pile}.", pile=name)
