import pytest
import yaml
from layout import EXAMPLES, layout_faults, pages_from, pages_of, texts_of
from pictures import ink_coverage

from tablesetter import api
from tablesetter.engine.declaring.commands import command_of
from tablesetter.rules.skull_tales.book import ADVENTURE_IDS

SALT_BELL = api.load(EXAMPLES / "skull-tales" / "the-salt-bell.yaml")
PIRATES = api.load(EXAMPLES / "skull-tales" / "pirates.csv")
KINDS = [kind for kind in api.kinds() if kind.startswith("skull-tales")]


def words(tag, count):
    return " ".join(f"{tag}{number}" for number in range(count))


LONGEST = SALT_BELL | {
    "name": "The Very Long and Lamentable History of the Salt Bell of Tern Island",
    "flag": 40,
    "premise": words("Pre", 400),
    "goals": [goal | {"name": words("Goal", 60)} for goal in SALT_BELL["goals"]],
    "charts": [{"name": "Long", "rows": [f"6-1 | {words('Cell', 200)}"]}],
    "rules": [{"name": words("Head", 20), "text": words("Rule", 900) + " " + "W" * 200}],
    "moments": [
        SALT_BELL["moments"][0] | {"title": words("Title", 20), "story": words("Story", 1500)},
        *SALT_BELL["moments"][1:],
    ],
}


@pytest.mark.parametrize("id", ADVENTURE_IDS)
def test_each_adventure_of_the_book_has_a_one_page_aid_and_a_booklet(id):
    setup = api.skull_tales.setup(id, "x")
    for options in ({"paper": "letter"}, {"spoilers": True, "theme": "color"}):
        pages = pages_of(setup, **options)
        assert len(pages) == 1 and layout_faults(pages) == []
    assert layout_faults(pages_of(api.skull_tales.export(id))) == []


def test_the_pile_shows_only_with_spoilers():
    one, other = (api.skull_tales.setup("vanes-curse-4", seed) for seed in "ab")
    plain = [[t for t in texts_of(*pages_of(d)) if "eed " not in t] for d in (one, other)]
    assert one["piles"] != other["piles"] and plain[0] == plain[1]
    assert " ".join(one["piles"][0]["tokens"]) in " ".join(texts_of(*pages_of(one, spoilers=True)))


def test_a_short_chart_shows_its_gap_and_the_page_points_to_the_book():
    text = " ".join(texts_of(*pages_of(api.skull_tales.setup("story-weaver-2", "x"))))
    assert "2, 1 Not in our source" in text and "The Story Weaver, chapter II" in text


def test_moments_are_sorted_on_pages_of_their_own():
    _title, opening, moments = pages_of(SALT_BELL)
    assert "Tongue-tied" not in texts_of(opening)
    codes = [text for text in texts_of(moments) if text.isdigit() and len(text) == 4]
    assert codes == ["5046", "5120", "5263", "5377", "5590", "5808"]


@pytest.mark.parametrize(
    "options", [{}, {"paper": "letter", "per_page": 4}, {"paper": "a5"}, {"paper": "tabloid"}]
)
def test_long_text_flows_and_no_word_is_lost(options):
    pages = pages_of(LONGEST, **options)
    assert len(pages) > 2 and layout_faults(pages) == []
    printed = " ".join(texts_of(*pages)).split()
    for tag, count in (("Pre", 400), ("Cell", 200), ("Rule", 900), ("Story", 1500)):
        wanted = words(tag, count).split()
        assert [
            word for word in printed if word.removeprefix(tag).isdigit() and tag in word
        ] == wanted


def test_an_aid_leaves_long_rules_to_the_booklet():
    (page,) = pages_of(
        api.skull_tales.setup(
            SALT_BELL | {"rules": [{"name": "Tides", "text": words("Rule", 3000)}]}
        )
    )
    assert {"• Tides", "See the booklet for these."} <= set(texts_of(page))


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("options", [{"paper": "a5"}, {"per_page": 2}, {"paper": "a3"}])
def test_each_starter_lays_out(kind, options):
    assert layout_faults(pages_of(yaml.safe_load(api.starter(kind)), **options)) == []


def test_too_small_a_page_names_one_that_fits():
    with pytest.raises(api.Refusal, match="It fits with"):
        pages_of(SALT_BELL, paper="a5", per_page=4)


@pytest.mark.parametrize(("scenario", "players"), [(1, 2), (2, 3), (3, 4)])
def test_a_duel_has_its_sheet_and_its_hands_apart(scenario, players):
    duel = api.skull_tales.pvp("x", players=players, scenario=scenario, pirates=PIRATES)
    sheet, draft = pages_of(duel, paper="letter")
    assert layout_faults([sheet, draft]) == []
    assert f"Player {players}" in texts_of(sheet) and f"Player {players + 1}" not in texts_of(sheet)
    name = duel["hands"][0][0]["name"]
    assert name in texts_of(draft) and name not in texts_of(sheet)


def test_a_duel_sheet_tells_how_a_round_goes_and_leaves_nobody_a_scenario_to_choose():
    text = " ".join(texts_of(*pages_of(api.skull_tales.pvp("x", party_costs="84,90"))))
    for rule in ("highest Initiative", "two actions", "lowest Initiative"):
        assert rule in text
    assert "choose" not in text


@pytest.mark.parametrize("options", [{}, {"paper": "letter", "theme": "color"}])
def test_the_reference_is_one_page(options):
    (page,) = pages_from(command_of(api.skull_tales.reference), **options)
    assert layout_faults([page]) == []
    assert {"Quicksand", "Great temple", "Piranhas", "Spectral", "Large"} <= set(texts_of(page))


def test_the_reference_is_written_from_python():
    (path,) = api.skull_tales.reference(paper="letter")
    assert path.name == "skull-tales-reference.pdf" and path.read_bytes().startswith(b"%PDF")


def test_an_aid_costs_little_toner():
    (png,) = api.draw(api.skull_tales.setup("story-weaver-3", "x"), "png", dpi=150)
    assert ink_coverage(png) < 0.08


def test_aid_png(png_snapshot):
    assert api.draw(api.skull_tales.setup("vanes-curse-4", "x"), "png", dpi=60)[0] == png_snapshot


def test_moments_png(png_snapshot):
    assert api.draw(SALT_BELL, "png", dpi=60, theme="color", only="moments")[0] == png_snapshot
