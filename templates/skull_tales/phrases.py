"""An adventure's data, put into words for the page."""

import re
from collections.abc import Iterable, Iterator, Sequence

from ...rules import counted, listed
from ...rules.skull_tales.adventure import Adventure, Condition, Effects, Outcome, Step
from ...rules.skull_tales.book import NUMERALS
from ...rules.skull_tales.tiles import runs
from ..language import msg
from ..style import Style

_CONDITIONS = {
    "start": msg("The Adventure Phase begins"),
    "success": msg("The adventure is won"),
    "advance": msg("You go on to the next chapter"),
    "completed": msg("Each character who finished"),
    "others-completed": msg("The others, if anyone finished"),
    "failed": msg("The adventure is lost"),
    "explore": msg("Tile {tile} is explored"),
    "enter": msg("Tile {tile} is first entered"),
    "search": msg("A Search succeeds on tile {tile}"),
    "reveal": msg("Token {tile} is revealed"),
    "empty": msg("The {pile} pile runs out"),
    "difficulty": msg("The difficulty reaches {level}"),
}
_THEN = {
    "advance": "Next chapter",
    "repeat": "Play it again",
    "repeat-without-rewards": "Play it again, for no rewards",
}


def capital(text: str) -> str:
    """A tile's name keeps its small letter."""
    return text if re.match(r"[a-z][0-9]", text) else text[:1].upper() + text[1:]


def tiles(names: Iterable[str]) -> str:
    return ", ".join(runs(names)).replace("-", "–")


def goals(numbers: Sequence[int]) -> str:
    noun = "Goals" if len(numbers) > 1 else "Goal"
    return f"{noun} {listed(numbers, most=50)}" if numbers else ""


def spaces(numbers: Sequence[int]) -> str:
    is_run = len(numbers) > 3 and list(numbers) == list(range(numbers[0], numbers[-1] - 1, -1))
    which = f"{numbers[0]} to {numbers[-1]}" if is_run else listed(numbers, most=100)
    return f"spaces {which}" if len(numbers) > 1 else f"space {which}"


def reward(fame: int, coins: int) -> str:
    return " + ".join(f"{n} {unit}" for n, unit in ((fame, "Fame"), (coins, "Coins")) if n)


def outcome(result: Outcome) -> str:
    paid = reward(result.fame, result.coins) + (" to share" if result.shared else "")
    return "; ".join(filter(None, (paid, _THEN.get(result.then)))) or "Nothing"


def place_in_book(adventure: Adventure) -> str:
    if adventure.book is None:
        return ""
    campaign, number = adventure.book
    numeral = NUMERALS[number - 1]
    return f"Annex {numeral}" if campaign == "Annexes" else f"{campaign}, chapter {numeral}"


def uses(markers: str, has_markers: bool, is_for_later: bool) -> str:
    """What a pile is for, in brackets. `markers` is what to call those."""
    words = [word for word, holds in ((markers, has_markers), ("for later", is_for_later)) if holds]
    return f" ({'; '.join(words)})" if words else ""


def pile_steps(steps: Sequence[Step]) -> list[str]:
    """One sentence for each handful of tokens."""
    sentences: list[list[str]] = []
    stacked: set[str] = set()
    holding = False
    for step in steps:
        if not holding:
            sentences.append([])
        sentences[-1].append(_step(step, holding, step.pile in stacked))
        stacked.add(step.pile)
        puts_down = step.verb in ("stack", "board", "table")
        holding = not puts_down and (holding or step.verb != "set-aside")
    return [capital("; ".join(parts)) + "." for parts in sentences]


def _step(step: Step, holding: bool, pile_exists: bool) -> str:
    take = "add" if holding else "take"
    if step.verb == "take":
        return f"{take} {tiles(step.tokens)}"
    if step.verb == "take-rest":
        return f"{take} those that were not picked, unseen"
    if step.verb == "set-aside":
        return f"set aside {tiles(step.tokens)}"
    if step.verb == "pick":
        pool = {"named": tiles(step.tokens), "rest": "those not picked", "any": "unused tokens"}
        verb, source = (take, f" from {pool[step.source]}") if step.source in pool else ("keep", "")
        return f"{verb} {step.number} at random{source}"
    if step.verb == "stack":
        where = "under" if step.underneath and pile_exists else "on" if pile_exists else "as"
        remark = uses("markers, which lay no tile", step.markers, step.later)
        return f"stack {where} the {step.pile} pile{remark}"
    if step.verb == "board":
        return f"deal to board {spaces(step.spaces) if step.spaces else 'spaces as pictured'}"
    return f"deal face down {step.where or 'on the table'}" if step.verb == "table" else "shuffle"


def effect_facts(effects: Effects) -> list[tuple[str, str]]:
    return [(label, text) for label, text in _effect_facts(effects) if text]


def _effect_facts(effects: Effects) -> Iterator[tuple[str, str]]:
    yield "Needs", goals(effects.needs)
    yield "Tiles", tiles(effects.places)
    yield "Enemies", effects.enemies.text if effects.enemies else ""
    yield "Tokens", f"{tiles(effects.lays)} face down" if effects.lays else ""
    yield "Tokens", f"{tiles(effects.adds)} into the {effects.adds_to} pile" if effects.adds else ""
    yield "Tokens", f"the {effects.opens} pile comes into use" if effects.opens else ""
    yield "Gives", ", ".join(filter(None, (goals(effects.gives), effects.gains)))
    yield "Difficulty", f"+{effects.harder}" if effects.harder else ""
    yield "Flag", f"advances {counted(effects.flag, 'space')}" if effects.flag else ""
    yield "Details", "; ".join(effects.also)
    yield "Leads to", listed((code for code, _ in effects.leads_to), "or", most=100)
    yield "Ends", "the adventure" if effects.ends else ""


def effect_line(effects: Effects) -> str:
    """All the effects in one line."""
    labelled = ("Enemies", "Tokens", "Details")
    facts = effect_facts(effects)
    return " · ".join(text if label in labelled else f"{label} {text}" for label, text in facts)


def condition(when: Condition, style: Style) -> str:
    """A short form in words; the author's own words as they are."""
    tr, tile = style.tr, "".join((*when.tiles, *when.tokens))
    if when.form == "goals":
        numbers = style.listed(when.goals, most=50)
        one, many = "Goal {numbers} achieved", "Goals {numbers} achieved"
        return style.trn(one, many, len(when.goals), numbers=numbers)
    if when.form in _CONDITIONS:
        return tr(_CONDITIONS[when.form], tile=tile, pile=when.pile, level=when.difficulty)
    return capital(when.words)
