"""The pages that teach the game: leaflet, reference cards, markers and walkthrough."""

from copy import deepcopy

import pytest
from layout import EXAMPLES, house_style, layout_faults, pages_of, placed, texts_of
from samples import checked, shipped

from tablesetter import api
from tablesetter.render import Text
from tablesetter.rules.adamastor.cards import BONUS_KINDS, ICON_NAMES, OUR_WEATHER, SKILLS, Bonus
from tablesetter.rules.adamastor.game import Game, Rulebook, Voyage
from tablesetter.rules.adamastor.lesson import CHART, lesson, would_riot
from tablesetter.rules.adamastor.replay import replay
from tablesetter.rules.adamastor.story import EVENT_KINDS
from tablesetter.rules.adamastor.turns import play
from tablesetter.schemas.adamastor.setup_codec import setup_model
from tablesetter.schemas.adamastor.shipped import our_deck
from tablesetter.templates.adamastor import rules_text
from tablesetter.templates.adamastor.deck import deck_words
from tablesetter.templates.adamastor.deck.card_icons import ICONS
from tablesetter.templates.adamastor.deck.scenes import OUR_TITLES, scene_of
from tablesetter.templates.adamastor.teaching import narration
from tablesetter.templates.language import ENGLISH

WON = api.adamastor.setup("monsoon", winnable=True)
HARD = api.adamastor.setup("gale", difficulty="hard", players=2, less_luck=True, winnable=True)
DECK = shipped("adamastor", "deck.yaml").document


def words(document, **options):
    return " ".join(texts_of(*pages_of(document, **options)))


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_leaflet_is_one_leaf(paper):
    pages = pages_of(HARD, with_deck=True, only="leaflet", paper=paper)
    assert (len(pages), layout_faults(pages)) == (2, [])


@pytest.mark.slow
@pytest.mark.parametrize("options", [{"paper": "a5"}, {"per_page": 4}], ids=["a5", "quarter"])
def test_the_leaflet_and_the_walkthrough_flow_into_small_areas(options):
    pages = pages_of(HARD, with_deck=True, spoilers=True, only="leaflet,walkthrough", **options)
    assert layout_faults(pages) == []


def test_the_worked_round_is_the_one_that_the_rules_give():
    text = words(WON, with_deck=True, only="leaflet")
    for sentence in (
        "You count 3 unrest, 3 disease and 3 fatigue. Left like this, the events would bring",
        "discard 6, 32 and 40 for 7 points. Sail to 1-B2 for 1. Sail to 1-B3 for 2. Sail to 1-B4",
        "Unrest has reached 5. Unrest: card 17 becomes a trauma. Card 8 joins the row.",
        "until the next round. With the trauma, you count 5 unrest, 3 disease and 2 fatigue.",
        "The opening row can already be a riot",
    ):
        assert sentence in text
    assert "Your hand 6 1 14 2 32 2 40 4 Swap" in text, "the picture has the card just drawn"


@pytest.mark.parametrize("file", [None, EXAMPLES / "adamastor" / "kinder-deck.csv"])
def test_the_lesson_is_legal_with_the_deck_that_is_printed(file):
    deck = setup_model(api.adamastor.setup("a", deck=file)).player_deck or our_deck()
    taught = lesson(deck)
    game = Game(Rulebook(deck), Voyage([CHART]), taught.deal)
    for move in taught.moves:
        play(game, move)
    assert (game.round, game.outcome) == (2, None)
    assert {"swap", "sail", "sunset"} <= {event.kind for event in taught.events}


def test_the_lesson_averts_an_opening_riot():
    events = lesson(our_deck()).events
    assert would_riot(events[0].game) and not would_riot(events[-1].game)


def test_a_winnable_deal_never_suggests_shuffling():
    assert "huffle" not in words(WON, with_deck=True, only="sheet,leaflet")
    assert "shuffle" in words(api.adamastor.setup("monsoon"), only="sheet", recipe=True)


def test_the_recipe_gives_way_to_larger_type_unless_it_is_needed():
    def largest_type(**options):
        (page,) = pages_of(api.adamastor.setup("gale"), only="sheet", **options)
        texts = [
            (node.content, box.height)
            for node, box, *_ in placed(page.content)
            if type(node) is Text
        ]
        return next(height for text, height in texts if text.startswith("Draw") and "hand" in text)

    shuffled = words(api.adamastor.setup("gale"), only="sheet")
    assert "Stack the" not in shuffled and "26" not in shuffled
    assert "Stack the deck" in words(WON, only="sheet")
    assert largest_type() > largest_type(recipe=True)


def test_the_leaflet_comes_first_and_the_sheet_does_not_repeat_it():
    pages = pages_of(HARD, with_deck=True, only="sheet,leaflet")
    assert [page.part for page in pages] == ["leaflet", "leaflet", "sheet"]
    sheet = " ".join(texts_of(pages[-1]))
    assert [part for part in ("The goal", "Two players", "Sunset", "Swap ") if part in sheet] == []
    assert "Once a round" in sheet and "preview card joins the row" in sheet


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("document", [WON, HARD, api.adamastor.setup("gale")], ids=range(3))
def test_the_three_actions_stay_in_one_column(document, paper):
    (page,) = pages_of(document, only="sheet", paper=paper)
    at = {n.content: box for n, box, *_ in placed(page.content) if type(n) is Text}
    assert at["Navigate"].y > at["2. Actions"].y and abs(at["Navigate"].x - at["2. Actions"].x) < 5


def test_the_sheet_warns_of_a_row_that_is_a_riot():
    warned = [
        "already a riot"
        in words(api.adamastor.setup(seed), with_deck=True, recipe=True, only="sheet")
        for seed in ("z-7", "gale")
    ]
    assert warned == [True, False]


def test_the_sheet_has_the_rulebooks_rules_on_islands_and_sharing():
    text = words(HARD, only="sheet")
    assert "Each time you enter one" in text and "or a skill are shared" in text
    assert text.index("Set the table") < text.index("4. Sunset") < text.index("Stack the deck")


@pytest.mark.slow
@pytest.mark.parametrize("size", ["poker", "mini", "40x40", "40x90", "90x40", "jumbo"])
def test_no_size_of_card_drops_a_rule(size):
    (sample,) = pages_of(WON, with_deck=True, only="markers", card_size=size)
    assert {"Fleet", "Weather", "Action"} <= set(texts_of(sample))
    pages = pages_of(DECK, card_size=size, backs="none", paper="a3")
    text = "".join(texts_of(*pages)).replace(" ", "")
    rules = [name for *_, name in rules_text.COSTS]
    rules += [sentence for _, *both in rules_text.EVENTS for sentence in both]
    rules += [*SKILLS.values(), "spaces cost 1 more"]
    assert [rule for rule in rules if rule.replace(" ", "") not in text] == []
    assert layout_faults([sample, *pages]) == []


@pytest.mark.parametrize("size", ["40x40", "mini"])
def test_small_map_cards_lay_out(size):
    assert layout_faults(pages_of(HARD, only="cards", card_size=size)) == []


def test_a_fanned_hand_shows_number_and_navigation_value():
    (page,) = pages_of(DECK, only="37", singles=True)[:1]
    edge = [n.content for n, box, *_ in placed(page.content) if type(n) is Text and box.right < 16]
    assert edge == ["37", "4"]


def test_player_cards_have_backs_unless_asked():
    assert "Unofficial fan card" in words(DECK, only="1")
    assert "Unofficial fan card" not in words(DECK, only="1", backs="none")


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_hard_voyage_is_one_page_of_cards(paper):
    (page,) = pages_of(HARD, only="cards", paper=paper)
    assert layout_faults([page]) == []
    assert {"Card 1", "Card 5", "2 of 5", "5 of 5", "D2"} <= set(texts_of(page))


def test_our_cards_have_many_scenes_and_a_fans_titles_find_theirs():
    cards = our_deck().cards
    assert [card.title for card in cards] == list(OUR_TITLES)
    assert len(set(map(scene_of, cards))) >= 24
    assert scene_of(cards[20]._replace(title="Giant rats!")) == scene_of(cards[0])
    assert scene_of(cards[0]._replace(title="Pirates")) == OUR_TITLES["A Rival Captain"]


def test_the_pages_words_are_those_that_a_file_may_copy():
    style = house_style()
    assert deck_words.SKILL_TEXTS == SKILLS
    assert set(ICON_NAMES) == set(ICONS)
    assert our_deck().name == deck_words.OUR_NAME
    assert tuple(weather.name for weather in OUR_WEATHER) == deck_words.OUR_WEATHER_NAMES
    for bonus in (Bonus(kind, n) for kind in BONUS_KINDS for n in (1, 2)):
        assert deck_words.bonus_text(bonus, style) == bonus.wording


def test_only_our_own_deck_is_translated(monkeypatch):
    style, ours = house_style(), our_deck()
    german = ENGLISH._replace(messages={"Scurvy": ["Skorbut"], "Storm": ["Sturm"]})
    monkeypatch.setattr(style, "language", german)
    theirs = ours._replace(cards=(ours.cards[0]._replace(title="Mine"), *ours.cards[1:]))
    for deck, expected in ((ours, ("Skorbut", "Sturm")), (theirs, ("Scurvy", "Storm"))):
        title = deck_words.card_title(deck.cards[15], deck, style)
        assert (title, deck_words.weather_name(deck.weather[0], deck, style)) == expected


def test_a_free_land_bonus_is_rich_text():
    deck = deepcopy(DECK)
    deck["cards"][0]["land_bonus"] = "**Ignore** 1 {unrest} today."
    text = words(deck, only="1")
    assert "Ignore" in text and "*" not in text and "{" not in text
    deck["cards"][0]["land_bonus"] = "Ignore 1 {unrets}."
    assert "unknown-icon" in [fault.finding.code for fault in checked(deck).report.diagnostics]


@pytest.mark.parametrize("document", [WON, HARD], ids=["solo", "two"])
def test_the_walkthrough_tells_every_step_of_the_proof(document):
    pages = pages_of(document, spoilers=True, only="walkthrough")
    text = " ".join(texts_of(*pages))
    assert layout_faults(pages) == []
    for move in document["proof"]["moves"]:
        if move.startswith("sail"):
            assert f"Sail to {move.split()[1]} for" in text
    assert f"with {api.adamastor.replay(document)['morale']} morale left" in text


def test_only_a_true_proof_with_spoilers_has_a_walkthrough():
    false = WON | {"deck": WON["deck"][::-1]}
    for pages in (pages_of(WON), pages_of(false, spoilers=True)):
        assert "walkthrough" not in {page.part for page in pages}


def test_every_kind_of_event_can_be_told():
    story = replay(setup_model(WON), our_deck(), WON["proof"]["moves"])
    events = [event for some in story.events for event in some]
    facts = {key: value for event in events for key, value in event.facts.items()}
    told = {
        narration.told(events[-1]._replace(kind=kind, facts=facts), house_style())
        for kind in EVENT_KINDS
    }
    assert len(told) == len(EVENT_KINDS)
