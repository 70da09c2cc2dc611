"""Lists of names as forms and chats give them."""

import io
import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pypdf import PdfReader
from samples import saved, workbook

from tablesetter.api.games import GAMES
from tablesetter.api.players import named_players
from tablesetter.engine.run import Listener, Run
from tablesetter.formats.names.headers import name_columns
from tablesetter.formats.names.lists import read_names
from tablesetter.formats.tables import table_source
from tablesetter.rules import Refusal, alphabetical

INPUTS = Path(__file__).parents[1] / "schemas" / "inputs" / "names"
THREE = ["Ada", "Ben", "Cleo"]
WHOLE = ["Ada Reed", "Ben Holt", "Cleo Marsh"]


def read(names):
    told = []
    listener = Listener()
    listener.told = told.append
    return named_players(Run(GAMES, listener=listener), names), "\n".join(told)


@pytest.mark.parametrize(
    ("file", "names", "said"),
    [
        ("player-name.csv", THREE, ""),
        ("spieler.csv", THREE, ""),
        ("numbered.csv", THREE, 'head one column "Name"'),
        ("vorname.csv", ["Ada Müller", "Ben Groß", "Cleo Weiß"], ""),
        ("spanish.csv", ["Ana Ruiz", "Ana Gil", "Luis Mora"], ""),
        ("form-question.csv", WHOLE, '"Are you coming?" are not read'),
        ("pasted.txt", THREE[:2], '"Email" is not read'),
        ("no-header.txt", WHOLE, "the names come from A and B"),
        ("title.txt", THREE, 'line 1: "Winter Cup sign-up" is taken for a heading'),
        ("late-header.txt", [*THREE, "Dev"], 'line 3: "Player"'),
    ],
)
def test_a_real_list_is_read_and_shown(file, names, said):
    found, told = read(str(INPUTS / file))
    assert found == names and said in told and f"were read: {', '.join(names)}." in told


@pytest.mark.parametrize(
    ("header", "columns"),
    [
        ("Last name|First name", [1, 0]), ("Nachname|Vorname", [1, 0]), ("Name|Vorname", [1, 0]),
        ("Nom|Prénom", [1, 0]), ("Prénom|Nom de famille", [0, 1]), ("Nom et prénom", [0]),
        ("Apellidos|Nombre", [1, 0]), ("Nombre|Primer apellido|Segundo apellido", [0, 1, 2]),
        ("Nome|Sobrenome", [0, 1]), ("Carimbo|Qual é o seu nome?", [1]), ("Nome completo", [0]),
        ("Zeit|Vor- und Nachname", [1]), ("Wie heißt du?", [0]), ("Deck name|Player", [1]),
        ("Teilnehmer*in", [0]), ("Nombre y apellidos|Correo", [0]), ("Deck name|Player 1", []),
    ],
)  # fmt: skip
def test_headers_in_five_languages(header, columns):
    assert name_columns(header.split("|")) == columns


@pytest.mark.parametrize(
    "text",
    [
        "Name\tEmail\nAda\ta@x.org\nBen\tb@x.org\nCleo\t",
        "Who is coming?\n1. Ada\n2. Ben\n3. Cleo",
        "Thursday\n- Ada\n- [x] Ben\n- Cleo",
        "Ada, Ben\nCleo",
        "1.Ada\n2 - Ben\n3) Cleo\n4.",
        "Ada +44 7700 900123\nBen - 07700 900124\nCleo",
        "Ada\nBen\n\nComing later:\nCleo",
        "[12/24/26, 7:01 PM] Ada: in\n[12/24/26, 7:03 PM] Ben: y, 2\n[12/24/26, 7:04 PM] Cleo: +",
        "24.12.26, 19:01 - Ada: ja\n24.12.26, 19:02 - Ben: ja\n24.12.26, 19:03 - Ada: gut\n"
        "24.12.26, 19:04 - Cleo: ich auch",
        "Ada <a@x.org>, Ben (b@x.org); Cleo - c.d+e@x.co.uk",
        "Ada,a@x.org,Ben,Cleo",
        "Wer\tMail\nAda\ta@x.org\nBen\tb@x.org\nCleo\tc@x.org",
    ],
)
def test_a_pasted_list(text):
    found, told = read(text)
    assert found == THREE and ("@" not in text or "were read: Ada, Ben, Cleo." in told)


@pytest.mark.parametrize("word", [" and", ", and", " &", " und", " et", " y", " e"])
def test_a_list_may_end_as_a_sentence_does(word):
    text = f"Ada, Ben{word} Cleo"
    for given_as in (text, saved("names.txt", text), f"# Friday\n{text}"):
        found, told = read(given_as)
        assert found == THREE and "were read: Ada, Ben, Cleo." in told


@pytest.mark.parametrize(
    "text", ["Ada & Ben, Cleo & Dev", "Ana, José Ortega y Gasset", "Ada, Ben E Holt", "Al, Sandy"]
)
def test_pairs_and_surnames_stay_whole(text):
    assert read(text)[0] == text.split(", ")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Friday night at the club\nAda\nBen", 'start it with "#"'),
        ("Cup 12.01.2027\nAda\nBen", 'start it with "#"'),
        ("Reed, Ada\nHolt, Ben", "give each a line"),
        ("Name,Paid\nAda,yes\n,yes\nBen,no", 'line 3: "yes" is not read'),
        ("Ada\nBen\nc@example.org", 'line 3: "c@example.org" is not read'),
    ],
)
def test_a_doubt_is_told(text, said):
    assert said in read(saved("names.txt", text))[1]


def test_a_form_that_nobody_has_filled_in_has_no_players():
    with pytest.raises(Refusal, match="no names were found"):
        read(saved("form.csv", "Timestamp,Email Address,What is your name?\n"))


def test_the_encoding_of_a_list_can_be_named(cli):
    saved("names.txt", "Ada\nNoël\n".encode("cp850"))
    for command in (["cartographers", "event", "--rounds", 1], ["armadas", "grid"]):
        options = "--names", "names.txt", "--encoding", "cp850", "-f", "json", "-o", "-"
        assert "Noël" in cli(*command, *options).stdout


def test_the_sheet_with_the_header_is_chosen():
    found, told = read(workbook("club.xlsx", Notes=[["Dice"]], List=[["Nome"], *zip(THREE)]))
    assert found == THREE and '"Notes" is not read' in told


@pytest.mark.parametrize("names", ["Ada <a@x.org>,Ben,Cleo", "club.json"])
def test_no_address_reaches_a_document_or_a_page(names, cli):
    saved("club.json", json.dumps(["Ada a@x.org", "Ben", "Cleo"]))
    for command in (["cartographers", "event", "--rounds", 1], ["armadas", "grid"]):
        assert "@" not in cli(*command, "--names", names, "-f", "json", "-o", "-").stdout
    for command in (["cartographers", "sheet"], ["armadas", "grid"]):
        pdf = cli(*command, "--names", names, "-o", "-", "-f", "pdf").stdout_bytes
        text = "".join(page.extract_text() for page in PdfReader(io.BytesIO(pdf)).pages)
        assert "Ada" in text and "x.org" not in text


CELLS = st.sampled_from(["", "", "Ada", "Ben Holt", "Name", "Nachname", "7", "a@x.org", "Total"])


@given(
    st.lists(st.lists(CELLS, max_size=3), max_size=6),
    st.sampled_from(["columns", "in a name", "between names"]),
)
def test_no_row_vanishes(rows, commas):
    reading = read_names(rows, commas)
    table_source(reading, rows, None, None)
    spoken_for = {row for row, _ in reading.places.values()}
    assert "@" not in "".join(reading.data["names"])
    assert all(n in spoken_for or not any(row) or name_columns(row) for n, row in enumerate(rows))


@pytest.mark.parametrize(
    ("language", "names"),
    [
        ("de", "Adam Ärmel Arne Groß Grote Özil Zoe"),
        ("fr", "Eddy Édith Élodie Eric œdipe Olivier"),
        ("es", "Ana Ángel Nuria Ñaki Óscar"),
        ("pt_BR", "Álvaro Ana Conceição Conde João Jorge"),
        ("sv", "Anna Zara Åsa Ärla Örjan"),
    ],
)
def test_names_sort_as_the_language_does(language, names):
    assert alphabetical(sorted(names.split(), reverse=True), language) == names.split()
