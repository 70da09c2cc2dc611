import json
import os
from pathlib import Path

import pytest
from pypdf import PdfReader
from samples import GRID, MAP, MAP_YAML, saved

from tablesetter import api

TOUCHING = MAP_YAML.replace("...M.R", "...MMR").replace(".....M.....", "." * 11)
TOUCHING += "rules: tabula-rasa\n"
WALLED = 'kind: cartographers-map\ngrid: [".M...", "M....", "....."]\n'


def test_a_diagnostic_shows_the_line_a_caret_and_what_to_do(cli):
    assert cli("validate", saved("map.yaml", TOUCHING), code=1).stdout.splitlines() == [
        "map.yaml:4:10: error mountains-adjacent: the mountains at B4 and B5 touch",
        '   4 |   - "...MMR....."',
        "     |          ^",
        '  Tabula Rasa allows no two mountains side by side. Move one, or set "rules: custom".',
        "Checked 1 file: 1 error.",
    ]


def test_json_output(cli):
    output = json.loads(cli("validate", saved("map.yaml", TOUCHING), "-f", "json", code=1).stdout)
    (file,) = output["files"]
    assert (file["path"], file["kind"], file["valid"]) == ("map.yaml", "cartographers-map", False)
    expected = {"severity": "error", "line": 4, "column": 10, "pointer": "/grid/1", "cell": None}
    assert file["diagnostics"][0].items() >= expected.items()


def test_github_annotations_escape_what_they_quote(cli):
    path = saved("a,b.yaml", MAP_YAML + '"5%\\n::error::x": 1\n')
    first, _summary = cli("validate", path, "-f", "github", code=1).stdout.splitlines()
    assert first.startswith("::error file=a%2Cb.yaml,line=14,col=1,title=unknown-key::")
    assert "5%25%0A" in first


def test_a_file_cannot_drive_the_terminal(cli):
    path = saved("map.yaml", MAP_YAML + '"\\e[2J\\u202e": 1\n')
    output = cli("validate", path, code=1, color=True).stdout
    assert "unknown-key" in output and "\x1b" not in output and "\u202e" not in output


def test_warnings_fail_only_when_strict(cli):
    path = saved("map.yaml", WALLED)
    assert "walled-off" in cli("validate", path).stdout
    assert cli("validate", path, "-q").stdout == ""
    cli("validate", path, "--strict", code=1)
    cli("render", path, "--strict", code=1)


def test_a_folder_skips_what_is_plainly_not_ours(cli):
    saved("maps/deep/a.YML", MAP_YAML)
    others = {"k8s.yaml": "kind: Deployment", "package.json": '{"name": "x"}', "list.json": "[]"}
    others |= {"notes.txt": "Remember: rope", "stock.csv": "a,b\n1,2", "art.png": "x", "e.txt": ""}
    for name, text in {**others, ".git/broken.yaml": "[", "~$open.xlsx": "x"}.items():
        saved(f"maps/{name}", text)
    assert cli("validate", "maps").stdout == "Checked 1 file: no faults. Skipped 7 other files.\n"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("kind: [", "syntax"),
        (MAP_YAML.replace("cartographers-map", "cartografers-map"), 'mean "cartographers-map"'),
        (MAP_YAML.replace("kind:", "knid:"), 'is it "cartographers-map"'),
        (MAP_YAML.partition("\n")[2], 'is it "cartographers-map"'),
    ],
)
def test_a_folder_reports_what_may_be_ours_and_goes_on(cli, text, words):
    saved("maps/a.yaml", text)
    saved("maps/b.yaml", MAP_YAML)
    output = cli("validate", "maps", code=1).stdout
    assert words in output and "Checked 2 files: 1 error." in output


def test_a_run_that_checked_nothing_fails(cli):
    saved("maps/readme.md", "hello")
    assert "nothing-checked" in cli("validate", "maps", code=1).stdout


def test_a_missing_file_gets_a_suggestion(cli):
    saved("two-rivers.yaml", MAP_YAML)
    assert 'did you mean "two-rivers.yaml"' in cli("validate", "two-river.yaml", code=1).stdout


def test_kind_serves_files_that_name_none(cli):
    path = saved("map.yaml", MAP_YAML.partition("\n")[2])
    cli("validate", path, "--kind", "Cartographers Map")
    assert "did you mean" in cli("validate", path, "--kind", "cartographer-map", code=2).stderr


def test_a_large_folder_keeps_its_order(cli):
    paths = [saved(f"maps/{n:03}.yaml", TOUCHING if n == 150 else MAP_YAML) for n in range(210)]
    files = json.loads(cli("validate", "maps", "-f", "json", code=1).stdout)["files"]
    assert [Path(file["path"]) for file in files] == list(map(Path, paths))
    assert [n for n, file in enumerate(files) if not file["valid"]] == [150]


def test_render_converts(cli):
    path = saved("map.csv", "\n".join(",".join(row) for row in GRID))
    assert json.loads(cli("render", path, "-f", "json", "-o", "-").stdout) == MAP


def test_render_draws_the_good_files_and_fails_for_the_bad(cli):
    cli("render", saved("bad.yaml", TOUCHING), saved("good.yaml", MAP_YAML), "-f", "pdf", code=1)
    assert os.listdir("out") == ["good.pdf"]


def test_a_draft_is_marked_and_not_converted(cli):
    path = saved("map.yaml", TOUCHING.replace("...........", "..?", 1))
    cli("render", path, "--draft", "--dpi", 30)
    assert sorted(os.listdir("out")) == ["map.pdf", "map.png", "map.svg"]
    assert "DRAFT" in PdfReader("out/map.pdf").pages[0].extract_text()
    cli("render", path, "--draft", "-f", "json", code=1)


def test_files_of_one_name_do_not_share_a_path(cli):
    cli("render", saved("a/map.yaml", MAP_YAML), saved("b/Map.yaml", WALLED), "-f", "pdf")
    assert sorted(os.listdir("out")) == ["Map.2.pdf", "map.pdf"]


def test_a_file_that_was_read_is_never_replaced(cli):
    path = saved("map.yaml", MAP_YAML)
    assert "was read" in cli("render", path, "-o", path, "--force", code=1).stderr
    assert cli("render", path, "-o", ".", "-f", "yaml", "--force").stdout == "map.2.yaml\n"
    assert Path(path).read_text() == MAP_YAML
    cli("render", path, "--lang", saved("nl.json", "{}"), "-o", "nl.json", "--force", code=1)


@pytest.mark.parametrize("command", [("validate",), ("render", "-f", "pdf,json")])
def test_watch_survives_a_broken_save(cli, monkeypatch, command):
    saves = ["kind: [", WALLED]
    pauses = []

    def edit_while_it_waits(_seconds):
        pauses.append(1)
        if len(pauses) % 5 == 0:
            if not saves:
                raise KeyboardInterrupt
            saved("map.yaml", saves.pop(0))

    monkeypatch.setattr("tablesetter.engine.reading.watching.time.sleep", edit_while_it_waits)
    output = cli(*command, saved("map.yaml", MAP_YAML), "--watch").output
    assert output.count("Watching") == 3 and output.index("syntax") < output.index("walled-off")
    assert "map.2" not in output


def test_new_writes_the_schema_that_the_starter_names(cli):
    cli("new", "cartographers-map", "-o", "maps/mine.yaml")
    named = Path("maps/mine.yaml").read_text().splitlines()[0].partition("$schema=")[2]
    assert json.loads(Path("maps", named).read_bytes()) == api.schema("cartographers-map")
    saved("maps/mine.yaml", "my edits")
    cli("new", "cartographers-map", "-o", "maps/mine.yaml", code=1)


def test_schema_lists_the_kinds_and_prints_one(cli):
    assert [line.split()[0] for line in cli("schema").stdout.splitlines()] == list(api.kinds())
    assert json.loads(cli("schema", "cartographers-map").stdout)["required"] == ["kind", "grid"]
    assert "did you mean" in cli("schema", "cartographers-mop", code=2).stderr


def test_a_table_of_another_kind_is_named_as_such(cli):
    path = saved("map.csv", "\n".join(",".join(row) for row in GRID))
    assert "is of the kind cartographers-map" in cli("adamastor", "route", path, code=1).stderr
