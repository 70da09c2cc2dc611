"""What is kept secret, and what is translated."""

import re

import pytest
import yaml
from layout import pages_of, texts_of
from samples import checked, saved

from tablesetter import api
from tablesetter.generators.skull_tales.adventures import new_adventure
from tablesetter.generators.skull_tales.campaigns import new_campaign
from tablesetter.rules.phrases import retold
from tablesetter.rules.skull_tales.book import ADVENTURE_IDS
from tablesetter.schemas.skull_tales.adventure_model import adventure_model
from tablesetter.schemas.skull_tales.lore import shipped_lore
from tablesetter.schemas.skull_tales.stock import stock_messages, translated
from tablesetter.templates.language import ENGLISH

LORE = shipped_lore()
STARTER = api.starter("skull-tales-adventure")


class Blanks:
    """A language in which only the values are left of a message."""

    def __init__(self):
        self.asked = set()

    def singular(self, message):
        self.asked.add(message)
        return "§" + " ".join(re.findall(r"\{\w+[^}]*\}", message))

    def numeral(self, english):
        return english

    def counted(self, one, many, n):
        return self.singular(many)


def rule_texts(adventure):
    yield from (adventure.objective, adventure.voyage, adventure.start.characters)
    yield from (when.words for when in adventure.conditions() if not when.form)
    yield from (text for rule in adventure.rules for text in (rule.name, rule.text))
    yield from (moment.text for moment in adventure.moments)
    yield from (cell.text for chart in adventure.all_charts() for cell in chart.cells())
    yield from (text for enemy in adventure.own_enemies for text in (enemy.text, *enemy.abilities))


def test_only_names_and_the_story_stay_english():
    starts = [None, *LORE.openings]
    documents = [new_adventure(LORE, f"w-{n}", start=starts[n % 6]) for n in range(48)]
    documents += [c for n in range(14) for c in new_campaign(LORE, f"w{n}", 5)["chapters"]]
    language = Blanks()
    for adventure in map(adventure_model, documents):
        assert translated(adventure, ENGLISH) == adventure
        told = translated(adventure, language)
        assert [m.story for m in told.moments] == [m.story for m in adventure.moments]
        for text in rule_texts(told):
            assert not re.search(r"\.|(?<![\w'-])(?!the [A-Z])[a-z]{2}", text), text
    assert language.asked - {"{others} and {last}"} == set(stock_messages())


def test_a_translated_page_has_them_and_a_fans_sentence_stays():
    words = {
        "Failed, with Goal {goal}": "Gescheitert, mit Ziel {goal}",
        "in the boat on i7": "im Boot auf i7",
        "Ways and means": "Mittel und Wege",
        "Gain Goal {goal}.": "Nehmt Ziel {goal}.",
    }
    entries = [f'msgid "{english}"\nmsgstr "{german}"\n' for english, german in words.items()]
    lang = saved("de.po", "\n".join(['msgid ""\nmsgstr ""\n', *entries]))
    document = api.skull_tales.adventure("x", plot="heist")
    document["moments"][0]["text"] = "Sing loudly. Gain Goal 1."
    text = " ".join(texts_of(*pages_of(document, lang=lang)))
    for said in ("mit Ziel 3", "Im Boot auf i7", "Mittel und Wege", "Sing loudly. Nehmt Ziel 1."):
        assert said in text
    aid = api.skull_tales.setup(document, "x")
    assert "Im Boot auf i7" in " ".join(texts_of(*pages_of(aid, lang=lang)))
    assert "Nehmt" not in " ".join(texts_of(*pages_of(yaml.safe_load(STARTER), lang=lang)))


def test_the_dice_that_head_a_chart_are_translated():
    lang = saved(
        "de.po", 'msgid ""\nmsgstr ""\n\nmsgid "{dice}d{sides}"\nmsgstr "{dice}W{sides}"\n'
    )
    charts = [{"name": by, "by": by, "rows": ["2+ | Rain"]} for by in ("2d6", "1d20")]
    texts = texts_of(*pages_of(yaml.safe_load(STARTER) | {"charts": charts}, lang=lang))
    assert {"1W6", "2W6", "1W20"} <= {text.upper() for text in texts}


@pytest.mark.slow
def test_the_linters_findings_can_be_translated():
    broken = STARTER.replace("take i1-i4", "take i1-i4 i8 z9").replace("2-1 |", "7 |")
    broken = broken.replace("space: 10", "space: 18").replace("gives: 2", "gives: 7")
    documents = [yaml.safe_load(broken), *map(api.skull_tales.export, ADVENTURE_IDS)]
    found = [one.finding for d in documents for one in checked(d).report.diagnostics]
    assert len({finding.code for finding in found}) > 12
    for text in (text for finding in found for text in (finding.message, finding.hint) if text):
        assert retold(text, Blanks()).startswith("§"), text


def test_the_summary_can_keep_an_enemy_secret():
    document = yaml.safe_load(STARTER) | {"secret_enemies": "Mummy, The Gunner"}
    document["own_enemies"] = [{"name": "The Gunner", "figure": "Ghost"}]
    document["moments"][2]["enemies"] = "1 Mummy and The Gunner"
    assert [found for found in api.check(document) if found["severity"] != "note"] == []
    aid = api.skull_tales.setup(document, "x")
    for pages in (pages_of(document, only="adventure"), pages_of(aid)):
        text = " ".join(words for words in texts_of(*pages) if words != "Enemies")
        assert "2 that are secret" in text and "Mummy" not in text and "The Gunner" not in text
    assert "Mummy" in " ".join(texts_of(*pages_of(aid, spoilers=True)))
    assert "Mummy" in " ".join(texts_of(*pages_of(document, only="moments")))


def test_a_secret_that_a_chart_gives_away_is_noted():
    found = api.check(yaml.safe_load(STARTER) | {"secret_enemies": ["Ghost"]})
    assert "secret-shown" in [one["code"] for one in found]
