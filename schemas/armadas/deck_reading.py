"""Gathers a deck from lines or rows, and remembers where each part stood."""

import re
from collections import Counter

from ...formats.readings import Document, Place, Reading, Rule
from ...rules import Finding, Location, error, fold, msg, name_key, note, phrase, quoted, warning
from ...rules.armadas.deck import BARE_GAMBIT
from .typed_card import SET_CODE, doubtful_mark, typed_card, without_printing

ROLE_LABEL = r"(captain|warship|ship)s? ?#?[0-9]?"
_ONE_COPY = {
    "captain": msg("there is one copy of a captain in a deck, not {copies}"),
    "warship": msg("there is one copy of a warship in a deck, not {copies}"),
}
_ONE = re.compile(r"[xX×]? ?1(?:[.,]0+)? ?[xX×]?")


def _is_a_code(trait: str) -> bool:
    return len(trait) <= 4 and bool(re.fullmatch(SET_CODE, trait))


def _identity(card: Document) -> tuple[str, str]:
    return name_key(card.get("name", "")), card.get("gambit", "")[:1].lower()


class DeckReading:
    def __init__(self, settings: Reading, in_cells: bool = False) -> None:
        """With `in_cells`, a place's column is a cell's and not a letter's."""
        self._in_cells = in_cells
        self._doubtful_marks: list[tuple[Document, str]] = []
        self.reading = settings
        self.reading.data.update(captains=[], cards=[])

    def add(self, role: str, entry: Document, place: Place, places: dict[str, Place]) -> None:
        """`places` has those of the entry's keys that stand somewhere else than the entry."""
        data = self.reading.data
        at: Location
        if entry.get("count") == "0":
            message = phrase(
                "{name} is left out: it has a quantity of 0", name=quoted(entry.get("name", ""))
            )
            self.report(note("row-left-out", message), place)
            return
        if role != "card" and not _ONE.fullmatch(copies := entry.pop("count", "1")):
            message = phrase(_ONE_COPY[role], copies=quoted(copies))
            self.report(error("duplicate-card", message), places.get("count", place))
        if role != "warship":
            at = (f"{role}s", len(data[f"{role}s"]))
            data[f"{role}s"].append(entry)
        elif "warship" in data:
            message = phrase("{name} is a second warship", name=quoted(entry.get("name", "")))
            self.report(error("warship-count", message, hint=phrase("Keep one.")), place)
            return
        else:
            at = ("warship",)
            data["warship"] = entry
        self.reading.places.setdefault(at[:1], place)
        self.reading.places[at] = place
        self.reading.places.update({(*at, key): where for key, where in places.items()})

    def add_typed(self, role: str, text: str, place: Place) -> None:
        role, entry, columns = typed_card(role, text)
        if role != "captain":
            self._doubt(entry, text, columns["name"])
        places = {key: (place[0], place[1] + n) for key, n in columns.items()}
        self.add(role, entry, place, {} if self._in_cells else places)

    def take_off_printing(self, entry: Document) -> None:
        """For a name that has a cell to itself."""
        text = entry["name"]
        entry["name"] = without_printing(text)
        self._doubt(entry, text, 0)

    def _doubt(self, entry: Document, text: str, name_start: int) -> None:
        if mark := doubtful_mark(text, name_start + len(entry["name"])):
            self._doubtful_marks.append((entry, mark))

    def add_labelled(self, label: str, text: str, place: Place) -> None:
        """Reads what follows `Captain:`, `Captains:` or `Warship:`."""
        role = "captain" if fold(label).startswith("captain") else "warship"
        # A comma may be part of a name, so it sets names apart only if nothing else does.
        outside = r"(?![^()\[\]]{0,500}[)\]])"
        names = [text]
        for separator in (r";| & | \+ | / ", " and ", ","):
            if len(names) == 1 and fold(label) == "captains":
                names = re.split(f"(?:{separator}){outside}", text)
        for name in filter(None, map(str.strip, names)):
            self.add_typed(role, name, place)

    def warn_no_count(self, name: str, place: Place) -> None:
        """For a bare name among counted cards, which may well be a heading."""
        message = phrase("{name} has no count, and was read as one card", name=quoted(name))
        hint = phrase('If it is a card, give it a count. If it is a heading, start it with "#".')
        self.report(warning("count-missing", message, hint=hint), place)

    def finished(self) -> Reading:
        """A warship's type may stand on a line of its own, before or after its name."""
        data, places = self.reading.data, self.reading.places
        if (stated := data.pop("warship_type", None)) and "warship" in data:
            data["warship"]["type"], places["warship", "type"] = stated, places["warship_type",]
        # A table that states its kind is one that we wrote, and its names are clean.
        if "kind" not in data:
            self._drop_set_codes()
            self._split_bare_gambits()
        self._restore_names()
        return self.reading

    def _restore_names(self) -> None:
        """A site marks every card. On a few, a mark is part of the name if it hides no copy."""
        cards: list[Document] = self.reading.data["cards"]
        if len(self._doubtful_marks) * 2 >= len(cards):
            return
        copies = Counter(map(_identity, cards))
        for card, mark in self._doubtful_marks:
            if copies[_identity(card)] <= 1 and not BARE_GAMBIT.search(card["name"]):
                card["name"] += mark

    def _drop_set_codes(self) -> None:
        """`[SLT]` is written like a trait, but a deck's cards do not all have traits like that."""
        cards: list[Document] = self.reading.data["cards"]
        captains: list[Document] = self.reading.data["captains"]
        brackets: list[list[str]] = [card.get("traits", []) for card in cards]
        codes = [next(filter(_is_a_code, traits), None) for traits in brackets]
        offered = (captain.get("traits", ()) for captain in captains)
        is_offered = any(len(traits) > 1 and all(map(str.isupper, traits)) for traits in offered)
        if self._in_cells or len(cards) < 2 or not all(codes) or is_offered:
            return
        found = set(codes)
        for card in (*cards, *captains):
            if traits := [trait for trait in card.pop("traits", ()) if trait not in found]:
                card["traits"] = traits
        message = phrase(
            "the bracket on every card, such as [{text}], looks like a set code", text=codes[0]
        )
        hint = phrase("It was not read as a trait. If it is one, write it in small letters.")
        self.reading.findings.append(note("set-code", message, ("cards", 0, "traits"), hint))

    def _split_bare_gambits(self) -> None:
        """`Grog green` has a gambit. `Bowling Green` has one only if the other cards say so."""
        cards: list[Document] = [card for card in self.reading.data["cards"] if "name" in card]
        open_ended = (card for card in cards if "gambit" not in card)
        endings = [(c, end) for c in open_ended if (end := BARE_GAMBIT.search(c["name"]))]
        names = {name_key(card["name"]) for card in cards}
        for card, ending in endings:
            name = card["name"][: ending.start()].rstrip(" -–—,;:/|\t")
            stands_out = not ending[1].istitle() and not card["name"].islower()
            if name and (stands_out or len(endings) * 2 > len(cards) or name_key(name) in names):
                card["name"], card["gambit"] = name, ending[1].lower()

    def report(self, finding: Finding, place: Place) -> None:
        """A fault in a line as a whole."""
        at = ("cards", f"line {place[0] + 1}, column {place[1] + 1}")
        self.reading.findings.append(finding._replace(at=at))
        self.reading.excuse_row(Rule.REPORTED, place[0])
        self.reading.places[at] = place
