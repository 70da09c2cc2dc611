from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tablesetter.rules.armadas.deck import GAMBITS, Captain, Decklist, Entry, check_deck

CREW = (Captain("Mara", ("Corsair", "North")), Captain("Tace", ("Tides",)))
FILLER = tuple(Entry(f"Card {n}", "green", 1, ("world",)) for n in range(70))
traits = st.sampled_from(["Corsair", "NORTH", "tides", "Mystic", "World"])
some_traits = st.lists(traits, min_size=1, max_size=2).map(tuple)
entries = st.builds(
    Entry,
    st.sampled_from(["Chain Shot", "CHAIN SHOT", "Lookout"]),
    st.sampled_from(GAMBITS),
    st.sampled_from([1, 1, 1, 2]),
    some_traits,
)


def findings(*cards, captains=CREW, welcome=False):
    rest = FILLER[: 60 - sum(card.copies for card in cards)]
    return list(check_deck(Decklist(captains, "Heron", "runner", cards + rest, welcome)))


def codes(*cards, **options):
    return [finding.code for finding in findings(*cards, **options)]


@pytest.mark.slow
@settings(max_examples=300)
@given(
    st.lists(entries, max_size=4),
    st.sampled_from([2, 2, 2, 3]).flatmap(lambda n: st.lists(some_traits, min_size=n, max_size=n)),
    st.sampled_from([0, 0, 0, -1, 1]),
    st.booleans(),
)
def test_errors_agree_with_laying_out_every_card(cards, crew, spare, welcome):
    cards = (*cards, *FILLER[: 60 + spare - sum(card.copies for card in cards)])
    captains = tuple(Captain(f"Captain {n}", traits) for n, traits in enumerate(crew))
    pile = [card for card in cards for _ in range(card.copies)]
    suits = ["world", *(trait.lower() for traits in crew for trait in traits)]
    pairs = combinations([(card.name.lower(), card.gambit) for card in pile], 2)
    broken = {
        "captain-count": len(captains) != 2,
        "card-count": len(pile) != 60,
        "duplicate-card": not welcome and any(one == other for one, other in pairs),
        "trait-mismatch": any(all(t.lower() not in suits for t in card.traits) for card in pile),
    }
    found = check_deck(Decklist(captains, "Heron", None, cards, welcome))
    assert {f.code for f in found if f.severity == "error"} == {c for c in broken if broken[c]}


def test_one_name_in_three_gambits_is_three_cards():
    assert codes(*(Entry("Chain Shot", gambit, 1, ("North",)) for gambit in GAMBITS)) == []


def test_a_curled_apostrophe_is_the_same_name():
    cards = (Entry(name, "green", 1, ("world",)) for name in ("Gull's Cry", "gull’s cry"))
    assert codes(*cards) == ["duplicate-card"]


def test_a_card_with_and_without_a_gambit_is_doubted():
    cards = (Entry("Lookout", gambit, 1, ("world",)) for gambit in ("green", None))
    assert codes(*cards) == ["gambit-missing"]


def test_welcome_decks_say_what_was_not_checked():
    assert codes(Entry("Lookout", "green", 3, ("world",)), welcome=True) == [
        "singleton-not-checked"
    ]


def test_a_card_is_not_blamed_while_a_captain_is_unknown():
    (note,) = findings(Entry("Bell", "green", 1, ("Mystic",)), captains=(CREW[0], Captain("Tace")))
    assert note.code == "traits-not-checked"
    assert note.message.endswith('did not run for "Bell"')


def test_a_misspelt_trait_gets_a_suggestion():
    (fault,) = findings(Entry("Bell", "green", 1, ("Corsiar",)))
    assert fault.message.endswith('did you mean "Corsair"?')


def test_the_captains_differ():
    assert codes(captains=(CREW[0], CREW[0]._replace(name="MARA"))) == ["duplicate-name"]
