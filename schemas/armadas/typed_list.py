"""A deck as players type it: a line for each card, such as `1x Chain Shot (green)`."""

import re

from ...formats.readings import Document, Place, Reading, Rule
from ...formats.typed_lines import LIST_MARK
from ...rules import error, fold, note, phrase, quoted, warning
from ...rules.armadas.deck import BARE_GAMBIT, DECK_SIZE, GAMBITS
from ..codec import TextForm
from .deck_reading import ROLE_LABEL, DeckReading
from .typed_card import LEADING_COUNT, typed_card
from .words import GAMBIT_ENDING, TRAIT_KEYS, ending_of

_SETTINGS = {
    **dict.fromkeys(("name", "deck", "deck-name", "title"), "name"),
    **dict.fromkeys(("author", "player"), "author"),
    **dict.fromkeys(("notes", "note"), "notes"),
    "edition": "edition",
    **dict.fromkeys(("welcome-decks", "welcome-deck"), "welcome_decks"),
    **dict.fromkeys(("warship-type", "ship-type"), "warship_type"),
}
_ASIDES = re.compile(
    r"format|game|event|tournament|date|created|updated|url|link|source|tags?|description|record"
    r"|place|placement|result|rank|version|price|legal(?:ity)?",
    re.I,
)
_CARD_HEADINGS = (
    r"(?:main ?)?deck(?: ?list| cards)?|cards|main(?:board)?|about"
    r"|(?:green|yellow|purple)(?: cards)?"
)
_SPARE_HEADINGS = r"(?:side|maybe) ?(?:board|deck)|considering"
_SIZE = r"[(\[][0-9]+(?: cards)?[)\]]|[-–] [0-9]+(?: cards)?|(?<=: )[0-9]+(?: cards)?"
_HEADING = re.compile(
    rf"[#/\[*=\- ]{{0,9}}(?:{ROLE_LABEL}|{_CARD_HEADINGS}|(?P<spare>{_SPARE_HEADINGS}))"
    rf" ?:? ?(?:{_SIZE})?[:\]*=\- ]{{0,9}}",
    re.I,
)
_OWN_HEADING = re.compile(rf"(?:{_SIZE}|:)$")
_SPARE = re.compile(r"(?:sb|mb|side ?(?:board|deck)?) ?:\s*\S", re.I)
_FOOTER = re.compile(
    r"https?://|www\.|^(?:built|made|created|exported|generated|shared|powered) "
    r"(?:with|by|from|on|using|via|at) ",
    re.I,
)
_COMMENT = re.compile(r"(?<=\S) {1,20}#\s|(?<=[)\]]) {0,20}(?:#|//)")
_COMMENT_MARK = re.compile(r"(?<=[ )\]\\])(?:#(?=\s)|(?<! )#|//)|(?<=[)\]] )#")
_ESCAPED_MARK = re.compile(r"\\(#|//)")
_GAMBIT = re.compile(r"[(\[](?:green|yellow|purple|[gyp])[)\]]", re.I)
_NAMES_A_CAPTAIN = re.compile(r"captains? ?#?[0-9]? ?(?::|$|\([0-9]\))", re.I)
_NAMES_A_WARSHIP = re.compile(r"warship ?(?::|$)", re.I)
_TABLE_HEADER = re.compile(r"(?:^|[\t;,|]) ?(?:card|name|card name) ?[\t;,|]", re.I | re.M)
_TOTAL = re.compile(
    r"total(?: cards)?:? [0-9]+(?: cards)?|[0-9]+ cards(?: total)?|[-=_*]{3,}", re.I
)


def _lines(text: str) -> list[tuple[int, int, str]]:
    """The row and the column at which each line starts, and its words without bullet or comment."""
    lines = enumerate(text.replace("\xa0", " ").split("\n"))
    leads = ((row, lead.end(), line) for row, line in lines if (lead := LIST_MARK.match(line)))
    return [(row, at, _uncommented(line[at:])) for row, at, line in leads]


def _uncommented(line: str) -> str:
    return _ESCAPED_MARK.sub(r"\1", _COMMENT.split(line, 1)[0].rstrip())


def _is_fenced(name: str) -> bool:
    """Backticks keep a name such as `Grog (old)` from being taken apart."""
    return len(name) > 2 and name[0] == name[-1] == "`"


def _has_gambit(line: str) -> bool:
    return bool(_GAMBIT.search(line) or ending_of(line, GAMBIT_ENDING) or BARE_GAMBIT.search(line))


def _is_plainly_a_card(line: str) -> bool:
    return bool(LEADING_COUNT.match(line)) or _has_gambit(line)


def _is_an_aside(line: str) -> bool:
    """`Date: 3 May` is one, and `Date: Night (green)` is a card."""
    label, colon, _ = line.partition(":")
    return bool(colon and _ASIDES.fullmatch(label.strip())) and not _GAMBIT.search(line)


def _is_a_footer(line: str) -> bool:
    return bool(_FOOTER.search(line)) and not _is_plainly_a_card(line)


def _is_mostly_cards(lines: list[str]) -> bool:
    """Whether cards have counts or gambits here, so that a line without either stands out."""
    lines = [line for line in lines if line and line[0] != "#" and not _HEADING.fullmatch(line)]
    cards = sum(map(_is_plainly_a_card, lines))
    return cards > 0 and cards * 2 >= sum(":" not in line for line in lines)


def _recognises(text: str) -> bool:
    start = text[:20_000]
    lines = [line for _, _, line in _lines(start)]
    has_captain = any(map(_NAMES_A_CAPTAIN.match, lines))
    if _TABLE_HEADER.search(start) or not (has_captain or any(map(_GAMBIT.search, lines))):
        return False
    # A list of bare names shows what it is by its crew. YAML would go on to say "cards:".
    has_crew = has_captain and any(map(_NAMES_A_WARSHIP.match, lines))
    return _is_mostly_cards(lines) or (has_crew and not re.search(r"(?m)^cards:", start))


class _ListParser:
    """Reads a list line by line, minding the heading that each stands under."""

    def __init__(self, text: str, is_wary: bool) -> None:
        """If it `is_wary`, a bare line that stands apart from the cards is not one of them."""
        self._is_wary = is_wary
        self.has_doubted = False
        self._has_spares = False
        self._lines = _lines(text)
        words = [line for _, _, line in self._lines]
        self._marks_its_cards = _is_mostly_cards(words)
        counted = sum(bool(LEADING_COUNT.match(line)) for line in words)
        self._counts_its_cards = counted * 2 > sum(map(bool, words))
        self._deck = DeckReading(Reading())
        self._start("card")

    def read(self) -> Reading:
        for row, column, line in self._lines:
            self._read_line(line, (row, column))
        reading = self._deck.finished()
        data = reading.data
        for entry in (*data["captains"], data.get("warship", {}), *data["cards"]):
            if _is_fenced(entry.get("name", "")):
                entry["name"] = entry["name"][1:-1]
        return reading

    def _start(self, role: str, gambit: str = "") -> None:
        self._role, self._gambit, self._has_entries = role, gambit, False

    def _read_line(self, line: str, place: Place) -> None:
        label, colon, rest = line.partition(":")
        value_at = (place[0], place[1] + len(line) - len(rest.lstrip()))
        if heading := _HEADING.fullmatch(line):
            self._read_heading(heading, place)
            self._deck.reading.excuse_row(Rule.LABEL, place[0])
        elif not line:
            if self._has_entries and self._role != "card":
                self._start("card")
        elif line.startswith(("#", "//")) or _TOTAL.fullmatch(line):
            self._deck.reading.excuse_row(Rule.LABEL, place[0])
        elif _SPARE.match(line):
            self._report_spares(
                phrase("the cards marked {label} are not read", label=quoted(label + colon)), place
            )
        elif rest and re.fullmatch(ROLE_LABEL, label.strip(), re.I):
            self._deck.add_labelled(label, rest.strip(), value_at)
            self._start("card")
        elif colon and (key := _SETTINGS.get(fold(label))):
            self._set(key, rest.strip(), value_at)
        elif line.startswith("Name ") and self._line(place[0] - 1).lower() == "about":
            self._set("name", line.removeprefix("Name "), place)
        elif _is_an_aside(line) or _is_a_footer(line):
            self._deck.report(
                note("line-not-read", phrase("{text} is not read", text=quoted(line))), place
            )
        elif self._role == "card" and self._marks_its_cards and not _is_plainly_a_card(line):
            self._read_odd_line(line, place)
        elif self._role == "spare":
            self._deck.reading.excuse_row(Rule.REPORTED, place[0])
        else:
            self._add(line, place)

    def _read_heading(self, heading: re.Match[str], place: Place) -> None:
        role = "spare" if heading["spare"] else fold(heading[1] or "card")
        gambit = next((gambit for gambit in GAMBITS if gambit in heading[0].lower()), "")
        self._start("warship" if role == "ship" else role, gambit)
        if role == "spare":
            self._has_spares = False
            self._report_spares(
                phrase("the cards under {text} are not read", text=quoted(heading[0])), place
            )

    def _report_spares(self, message: str, place: Place) -> None:
        if not self._has_spares:
            hint = phrase("Our source gives Armadas no sideboard.")
            self._deck.report(warning("line-not-read", message, hint=hint), place)
        self._has_spares = True
        self._deck.reading.excuse_row(Rule.REPORTED, place[0])

    def _read_odd_line(self, line: str, place: Place) -> None:
        """It has neither a count nor a gambit, though most lines do."""
        data = self._deck.reading.data
        if line.endswith(":") or (self._counts_its_cards and _OWN_HEADING.search(line)):
            self._start("card")
            message = phrase("{text} is taken for a heading, and left out", text=quoted(line))
            self._deck.report(note("line-not-read", message), place)
        elif ": " in line and "[" not in line and self._counts_its_cards:
            self._leave_out(line, place)
        elif data.keys() == {"captains", "cards"} and self._is_a_title(place[0]):
            self._set("name", line, place)
        elif self._is_wary and self._stands_apart(place[0]):
            self.has_doubted = True
            self._leave_out(line, place)
        else:
            if self._counts_its_cards:
                self._deck.warn_no_count(line, place)
            self._add(line, place)

    def _leave_out(self, line: str, place: Place) -> None:
        hint = phrase(
            'If it is a card, give it a count. If it is a heading or a remark, start it with "#".'
        )
        self._deck.report(
            warning("line-not-read", phrase("{text} is not read", text=quoted(line)), (), hint),
            place,
        )

    def _line(self, row: int) -> str:
        return self._lines[row][2] if 0 <= row < len(self._lines) else ""

    def _stands_apart(self, row: int) -> bool:
        """As a heading or a footer does: no card is just above it."""
        return not _is_plainly_a_card(self._line(row - 1))

    def _is_a_title(self, row: int) -> bool:
        """It comes first, and is set apart from the cards."""
        data = self._deck.reading.data
        below = self._line(row + 1)
        is_apart = not below or ":" in below or _HEADING.fullmatch(below) or _TOTAL.fullmatch(below)
        return bool(is_apart) and not (data["captains"] or data["cards"])

    def _set(self, key: str, value: str, place: Place) -> None:
        reading = self._deck.reading
        if key in reading.data:
            reading.findings.append(
                error("duplicate-key", phrase("{key} is given twice", key=quoted(key)), (key,))
            )
        reading.data[key], reading.places[key,] = value, place

    def _add(self, line: str, place: Place) -> None:
        if self._has_entries and self._role != "card" and _has_gambit(line):
            self._start("card")
        cards = self._deck.reading.data["cards"]
        before = len(cards)
        self._deck.add_typed(self._role, line, place)
        self._has_entries = True
        if self._gambit and len(cards) > before and not _has_gambit(line):
            cards[-1].setdefault("gambit", self._gambit)


def _read(text: str) -> Reading:
    """Doubtful lines are cards after all if the deck is short without them."""
    parser = _ListParser(text, is_wary=True)
    reading = parser.read()
    size = sum(int(card.get("count", 1)) for card in reading.data["cards"])
    if parser.has_doubted and size < DECK_SIZE:
        return _ListParser(text, is_wary=False).read()
    return reading


def _write(document: Document) -> str:
    labels = {"name": "Name", "author": "Player", "edition": "Edition", "notes": "Notes"}
    lines = [f"{label}: {document[key]}" for key, label in labels.items() if document.get(key)]
    lines += ["Welcome decks: yes"] if document.get("welcome_decks") else []
    for captain in document["captains"]:
        traits = [f"{key}: {', '.join(captain[key])}" for key in TRAIT_KEYS if captain.get(key)]
        lines.append(f"Captain: {_entry(captain['name'], '', '; '.join(traits))}")
    warship = document["warship"]
    lines += [f"Warship: {_entry(warship['name'], warship.get('type', ''))}", ""]
    for card in document["cards"]:
        entry = _entry(card["name"], card.get("gambit", ""), ", ".join(card.get("traits", ())))
        lines.append(f"{card.get('count', 1)}x {entry}")
    return "\n".join(_COMMENT_MARK.sub(r"\\\g<0>", " ".join(line.split())) for line in lines)


def _entry(name: str, remark: str, traits: str = "") -> str:
    name = " ".join(name.split())
    is_taken_apart = typed_card("card", name).entry != {"name": name} or BARE_GAMBIT.search(name)
    if is_taken_apart or LEADING_COUNT.match(f"{name} ") or _is_fenced(name):
        name = f"`{name}`"
    return name + (f" ({remark})" if remark else "") + (f" [{traits}]" if traits else "")


TYPED_LIST = TextForm(_recognises, _read, _write)
