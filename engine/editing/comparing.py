"""Two drafts of one document, card by card."""

from contextlib import suppress
from hashlib import sha256
from typing import Any

from ...rules import Refusal, listed, phrase
from ...rules.drafts import Change, changed_fields, name_of, paired
from ...schemas import Document
from ...schemas.card_lists import card_lists, essence, pictures_in
from ...templates.changes import CardChange, Changes, FieldChange, changes_answer
from ..declaring.commands import Answer
from ..declaring.kinds import Loaded
from ..declaring.options import Source
from ..reading.documents import Loader
from ..reading.inputs import PICTURE_BYTES, Inputs, Unusable
from .fields import worded_field

_NOT_CONTENT = ("$schema", "kind", "version", "origin", "edition")


def open_draft(loader: Loader, source: Source, allows_errors: bool) -> Loaded[Any]:
    checked = loader.check(source) if allows_errors else None
    return checked.loaded[0] if checked and len(checked.loaded) == 1 else loader.open_any(source)


def require_same_kind(old: Loaded[Any], new: Loaded[Any], option: str) -> None:
    if old.kind is not new.kind:
        kinds = listed((old.kind.name, new.kind.name))
        raise Refusal(phrase("the drafts are of different kinds: {kinds}", kinds=kinds), option)


def comparison(inputs: Inputs, old: Loaded[Any], new: Loaded[Any]) -> Answer:
    require_same_kind(old, new, "new")
    changes = changes_of(inputs, old, new)
    data: Document = {
        "kind": new.kind.name,
        "editions": Change(*(one.document.get("edition") for one in (old, new)))._asdict(),
        "added": changes.added,
        "removed": changes.removed,
        "changed": [
            {"name": one.name, "list": one.list, "fields": _fields_data(one.fields)}
            for one in changes.changed
        ],
        "unchanged": changes.unchanged,
        "settings": _fields_data(changes.settings),
    }
    blocks = changes_answer(changes)
    compare = new.kind.compare if None not in (old.model, new.model) else None
    more, said = compare(old.model, new.model) if compare else ({}, ())
    return Answer(data | more, [*blocks, *said])


def changes_of(inputs: Inputs, old: Loaded[Any], new: Loaded[Any]) -> Changes:
    root = new.kind.schema
    lists = card_lists(root)

    def differences(before: Document, after: Document, schema: Document) -> dict[str, FieldChange]:
        """A picture that was painted over has the same name on both sides."""
        repainted = {
            key: Change(name, name)
            for key, name in pictures_in(after).items()
            if pictures_in(before).get(key) == name
            and len({_digest(inputs, old, name), _digest(inputs, new, name)} - {b""}) > 1
        }
        fields: dict[str, FieldChange] = {}
        for key, change in (changed_fields(before, after) | repainted).items():
            (label, was), (_, now) = (worded_field(key, side, schema, root) for side in change)
            fields[key] = FieldChange(change, label, was, now)
        return fields

    added: list[str] = []
    removed: list[str] = []
    changed: list[CardChange] = []
    unchanged = 0
    for key, schema in lists.items():
        before, after = (
            [essence(entry, schema, root) for entry in one.document.get(key, ())]
            for one in (old, new)
        )
        pairs = paired(before, after)
        kept = set(pairs.values())
        removed += [name_of(entry) for place, entry in enumerate(before) if place not in kept]
        for place, entry in enumerate(after):
            if place not in pairs:
                added.append(name_of(entry))
            elif fields := differences(before[pairs[place]], entry, schema):
                changed.append(CardChange(name_of(entry), key, fields))
            else:
                unchanged += 1
    others = (*lists, *_NOT_CONTENT)
    first, second = (
        essence({k: v for k, v in one.document.items() if k not in others}, root, root)
        for one in (old, new)
    )
    settings = differences(first, second, root)
    return Changes(added, removed, changed, unchanged, settings)


def in_order_of(old: Document, new: Document, root: Document) -> Document:
    """The old draft with each card in its new place. Those that left fill the gaps."""
    ordered = dict(old)
    for key, schema in card_lists(root).items():
        before, after = ([essence(e, schema, root) for e in one.get(key, ())] for one in (old, new))
        pairs = paired(before, after)
        gone = sorted(set(range(len(before))) - set(pairs.values()))
        places: list[int] = []
        for place in range(len(after)):
            if place in pairs or gone:
                places.append(pairs[place] if place in pairs else gone.pop(0))
        if before:
            ordered[key] = [old[key][place] for place in (*places, *gone)]
    return ordered


def _digest(inputs: Inputs, loaded: Loaded[Any], name: str) -> bytes:
    with suppress(Unusable, OSError):
        if loaded.folder is not None:
            data = inputs.read(inputs.file_within(loaded.folder, name), PICTURE_BYTES)
            return sha256(data).digest()
    return b""


def _fields_data(fields: dict[str, FieldChange]) -> Document:
    return {key: change.values._asdict() for key, change in fields.items()}
