import json
import pickle

from tablesetter.rules import in_a_row, option_name, phrase, phrase_n
from tablesetter.rules.phrases import figure, retold
from tablesetter.templates.language import Language

DUTCH = Language(
    "nl",
    {
        "Give {option} for {cards}.": ["Geef {option} voor {cards}."],
        "{n:,} card": ["{n} kaart", "{n} kaarten"],
    },
    lambda n: 0 if n == 1 else 1,
)
REMEDY = phrase(
    "Give {option} for {cards}.",
    option=option_name("card_list"),
    cards=phrase_n("{n:,} card", "{n:,} cards", 1200),
)


def test_a_phrase_is_its_english_text():
    assert json.dumps(REMEDY) == '"Give --card-list for 1,200 cards."'


def test_a_phrase_is_retold_with_its_parts_after_a_trip_to_a_worker():
    told = retold(pickle.loads(pickle.dumps(REMEDY)), DUTCH, lambda one: one.keyword.upper())
    assert told == "Geef CARD_LIST voor 1200 kaarten."


def test_a_users_words_are_neither_translated_nor_filled_in():
    row = in_a_row(["{n:,} card", phrase_n("{n:,} card", "{n:,} cards", 1)], "; ")
    assert (row, retold(row, DUTCH)) == ("{n:,} card; 1 card", "{n:,} card; 1 kaart")


def test_numbers_take_the_languages_signs_and_a_users_text_does_not():
    german = DUTCH._replace(decimal_sign=",", thousands_sign=".")
    said = phrase("{name}: {n:,} at {mean:.1f}, {year}", name="v1.5", n=1200, mean=2.5, year=1497)
    assert said == "v1.5: 1,200 at 2.5, 1497"
    assert retold(said, german) == "v1.5: 1.200 at 2,5, 1497"
    assert retold(figure(0.125, ".1%"), german) == "12,5%"
