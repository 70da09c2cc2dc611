"""Gathers a deck from lines or rows, and remembers where each part stood."""

import re

from ...rules import Finding, Location, error, fold, quoted
from ..codec import Document, Reading
from .words import role_of, split_list

Place = tuple[int, int]
ROLE_LABEL = r"(captain|warship|ship)s? ?#?[0-9]?"
_LEADING_COUNT = re.compile(r"([0-9]{1,4})(?: ?[xX×]\s+|[x×]|\s+)|[xX×]([0-9]{1,4})\s+")
_REMARK = re.compile(
    r"(?:\((?P<word>[^()]*)\)|\[(?P<traits>[^\[\]]*)\]|\s[xX×] ?(?P<count>[0-9]{1,4}))\s{0,99}$"
)
_ONE = re.compile(r"[xX×]? ?1(?:[.,]0+)? ?[xX×]?")
_LONGEST_REMARK = 500
_TRAIT_LABELS = {"class": "classes", "origin": "origins", "knowledge": "knowledges"}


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
        """Reads `1x Chain Shot (green) [Gunnery]`, of which only the name is needed."""
        entry: Document = {}
        columns: dict[str, int] = {}
        if count := _LEADING_COUNT.match(text):
            entry["count"] = count[count.lastindex or 1]
        start, end = count.end() if count else 0, len(text)
        while remark := _REMARK.search(text, max(start + 1, end - _LONGEST_REMARK), end):
            role, found = _meaning(remark, role)
            if found.keys() & entry.keys():
                break
            entry |= found
            columns |= dict.fromkeys(found, remark.start(remark.lastindex or 1))
            end = remark.start()
        entry = {"name": text[start:end].strip(), **entry}
        places = {key: (place[0], place[1] + n) for key, n in {"name": start, **columns}.items()}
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

    def report(self, finding: Finding, place: Place) -> None:
        """A fault in something that does not become part of the deck."""
        at = ("cards", f"line {place[0] + 1}")
        self.reading.findings.append(finding._replace(at=at))
        self.reading.places[at] = place


def _meaning(remark: re.Match[str], role: str) -> tuple[str, Document]:
    """What a remark after a name makes the card, and what it tells about it."""
    if remark["count"]:
        return role, {"count": remark["count"]}
    if remark["word"] is None:
        return role, _traits(remark["traits"])
    word = remark["word"].strip()
    named, ship = role_of(word)
    if named != "card":
        return named, {"type": ship} if ship else {}
    if role == "captain":
        return role, _traits(word)
    return role, {"type" if role == "warship" else "gambit": word}


def _traits(text: str) -> Document:
    """`Gunnery, Tides`, or for a captain `class: Corsair; origin: North`."""
    found: dict[str, list[str]] = {}
    key = "traits"
    for part in split_list(text):
        label, colon, trait = part.rpartition(":")
        if colon:
            key = next((k for w, k in _TRAIT_LABELS.items() if fold(label).startswith(w)), "traits")
        found.setdefault(key, []).append(trait.strip())
    return found
