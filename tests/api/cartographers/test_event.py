import json
from collections import Counter
from itertools import combinations

import pytest
from layout import layout_faults, pages_of, texts_of
from samples import codes, saved, starter, workbook

from tablesetter import api

event = api.cartographers.event
FIVE = ["Ada", "Ben", "Cleo Ruiz", "Dev", "Éva"]


def numbered(count):
    return [f"Player {number}" for number in range(count)]


def tables_of(document):
    return [[table["players"] for table in one["tables"]] for one in document["rounds"]]


def test_every_four_rounds_use_each_edict_once_on_maps_of_their_own():
    rounds = event("x", names=FIVE, rounds=8)["rounds"]
    for block in (rounds[:4], rounds[4:]):
        assert len({name for one in block for name in one["edicts"]}) == 16
    assert len({tuple(one["grid"]) for one in rounds}) == 8
    assert api.check(event("x", names=FIVE, balanced=True, ambush="mixed")) == []


@pytest.mark.parametrize(
    ("players", "size", "sizes"),
    [(2, 4, [2]), (3, 2, [3]), (5, 4, [3, 2]), (7, 2, [3, 2, 2]), (13, 5, [5, 4, 4])],
)
def test_everyone_has_one_seat_and_nobody_sits_alone(players, size, sizes):
    for tables in tables_of(event("x", names=numbered(players), table_size=size)):
        assert list(map(len, tables)) == sizes
        assert sorted(name for table in tables for name in table) == sorted(numbered(players))


@pytest.mark.parametrize(("players", "size"), [(9, 3), (16, 4), (24, 4), (6, 2)])
@pytest.mark.parametrize("seed", "abc")
def test_no_two_meet_twice_where_that_can_be_had(players, size, seed):
    rounds = tables_of(event(seed, names=numbered(players), table_size=size))
    met = Counter(p for one in rounds for table in one for p in combinations(sorted(table), 2))
    assert set(met.values()) == {1}


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("names.txt", "# Thursday\n" + "\n\n".join(FIVE)),
        ("line.txt", ", ".join(FIVE)),
        ("list.txt", "".join(f"{n}. {name}\r\n" for n, name in enumerate(FIVE, 1))),
        ("list.json", json.dumps(FIVE, indent=1)),
        ("club.yaml", f"title: Cup\nplayers: [{', '.join(FIVE)}]"),
        ("one.csv", "\n".join(FIVE)),
        ("form.csv", "Paid,Name\n" + "".join(f"yes,{name}\n" for name in FIVE)),
    ],
)
def test_names_come_from_a_file(name, text):
    assert event("x", names=saved(name, text))["players"] == FIVE


@pytest.mark.parametrize("header", ["First name,Last name", "Name,Surname"])
def test_a_name_in_two_columns_is_joined(header):
    path = saved("club.csv", f"{header}\nAda,Byron\nAda,King\nBen\n")
    assert event("x", names=path)["players"] == ["Ada Byron", "Ada King", "Ben"]


def test_names_come_from_a_workbook():
    path = workbook("club.xlsx", Signups=[["Player", "Paid"], *([name, 5] for name in FIVE)])
    assert event("x", names=path)["players"] == FIVE


@pytest.mark.parametrize(
    ("names", "said"),
    [
        ("Ada,Ben,ada", '"ada" twice'),
        ("playrs.txt", "cannot be opened"),
        (",", "0 players"),
        ("Ada Ben Cleo", "1 player.* with commas"),
        ("wide.csv", 'head their column "Name"'),
        (numbered(201), "2 to 200"),
    ],
)
def test_names_that_will_not_do(names, said):
    saved("wide.csv", "Ada,Leeds,Reed\nBen,York,Holt\n")
    with pytest.raises(api.Refusal, match=said) as refusal:
        event("x", names=names)
    assert refusal.value.option == "names"


@pytest.mark.slow
@pytest.mark.parametrize(("per_page", "sheets"), [(1, 5), (2, 3), (4, 2)])
def test_everything_is_printed_and_two_games_never_share_a_page(per_page, sheets):
    pages = pages_of(event("x", names=FIVE, rounds=2, title="Winter Cup"), per_page=per_page)
    rounds = [[f"round-{n}-caller", *[f"round-{n}"] * sheets] for n in (1, 2)]
    assert [page.part for page in pages] == ["tables", *rounds[0], *rounds[1], "standings"]
    assert layout_faults(pages) == []
    for part in ("round-2", "standings"):
        texts = texts_of(*(page for page in pages if page.part == part))
        assert [texts.count(name) for name in FIVE] == [1] * 5 and "Winter Cup" in texts


@pytest.mark.slow
@pytest.mark.parametrize("paper", ["a5", "letter"])
def test_the_largest_event_has_readable_lists(paper):
    names = [f"Wilhelmina Featherstone {number}" for number in range(60)]
    pages = pages_of(event("x", names=names, rounds=12), paper=paper, only="tables,standings")
    assert layout_faults(pages) == []


@pytest.mark.parametrize(
    ("seated", "found"),
    [
        (["Ada", "Ben", "Cleo", "Dev"], ["not-seated"]),
        (["Ada", "Ben", "Cleo", "Dev", "Eva", "ben"], ["seated-twice"]),
        (["Ada", "Ben", "Cleo", "Dev", "Eva", "Zed"], ["seat-unknown"]),
    ],
)
def test_an_edited_seating_is_checked(seated, found):
    document = starter("cartographers-event")
    rounds = [document["rounds"][0] | {"tables": [{"players": seated}]}]
    assert codes(api.check(document | {"rounds": rounds})) == found


def test_a_round_has_four_edicts_or_none():
    document = starter("cartographers-event")
    rounds = [document["rounds"][0] | {"edicts": names} for names in ([], ["Treetower"])]
    (fault,) = api.check(document | {"rounds": rounds})
    assert (fault["code"], fault["message"]) == ("edict-count", "round 2 has 1 edict")
