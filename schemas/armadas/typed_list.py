"""A deck as players type it: a line for each card, such as `1x Chain Shot (green)`."""

import re

from ...rules import error, fold
from ..codec import Document, Reading, TextForm
from .deck_reading import ROLE_LABEL, DeckReading
from .words import TRAIT_KEYS

_SETTINGS = {
    **dict.fromkeys(("name", "deck", "deck-name", "title"), "name"),
    **dict.fromkeys(("author", "player"), "author"),
    **dict.fromkeys(("notes", "note"), "notes"),
    **dict.fromkeys(("welcome-decks", "welcome-deck"), "welcome_decks"),
}
_CARD_HEADINGS = r"(?:main ?)?deck(?: ?list)?|cards|main(?:board)?|green|yellow|purple"
_HEADING = re.compile(
    rf"[#/\[ ]{{0,5}}(?:{ROLE_LABEL}|{_CARD_HEADINGS}) ?:? ?(?:\([0-9]+(?: cards)?\))?[:\]]?", re.I
)
_LEAD = re.compile(r"\s*(?:[-*•]\s+|[0-9]{1,3}[.)]\s+)?")
_COUNTED = re.compile(r"[0-9]{1,4}(?: ?[x×]| )", re.I)
_GAMBIT = re.compile(r"\((?:green|yellow|purple)\)", re.I)
_NAMES_A_CAPTAIN = re.compile(r"captains? ?[0-9]? ?(?::|$)", re.I)
_TOTAL = re.compile(
    r"total(?: cards)?:? [0-9]+(?: cards)?|[0-9]+ cards(?: total)?|[-=_*]{3,}", re.I
)


def _lines(text: str) -> list[tuple[int, int, str]]:
    """The row and the column at which each line starts, and its words without any bullet."""
    lines = enumerate(text.replace("\xa0", " ").split("\n"))
    leads = ((row, lead.end(), line) for row, line in lines if (lead := _LEAD.match(line)))
    return [(row, start, line[start:].rstrip()) for row, start, line in leads]


def _recognises(text: str) -> bool:
    lines = [line for _, _, line in _lines(text[:20_000]) if line and line[0] != "#"]
    cards = sum(bool(_COUNTED.match(line) or _GAMBIT.search(line)) for line in lines)
    is_ours = any(_GAMBIT.search(line) or _NAMES_A_CAPTAIN.match(line) for line in lines)
    return is_ours and cards > 0 and cards * 2 >= sum(":" not in line for line in lines)


def _read(text: str) -> Reading:
    settings = Reading({}, {}, [])
    deck = DeckReading(settings)
    role, gambit, under_heading = "card", "", 0
    for row, column, line in _lines(text):
        label, _, rest = line.partition(":")
        value_at = (row, column + len(line) - len(rest.lstrip()))
        if heading := _HEADING.fullmatch(line):
            word = fold(heading[1] or "card")
            role, under_heading = "warship" if word == "ship" else word, 0
            gambit = next(iter(re.findall("green|yellow|purple", line.lower())), "")
        elif not line:
            role = "card" if under_heading else role
        elif line.startswith(("#", "//")) or _TOTAL.fullmatch(line):
            continue
        elif rest and re.fullmatch(ROLE_LABEL, label.strip(), re.I):
            deck.add_labelled(label, rest.strip(), value_at)
            role = "card"
        elif key := _SETTINGS.get(fold(label)) if ":" in line else None:
            if key in settings.data:
                settings.findings.append(error("duplicate-key", f'"{key}" is given twice', (key,)))
            settings.data[key], settings.places[key,] = rest.strip(), value_at
        else:
            role = "card" if _GAMBIT.search(line) and under_heading else role
            deck.add_typed(role, line, (row, column))
            under_heading += 1
            if gambit and settings.data["cards"]:
                settings.data["cards"][-1].setdefault("gambit", gambit)
    return deck.reading


def _write(document: Document) -> str:
    labels = {"name": "Name", "author": "Player", "notes": "Notes"}
    lines = [f"{label}: {document[key]}" for key, label in labels.items() if document.get(key)]
    lines += ["Welcome decks: yes"] * document.get("welcome_decks", False)
    for captain in document["captains"]:
        traits = [f"{key}: {', '.join(captain[key])}" for key in TRAIT_KEYS if captain.get(key)]
        lines.append(f"Captain: {_entry(captain['name'], '', '; '.join(traits))}")
    warship = document["warship"]
    lines += [f"Warship: {_entry(warship['name'], warship.get('type', ''))}", ""]
    for card in document["cards"]:
        entry = _entry(card["name"], card.get("gambit", ""), ", ".join(card.get("traits", ())))
        lines.append(f"{card.get('count', 1)}x {entry}")
    return "\n".join(" ".join(line.split()) for line in lines)


def _entry(name: str, remark: str, traits: str = "") -> str:
    return name + f" ({remark})" * bool(remark) + f" [{traits}]" * bool(traits)


TYPED_LIST = TextForm(_recognises, _read, _write)
