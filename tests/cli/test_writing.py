import errno
import json
import os
import re
import shlex
import subprocess
import sys
from datetime import UTC, datetime
from functools import wraps
from pathlib import Path

import pytest
from layout import pages_of, texts_of
from pypdf import PdfReader
from samples import saved

from tablesetter import api
from tablesetter.engine.writing import outputs

SHEET = ("cartographers", "sheet", "--dpi", 30)
STEM = "cartographers-map-first-light"
SEEDED = (*SHEET, "--seed", "First Light")


def names(folder="out"):
    return sorted(os.listdir(folder))


def test_four_files_by_default_with_their_paths_on_standard_output(cli):
    result = cli(*SEEDED, "--wasteland", "--paper", "letter", "-o", "somewhere/")
    expected = [f"{STEM}.{ending}" for ending in ("pdf", "svg", "png", "json")]
    assert result.stdout.split() == [os.path.join("somewhere", name) for name in expected]
    assert names("somewhere") == sorted(expected)
    assert "Seed: first-light" in result.stderr and "1  2  3" in result.stderr


def test_the_saved_document_draws_the_same_bytes(cli):
    cli(*SEEDED, "--edicts", "-f", "pdf,svg", "-f", "png,json,xlsx")
    cli("render", f"out/{STEM}.json", "--dpi", 30, "-f", "pdf,svg,png,json,xlsx", "-o", "again")
    assert names("again") == names()
    assert all(Path("out", n).read_bytes() == Path("again", n).read_bytes() for n in names())


@pytest.mark.parametrize(
    "options",
    [
        ("--seed", "it's $5 (or so)", "--size", "9X12", "--ruins", 0),
        ("--wasteland-at", "a1 a2", "--ambush", "NEW", "--edicts"),
        ("--rolls", "1,1 3,3 12,5,5 7,7 9,9 2,2 4,4 6,6 8,8 10,10 11,11"),
    ],
)
def test_the_footers_command_makes_the_sheet_again(cli, options):
    document = json.loads(cli(*SHEET, *options, "-f", "json", "-o", "-").stdout)
    command = next(
        t for t in texts_of(*pages_of(document, paper="a3")) if t.startswith("tablesetter")
    )
    assert json.loads(cli(*shlex.split(command)[1:], "-f", "json", "-o", "-").stdout) == document


def test_an_edited_file_no_longer_claims_its_seed():
    made = api.cartographers.sheet("first-light", size="11x11")
    claims = lambda document: any("first-light" in t for t in texts_of(*pages_of(document)))  # noqa: E731
    assert claims(made | {"name": "Renamed", "x-mine": 1})
    assert not claims(made | {"grid": made["grid"][::-1]})


def test_a_batch_streams_json_lines_that_read_back(cli):
    stream = cli(*SEEDED, "--count", 3, "-f", "json", "-o", "-").stdout
    documents = [json.loads(line) for line in stream.splitlines()]
    assert documents[2] == api.cartographers.sheet("first-light-3") and len(documents) == 3
    cli("validate", "-", input=stream)
    cli("render", "-", "-o", "all.pdf", input=stream)
    assert len(PdfReader("all.pdf").pages) == 3


@pytest.mark.slow
def test_a_pad_is_one_pdf_with_each_sheet_marked(cli):
    cli(*SEEDED, "--players", 4, "--count", 10, "--per-page", 2)
    assert names() == [f"{STEM}-x10.pdf"]
    pages = PdfReader(f"out/{STEM}-x10.pdf").pages
    marks = [re.findall(r"GAME(\d+)", page.extract_text().replace(" ", "")) for page in pages]
    assert marks == [[str(game)] * 2 for game in range(1, 11) for _ in range(2)]


def test_a_batch_stores_its_frame_once(cli):
    cli(*SEEDED, "--count", 30, "-o", "batch.pdf")
    pages = PdfReader("batch.pdf").pages
    forms = {ref.idnum for page in pages for ref in page["/Resources"]["/XObject"].values()}
    assert len(pages) == 30 and len(forms) == 3  # The frame, a mountain and a ruin.


def test_workers_draw_what_one_process_draws(cli):
    cli(*SEEDED, "--count", 5, "-f", "png,pdf")
    alone = api.draw(api.cartographers.sheet("first-light-5"), "png", dpi=30)[0]
    assert len(names()) == 6 and Path(f"out/{STEM}-5.png").read_bytes() == alone


def test_daily(cli):
    days = [datetime.now(UTC).date().isoformat()]
    seed = json.loads(cli(*SHEET, "--daily", "-f", "json", "-o", "-").stdout)["seed"]
    assert seed in [*days, datetime.now(UTC).date().isoformat()]


def test_edits_are_kept_and_the_whole_result_moves_on(cli):
    cli(*SEEDED)
    cli(*SEEDED)
    assert len(names()) == 4
    saved(f"out/{STEM}.json", "my edits")
    assert all(".2." in path for path in cli(*SEEDED).stdout.split()) and len(names()) == 8
    assert Path(f"out/{STEM}.json").read_text() == "my edits"


def test_a_named_content_file_needs_force(cli):
    saved("mine.yaml", "my edits")
    assert "--force" in cli(*SEEDED, "-o", "mine.yaml", code=1).stderr
    assert Path("mine.yaml").read_text() == "my edits"
    cli(*SEEDED, "-o", "mine.yaml", "--force")
    assert api.load("mine.yaml")["seed"] == "first-light"


@pytest.mark.parametrize("seed", ["../../up", 'a:b*?"<>|\\', "x" * 400, "...", "地図" * 90, "nul"])
def test_any_seed_gives_a_name_that_windows_takes(cli, seed):
    cli(*SHEET, "--seed", seed, "-f", "json")
    (name,) = names()
    assert re.fullmatch(r"[\w.-]+", name) and len(name.encode()) < 120 and ".." not in name


@pytest.mark.parametrize(("stem", "safe"), [("CON", "_CON"), ("lpt1.a", "_lpt1.a"), ("a. ", "a")])
def test_names_that_windows_reserves(stem, safe):
    assert outputs.safe_name(stem) == safe


@pytest.mark.parametrize(
    "options",
    [
        ("-f", "jpeg"),
        ("-o", "map.jpg"),
        ("-o", "-"),
        ("-o", "a.pdf", "-f", "png"),
        ("--paper", "a9"),
        ("--count", 0),
        ("--dpi", 0),
        ("--per-page", 3),
        ("--seed", " "),
        ("--daily", "--seed", "x"),
        ("--lang", "xx"),
    ],
)
def test_wrong_usage_exits_2_and_writes_nothing(cli, options):
    assert "Error" in cli(*SHEET, *options, code=2).stderr and os.listdir() == []


def test_several_pages_cannot_go_to_one_picture_stream(cli):
    result = cli(*SHEET, "--copies", 2, "-f", "svg", "-o", "-", code=1)
    assert "2 pages" in result.stderr and not result.stdout
    assert cli(*SHEET, "--copies", 2, "-o", "a.svg").stdout.split() == ["a-p01.svg", "a-p02.svg"]


def test_the_environment_sets_options(cli):
    settings = {"TABLESETTER_PAPER": "Letter", "TABLESETTER_LANG": "de"}
    assert cli(*SHEET, "-q", "-o", "a.pdf", env=settings).output == ""
    page = PdfReader("a.pdf").pages[0]
    assert page.mediabox.width == 612 and "Frühling" in page.extract_text()


def test_a_fan_adds_a_language(cli):
    cli(*SHEET, "--lang", saved("nl.json", '{"spring": "Lente"}'), "-o", "a.pdf")
    assert "Lente" in PdfReader("a.pdf").pages[0].extract_text()
    wrong = saved("nl.json", '{"sprong": "Lente"}')
    assert 'did you mean "spring"' in cli(*SHEET, "--lang", wrong, code=1).stderr


def test_open_opens_the_pdf(cli, monkeypatch):
    opened = []
    monkeypatch.setattr("click.launch", opened.append)
    cli(*SEEDED, "--open")
    assert opened == [str(Path(f"out/{STEM}.pdf").resolve())]


def test_a_file_in_the_folders_place(cli):
    saved("taken", "")
    assert cli(*SHEET, "-q", "-o", "taken/in/", code=1).stderr.count("\n") == 1


@pytest.mark.parametrize(
    ("fault", "code", "words"),
    [(OSError(errno.ENOSPC, "No space left"), 1, "no space"), (KeyboardInterrupt(), 130, "Interr")],
)
def test_a_broken_write_leaves_the_old_file_and_no_other(cli, monkeypatch, fault, code, words):
    command = api.cartographers.sheet.command
    real = command.function

    @wraps(real)
    def failing(run, seed, **options):
        if seed.endswith("-3"):
            raise fault
        return real(run, seed, **options)

    monkeypatch.setattr(command, "function", failing)
    saved("out/a.json", "old")
    result = cli(*SEEDED, "-q", "--count", 5, "-o", "out/a.json", "--force", code=code)
    assert words in result.stderr and result.stderr.count("\n") == 1
    assert names() == ["a.json"] and Path("out/a.json").read_text() == "old"


COMMAND = [sys.executable, "-m", "tablesetter.cli", "cartographers", "sheet"]


def test_a_closed_pipe_ends_quietly():
    arguments = [*COMMAND, "-q", "--count", "99999", "-f", "json", "-o", "-"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == b"" and process.wait() == 0


@pytest.mark.parametrize("option", ["--count", "--players", "--copies", "--dpi"])
def test_a_number_out_of_range_is_refused_in_the_same_words(cli, option):
    refusal = cli("cartographers", "sheet", option, "0", code=2).stderr
    assert f"{option} must be from " in refusal and refusal.endswith(", not 0\n")
