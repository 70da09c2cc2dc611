from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tablesetter.rules.adania.cards import TYPES, CardSet, GameCard, check_deck, check_set
from tablesetter.rules.adania.factions import FACTIONS, color_code, faction_named

figures = st.sampled_from([None, 0, 3])
names = st.sampled_from(["Archer", "ARCHER", "Wall"])
spare = st.sampled_from([0, 0, 0, -1, 1])


def errors(findings):
    return {finding.code for finding in findings if finding.severity == "error"}


@settings(max_examples=200)
@given(
    st.lists(st.tuples(names, st.sampled_from(["elves", "Elves", "orcs", "humans"])), max_size=4),
    spare,
)
def test_deck_errors_agree_with_comparing_every_pair(chosen, spare):
    pairs = [*chosen, *((f"Card {n}", "elves") for n in range(12 + spare - len(chosen)))]
    plain = [(name.lower(), of.lower()) for name, of in pairs]
    broken = {
        "card-count": len(plain) != 12,
        "duplicate-card": any(one == other for one, other in combinations(plain, 2)),
        "too-many-sets": any(a[1] != b[1] != c[1] != a[1] for a, b, c in combinations(plain, 3)),
    }
    cards = [GameCard(name, set=of) for name, of in pairs]
    assert errors(check_deck(cards)) == {code for code in broken if broken[code]}


@settings(max_examples=200)
@given(
    st.lists(st.builds(GameCard, names, st.sampled_from(TYPES), figures, figures), max_size=3),
    spare,
)
def test_set_errors_agree_with_reading_every_card(chosen, spare):
    cards = (*chosen, *(GameCard(f"Card {n}", "spell") for n in range(12 + spare - len(chosen))))
    given = [(card.type == "unit", [card.strength, card.speed].count(None)) for card in cards]
    broken = {
        "card-count": len(cards) != 12,
        "duplicate-name": any(a.name.lower() == b.name.lower() for a, b in combinations(cards, 2)),
        "unit-figures": any(is_unit and missing for is_unit, missing in given),
        "not-a-unit": any(not is_unit and missing < 2 for is_unit, missing in given),
    }
    assert errors(check_set(CardSet(FACTIONS["orcs"], cards))) == {c for c in broken if broken[c]}


@pytest.mark.parametrize(
    ("mix", "is_uneven"),
    [
        ((4, 4, 4), False),
        ((7, 3, 2), False),
        ((8, 2, 2), True),
        ((6, 5, 1), True),
        ((0, 6, 6), True),
    ],
)
def test_a_very_uneven_mix_is_a_warning(mix, is_uneven):
    cards = tuple(
        GameCard(f"{kind} {n}", kind, *[1, 1] * (kind == "unit"), text="Draw a card.")
        for kind, count in zip(TYPES, mix, strict=True)
        for n in range(count)
    )
    found = [(f.severity, f.code) for f in check_set(CardSet(FACTIONS["orcs"], cards))]
    assert found == [("warning", "uneven-types")] * is_uneven


def test_the_stray_set_is_the_one_pointed_at():
    sets = ["elves", "elfs", *["orcs", "elves"] * 5]
    (fault,) = check_deck([GameCard(str(n), set=name) for n, name in enumerate(sets)])
    assert fault.at == ("cards", 1, "set")


@pytest.mark.parametrize(
    ("color", "code"),
    [
        ("#7A3FA0", "#7a3fa0"),
        ("7a3fa0", "#7a3fa0"),
        ("#f80", "#ff8800"),
        ("Gray", "#62666d"),
        ("red;", None),
    ],
)
def test_colours(color, code):
    assert color_code(color) == code


def test_a_files_name_is_dressed_for_print():
    assert faction_named("frost_giants").name == "Frost Giants"
    assert faction_named("Order of the Owl").name == "Order of the Owl"
