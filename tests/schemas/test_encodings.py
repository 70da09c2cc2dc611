import pytest
from samples import codes, faults, saved

from tablesetter import api
from tablesetter.formats.decoding import decode

TEXTS = {
    "cp1252": [
        "Inés", "Søren", "très", "Müller", "João", "don’t", "“Mine!” — he cried…", "£5", "½ damage",
        "Le maître pêcheur a brûlé son navire à l’aube.", "¡El dragón añade daño! ¿Qué más?",
        "Größe und Stärke für Bär", "Invocações não são ações", "Più forza, così è già",
        "Blåbær på øya", "Inés, Søren, Müller, João and Zoë", "Þórður á ísnum", "cœur", "2×3", "É",
    ],
    "cp1250": [
        "Żołnierz zadaje obrażenia.", "Łucznik", "Mały smok", "Příliš žluťoučký kůň",
        "Lučištník střílí dvě střely", "Az őrző tűzgolyót dob és erős", "Vrăjitoarea ţine şarpele",
        "Čarobnjak baca kuću, đavo bježi", "Kráľ má veľký meč",
    ],
    "cp1251": ["Гоблин", "Возьмите карту.", "Лицар їде в ліс", "Магьосникът тегли карта", "ОРК"],
    "cp1253": ["Δράκος", "Τράβηξε μία κάρτα.", "Ο ιππότης και το σπαθί"],
    "cp1254": ["Savaşçı kılıcını çekti", "Büyücü dağa çıktı", "İki kart çek, düşmanı öldür"],
    "cp1257": ["Žynys ištraukia kortą ir užpuola pilį", "Bruņinieks ņem kārti un šķēpu"],
    "mac-roman": ["café", "don’t", "Größe und Stärke für Bär", "“Mine!”", "El dragón añade"],
    "shift-jis": ["ゴブリン", "カードを1枚引く。", "戦士"],
    "gbk": ["哥布林", "抽一张牌。", "战士造成两点伤害"],
}  # fmt: skip
CASES = [(encoding, text) for encoding, texts in TEXTS.items() for text in texts]


def pirates(name):
    return f"Name;Cost;Initiative\nRed Maud;32;7\n{name};27;4\n"


@pytest.mark.parametrize(("encoding", "text"), CASES)
def test_a_code_page_is_guessed_from_a_few_words(encoding, text):
    lines = pirates(text).replace("\n", "\r" if encoding == "mac-roman" else "\r\n")
    decoded = decode(lines.encode(encoding))
    assert decoded.text == pirates(text)
    assert decoded.word in text and decoded.word in decoded.guess.message


@pytest.mark.parametrize("text", TEXTS["cp1252"])
def test_a_western_file_still_passes_strictly(text):
    assert decode(pirates(text).encode("cp1252")).guess.severity == "note"


def test_the_note_names_the_encoding_and_points_at_the_word():
    found = faults(saved("a.csv", pirates("Гоблин").encode("cp1251")))[-1]
    assert (found["code"], found["line"]) == ("encoding-guessed", 3)
    assert "Windows-1251" in found["message"]


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1255", "הקוסם שולף קלף אחד ומטיל כדור אש על האויב"),
        ("cp949", "고블린이 카드를 한 장 뽑고 적에게 피해를 줍니다"),
        ("koi8-r", "Гоблин берёт карту и наносит урон Врагу Короля"),
        ("cp850", "Größe und Stärke für Bär"),
    ],
)
def test_another_code_page_is_read_or_doubted_and_can_be_named(encoding, text):
    data = pirates(text).encode(encoding)
    decoded = decode(data)
    assert decoded.text == pirates(text) or decoded.guess.code == "encoding-unsure"
    assert decode(data, encoding) == (pirates(text), None, "")


@pytest.mark.parametrize("mark", [b"", b"\xef\xbb\xbf"])
def test_utf8_with_a_stray_byte_keeps_its_letters(mark):
    decoded = decode(mark + pirates("Inés").encode() + "Zoë;1;1\n".encode("cp1252"))
    assert decoded.text == pirates("Inés") + "Zoë;1;1\n"
    assert (decoded.guess.code, decoded.word) == ("encoding-guessed", "Zoë")


def test_utf8_that_was_cut_in_a_letter_is_doubted():
    assert decode(pirates("Inés").encode() + b"Zo\xc3;1;1\n").guess.code == "encoding-unsure"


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
