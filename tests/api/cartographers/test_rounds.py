"""A club night's rounds: their footers, and new seats. And sheets with names."""

import json
import shlex
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from layout import EXAMPLES, layout_faults, pages_from, pages_of, texts_of
from samples import saved

from tablesetter import api

NAMES = ["Ada", "Ben", "Cleo", "Dev", "Eva", "Finn", "Gus", "Hana"]
NIGHT = api.cartographers.event("cup", names=NAMES, title="Winter Cup", balanced=True)
GAME_KEYS = ("grid", "edicts", "ambushes", "card_order")
reseat = api.cartographers.reseat


def tables(one):
    return [table["players"] for table in one["tables"]]


def said(document, **options):
    return " ".join(texts_of(*pages_of(document, **options)))


@pytest.mark.parametrize("number", [1, 2])
@pytest.mark.parametrize("is_reseated", [False, True])
def test_a_rounds_footer_makes_that_round_again(cli, number, is_reseated):
    night = reseat(NIGHT, from_round=2, drop="Ben") if is_reseated else NIGHT
    texts = texts_of(*pages_of(night, only=f"round-{number}-caller"))
    assert {"Winter Cup", f"Seed cup · round {number}"} <= set(texts)
    (command,) = (text for text in texts if text.startswith("tablesetter"))
    sheet = json.loads(cli(*shlex.split(command)[1:], "-f", "json", "-o", "-").stdout)
    assert [sheet[key] for key in GAME_KEYS] == [NIGHT["rounds"][number - 1][k] for k in GAME_KEYS]


def test_a_round_that_was_edited_claims_no_seed():
    first, *others = NIGHT["rounds"]
    edited = NIGHT | {"rounds": [first | {"edicts": first["edicts"][::-1]}, *others]}
    assert "Seed" not in said(edited, only="round-1-caller")
    assert "--round 2" in said(edited, only="round-2-caller")


def test_the_bot_plays_a_round_as_it_was_dealt():
    played = api.cartographers.par(seed="cup", round=2, balanced=True)
    called = [card for season in NIGHT["rounds"][1]["card_order"].values() for card in season]
    assert played["edicts"] == NIGHT["rounds"][1]["edicts"]
    assert [move["card"] for move in played["moves"]] == called


def test_a_latecomer_takes_the_free_seat_and_only_that_is_printed(cli):
    saved("cup.json", json.dumps(NIGHT))
    words = "cartographers reseat cup.json --from-round 3 --add Ivo --drop ben"
    told = cli(*words.split()).stderr
    assert "Ivo goes to table" in told and "Round 1" not in told
    changed = json.loads(Path("out/cup-from-round-3.json").read_bytes())
    assert changed["rounds"][:2] == NIGHT["rounds"][:2] and api.check(changed) == []
    for old, new in zip(NIGHT["rounds"][2:], changed["rounds"][2:], strict=True):
        swapped = [{"Ivo" if name == "Ben" else name for name in table} for table in tables(old)]
        assert list(map(set, tables(new))) == swapped
    pages = pages_from(reseat.command, event=NIGHT, from_round=3, add="Ivo", drop="Ben")
    assert len(pages) == 3 and layout_faults(pages) == []
    assert "Ben" not in " ".join(texts_of(*pages)) and "Ben" in said(changed, only="standings")


@settings(max_examples=25)
@given(data=st.data())
def test_tables_stay_even_however_people_come_and_go(data):
    night, present = NIGHT, set(NAMES)
    for start in (2, 4):
        drop = data.draw(st.sets(st.sampled_from(sorted(present)), max_size=len(present) - 2))
        add = data.draw(
            st.sets(
                st.sampled_from(sorted({*NAMES, *"IJKLMNOPQ", "Z"} - present)),
                min_size=not drop,
                max_size=4,
            )
        )
        before, present = night, present - drop | add
        night = reseat(before, from_round=start, add=sorted(add), drop=sorted(drop))
        assert night["rounds"][: start - 1] == before["rounds"][: start - 1]
        assert api.check(night) == []
        for one in night["rounds"][start - 1 :]:
            sizes = list(map(len, tables(one)))
            assert sorted(name for table in tables(one) for name in table) == sorted(present)
            assert min(sizes) >= 2 and max(sizes) <= min(4, min(sizes) + 1)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"drop": "Hanna"}, 'did you mean "Hana"'),
        ({"add": "ada"}, "has a seat already"),
        ({"add": "Ada", "drop": "Ada"}, "both come and leave"),
        ({"drop": NAMES[1:]}, "at least 2"),
        ({"add": "Ivo", "from_round": 5}, "only 4 rounds"),
        ({}, "say who comes"),
    ],
)
def test_a_reseating_that_makes_no_sense_is_refused(options, message):
    with pytest.raises(api.Refusal, match=message):
        reseat(NIGHT, **{"from_round": 2} | options)


@pytest.mark.parametrize(("rounds", "paper"), [(4, "letter"), (12, "a4"), (12, "a5")])
def test_the_paper_standings_lay_out_with_their_boxes(rounds, paper):
    night = api.cartographers.event("cup", names=NAMES, rounds=rounds)
    pages = pages_of(night, only="standings", paper=paper)
    assert layout_faults(pages) == [] and "lost to monsters" in " ".join(texts_of(*pages))


def test_a_pad_has_each_name_on_each_game():
    saved("names.txt", "Ada\nBen\n")
    pages = pages_from(api.cartographers.sheet.command, seed="s", names="names.txt", count=2)
    texts = [" ".join(texts_of(page)) for page in pages]
    assert [("Ada" in text, "GAME 2" in text) for text in texts] == [
        (True, False), (False, False), (True, True), (False, True),
    ]  # fmt: skip
    assert "names.txt" not in texts[0]


def test_any_map_prints_for_players_or_for_one():
    own = EXAMPLES / "cartographers/two-valleys.yaml"
    assert len(pages_of(own, players=3)) == 3
    named = [
        set(texts_of(page)) & {"Ada", "Ben"} for page in pages_of(own, names="Ada,Ben", players=3)
    ]
    assert named == [{"Ada"}, {"Ben"}, set()]
    assert "Solo rating" in said(own, solo=True)
    rolled = api.cartographers.sheet("s")
    assert said(rolled, solo=True) == said(api.cartographers.sheet("s", solo=True))
    assert "Goblin Attack (1)" in said(rolled, solo=True)
