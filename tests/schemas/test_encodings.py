import pytest
from samples import codes, faults, saved

from tablesetter import api
from tablesetter.formats.decoding import decode

CASES = [
    ("cp1252", "Le maître pêcheur a brûlé son navire à l’aube."),
    ("cp1252", "¡El dragón añade daño! ¿Qué más?"),
    ("cp1252", "Größe und Stärke für Bär"),
    ("cp1252", "Invocações não são ações"),
    ("cp1252", "Müller"),
    ("cp1252", "don’t"),
    ("cp1250", "Żołnierz zadaje obrażenia."),
    ("cp1251", "Возьмите карту."),
    ("cp1253", "Τράβηξε μία κάρτα."),
    ("cp1254", "Savaşçı kılıcını çekti"),
    ("mac-roman", "Größe und Stärke für Bär"),
    ("shift-jis", "カードを1枚引く。"),
    ("gbk", "战士造成两点伤害"),
    ("cp949", "고블린이 카드를 한 장 뽑고 적에게 피해를 줍니다"),
]


def pirates(name):
    return f"Name;Cost;Initiative\nRed Maud;32;7\n{name};27;4\n"


@pytest.mark.parametrize(("encoding", "text"), CASES)
def test_a_code_page_is_guessed_from_a_few_words(encoding, text):
    lines = pirates(text).replace("\n", "\r" if encoding == "mac-roman" else "\r\n")
    decoded = decode(lines.encode(encoding))
    assert decoded.text == pirates(text)
    assert decoded.word in text and decoded.word in decoded.guess.message
    assert decoded.guess.severity == "note"


def test_the_note_names_the_encoding_and_points_at_the_word():
    found = faults(saved("a.csv", pirates("Гоблин").encode("cp1251")))[-1]
    assert (found["code"], found["line"]) == ("encoding-guessed", 3)
    assert "Windows-1251" in found["message"]


def test_another_code_page_can_be_named():
    text = pirates("Größe und Stärke für Bär")
    assert decode(text.encode("cp850"), "cp850") == (text, None, "")


def test_utf8_with_a_stray_byte_shows_what_became_of_its_letters():
    decoded = decode(pirates("Inés").encode() + "Zoë;1;1\n".encode("cp1252"))
    assert decoded.word in decoded.guess.message and decoded.word.startswith("In")


def test_a_guess_is_told_for_a_list_of_names(cli):
    saved("names.txt", "Ada\nJürgen Müller\nCleo\n".encode("cp1252"))
    told = cli("cartographers", "event", "--names", "names.txt", "-f", "json", "-o", "-").stderr
    assert 'Windows-1252, which gives "Jürgen"' in told


def test_a_guess_is_told_for_a_file_of_labels(cli):
    saved("mine.json", '{"spring": "Größter Frühling"}'.encode("cp1252"))
    told = cli("cartographers", "sheet", "--lang", "mine.json", "-f", "svg").stderr
    assert 'Windows-1252, which gives "Größter"' in told


def test_the_option_decides_everywhere(cli):
    path = saved("a.csv", pirates("très").encode("cp1252"))
    assert api.load(path, encoding="Windows 1250")["pirates"][1]["name"] == "trčs"
    assert "encoding-guessed" not in codes(faults(path, encoding="cp1250"))
    assert "trčs" in cli("render", path, "--encoding", "cp1250", "-f", "json", "-o", "-").stdout
    assert "encoding" not in cli("validate", path, "--encoding", "latin2", "--print").stdout


def test_the_option_leaves_utf8_alone():
    assert api.load(saved("a.csv", pirates("très")), encoding="gbk")["pirates"][1]["name"] == "très"


def test_a_file_that_is_not_in_the_named_encoding():
    (found,) = faults(saved("a.csv", pirates("très").encode("cp1252")), encoding="utf-8")
    assert (found["code"], found["message"]) == ("wrong-encoding", "line 3 is not in utf-8")


@pytest.mark.parametrize("name", ["klingon", "", "base64", "rot13", "unicode_escape", "a\0"])
def test_an_unknown_encoding_is_refused(name):
    with pytest.raises(api.BadOption) as refusal:
        api.validate(".", encoding=name)
    assert refusal.value.option == "encoding"
