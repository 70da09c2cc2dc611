from collections import Counter

import pytest
from samples import kind_named, starter

from tablesetter import api
from tablesetter.rules.adania.cards import GameCard
from tablesetter.templates.adania.subjects import subject_of, subjects
from tablesetter.templates.kit.drawings import artwork


@pytest.mark.parametrize(
    ("card", "subject"),
    [
        (GameCard("Dire Wolves", "unit"), "units/wolf"),
        (GameCard("Mammoth", "unit", subtype="Beast"), "units/mammoth"),
        (GameCard("Old Meg", "unit", subtype="Witch"), "units/witch"),
        (GameCard("Bear Friend", "unit", subtype="Archer"), "units/archer"),
        (GameCard("Goblin Archer", "unit"), "units/archer"),
        (GameCard("Wolf Rider", "unit"), "units/wolf"),
        (GameCard("Fire Elemental", "unit"), "spells/fire"),
        (GameCard("Pallbearer", "unit"), "shield"),
        (GameCard("Call of the Wolf", "spell"), "units/wolf"),
        (GameCard("Bother", "spell"), "scroll"),
        (GameCard("Twin Axes", "item"), "items/axe"),
        (GameCard("Ring of the Sword", "item"), "items/ring"),
        (GameCard("Frost Axe", "item"), "items/axe"),
        (GameCard("Frost Axe", "item", scene="frost"), "spells/frost"),
        (GameCard("Wolf", "unit", scene="shield"), "shield"),
    ],
)
def test_a_cards_engraving(card, subject):
    assert subject_of(card) == subject


def test_the_schema_names_every_engraving_and_each_has_its_own_file_and_words():
    cards = kind_named("adania-set").schema["properties"]["cards"]
    named = [name.partition("/")[2] for name in subjects()]
    assert sorted(cards["items"]["properties"]["scene"]["enum"]) == sorted(
        [*named, "shield", "scroll"]
    )
    assert len({artwork(f"adania/{name}").shapes[0].path for name in subjects()}) == 44
    words = Counter(word for one in subjects().values() for word in " ".join(one.values()).split())
    assert max(words.values()) == 1


def test_a_scene_is_kept_in_a_table_and_changes_the_face():
    plain = starter("adania-set")
    document = plain | {"cards": [plain["cards"][0] | {"scene": "dragon"}, *plain["cards"][1:]]}
    (path,) = api.render(document, "set.csv")
    assert api.load(path)["cards"][0]["scene"] == "dragon"
    assert len(api.draw(path, "svg", since=plain, singles=True)) == 2
