"""Gathers a deck from lines or rows, and remembers where each part stood."""

import re

from ...rules import Finding, Location, error, fold, quoted, warning
from ..codec import Document, Reading
from .typed_card import typed_card

Place = tuple[int, int]
ROLE_LABEL = r"(captain|warship|ship)s? ?#?[0-9]?"
_ONE = re.compile(r"[xX×]? ?1(?:[.,]0+)? ?[xX×]?")


class DeckReading:
    def __init__(self, settings: Reading, in_cells: bool = False) -> None:
        """With `in_cells`, a place's column is a cell's and not a letter's."""
        self._in_cells = in_cells
        self.reading = settings
        self.reading.data.update(captains=[], cards=[])

    def add(self, role: str, entry: Document, place: Place, places: dict[str, Place]) -> None:
        """`places` has those of the entry's keys that stand somewhere else than the entry."""
        data = self.reading.data
        at: Location
        if role != "card" and not _ONE.fullmatch(copies := entry.pop("count", "1")):
            message = f"there is one copy of a {role} in a deck, not {quoted(copies)}"
            self.report(error("duplicate-card", message), places.get("count", place))
        if role != "warship":
            at = (f"{role}s", len(data[f"{role}s"]))
            data[f"{role}s"].append(entry)
        elif "warship" in data:
            message = f"{quoted(entry.get('name', ''))} is a second warship"
            self.report(error("warship-count", message, hint="Keep one."), place)
            return
        else:
            at = ("warship",)
            data["warship"] = entry
        self.reading.places.setdefault(at[:1], place)
        self.reading.places[at] = place
        self.reading.places.update({(*at, key): where for key, where in places.items()})

    def add_typed(self, role: str, text: str, place: Place) -> None:
        role, entry, columns = typed_card(role, text)
        places = {key: (place[0], place[1] + n) for key, n in columns.items()}
        self.add(role, entry, place, {} if self._in_cells else places)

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
        message = f"{quoted(name)} has no count, and was read as one card"
        hint = 'If it is a card, give it a count. If it is a heading, start it with "#".'
        self.report(warning("count-missing", message, hint=hint), place)

    def finished(self) -> Reading:
        """A warship's type may stand on a line of its own, before or after its name."""
        data, places = self.reading.data, self.reading.places
        if (stated := data.pop("warship_type", None)) and "warship" in data:
            data["warship"]["type"], places["warship", "type"] = stated, places["warship_type",]
        return self.reading

    def report(self, finding: Finding, place: Place) -> None:
        """A fault in a line as a whole."""
        at = ("cards", f"line {place[0] + 1}, column {place[1] + 1}")
        self.reading.findings.append(finding._replace(at=at))
        self.reading.places[at] = place
