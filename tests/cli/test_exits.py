"""The exit code is the true one, whatever happens to the streams, the files and the workers."""

import json
import os
import shlex
import shutil
import signal
import stat
import subprocess
import sys
import time
from pathlib import Path

import pytest
import yaml
from layout import EXAMPLES, ROOT
from pypdf import PdfReader
from samples import MAP_YAML, codes, saved, starter

from tablesetter import api

posix = pytest.mark.skipif(os.name != "posix", reason="needs signals, modes and links")
linux = pytest.mark.skipif(sys.platform != "linux", reason="needs /proc, and any bytes in a name")
COMMAND = [sys.executable, "-m", "tablesetter.cli"]
BAD = MAP_YAML + "nmae: x\n"


def into_a_closed_pipe(line, streams=("stdout",)):
    reading, writing = os.pipe()
    os.close(reading)
    ends = {"stderr": subprocess.PIPE} | dict.fromkeys(streams, writing)
    run = subprocess.run([*COMMAND, *line.split()], **ends)
    os.close(writing)
    assert b"Traceback" not in (run.stderr or b"") and b"Broken" not in (run.stderr or b"")
    return run.returncode


@pytest.mark.slow
@posix
@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("validate bad.yaml", 1),
        ("validate bad.yaml -f json", 1),
        ("validate bad.yaml -f github", 1),
        ("validate good.yaml", 0),
        ("render good.yaml bad.yaml -f json", 1),
        ("render cut.json --strict -f pdf -o -", 1),
    ],
)
def test_a_closed_pipe_keeps_the_true_exit_code(line, code):
    saved("bad.yaml", BAD), saved("good.yaml", MAP_YAML)
    saved("cut.json", json.dumps(starter("cartographers-map") | {"name": "Long " * 400}))
    assert into_a_closed_pipe(line) == code


@posix
def test_the_work_is_finished_when_nobody_reads_about_it():
    line = "cartographers sheet --count 200 -f json -o pp/"
    assert into_a_closed_pipe(line, ("stdout", "stderr")) == 0 and len(os.listdir("pp")) == 200


@posix
@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("validate bad.yaml >&-", 1),
        ("validate - <&-", 1),
        ("cartographers sheet -f json >&- 2>&-", 0),
        ("cartographers sheet -f json -o - >&-", 1),
    ],
)
def test_closed_standard_streams(line, code):
    saved("bad.yaml", BAD)
    run = subprocess.run(f"{shlex.join(COMMAND)} {line}", shell=True, capture_output=True)
    assert run.returncode == code and b"Traceback" not in run.stderr + run.stdout


@pytest.mark.parametrize("name", ["thornwood.yaml", "root-and-stone.yaml"])
@pytest.mark.parametrize("output", [["-f", "json,yaml"], ["-o", "out/one.json"]])
def test_a_converted_document_brings_the_files_that_it_names(cli, name, output):
    cli("render", EXAMPLES / "adania" / name, *output)
    cli("validate", "out", "--strict")
    assert Path("out/art/moonlit-path.png").is_file()


def test_a_companion_never_replaces_other_work(cli):
    saved("out/art/moonlit-path.png", "mine")
    refusal = cli("render", EXAMPLES / "adania/thornwood.yaml", "-f", "json", code=1).stderr
    assert "--force" in refusal and os.listdir("out") == ["art"]
    assert Path("out/art/moonlit-path.png").read_text() == "mine"


def test_converting_in_place_copies_nothing(cli):
    shutil.copytree(EXAMPLES / "adania", "set")
    written = cli("render", "set/thornwood.yaml", "-f", "json", "-o", "set/").stdout.split()
    assert written == [os.path.join("set", "thornwood.json")]


@linux
def test_a_name_that_is_not_utf8(cli):
    cli("render", saved(os.fsdecode(b"caf\xe9.yaml"), MAP_YAML), "--dpi", 30, "-q")
    cli("render", os.fsdecode(b"caf\xe9.yaml"), "-o", "named.pdf")
    assert len(os.listdir("out")) == 4 and PdfReader("named.pdf").metadata.title.startswith("caf")


@posix
def test_a_link_and_a_mode_survive(cli):
    Path(saved("shared/real.pdf", "old")).chmod(0o640)
    os.symlink("shared/real.pdf", "link.pdf")
    cli("cartographers", "sheet", "-o", "link.pdf")
    assert Path("link.pdf").is_symlink() and Path("shared/real.pdf").read_bytes()[:4] == b"%PDF"
    assert stat.S_IMODE(os.stat("shared/real.pdf").st_mode) == 0o640


def until(condition):
    deadline = time.monotonic() + 60
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return found


@posix
@pytest.mark.slow
def test_a_hang_up_leaves_no_temporary_file():
    line = ["cartographers", "sheet", "--count", "999999", "-q", "-o", "all.json"]
    usual = lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL)  # noqa: E731
    with subprocess.Popen([*COMMAND, *line], stderr=subprocess.PIPE, preexec_fn=usual) as process:
        until(os.listdir)
        process.send_signal(signal.SIGHUP)
        assert process.wait() == 130 and os.listdir() == []


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().split()[2] != "Z"
    except OSError:
        return False


@pytest.fixture
def playing():
    line = ["adamastor", "simulate", "--games", "999999", "--workers", "2", "-q"]
    with subprocess.Popen([*COMMAND, *line], stderr=subprocess.PIPE) as process:

        def workers():
            listing = subprocess.run(
                [
                    "grep",
                    "-ls",
                    f"^PPid:\t{process.pid}$",
                    *map(str, Path("/proc").glob("[0-9]*/status")),
                ],
                capture_output=True,
                text=True,
            )
            found = [int(Path(path).parent.name) for path in listing.stdout.split()]
            return found if len(found) == 2 else None

        try:
            yield process, until(workers)
        finally:
            process.kill()


@linux
@pytest.mark.slow
def test_a_killed_worker_gives_one_line(playing):
    process, workers = playing
    os.kill(workers[0], signal.SIGKILL)
    said = process.stderr.read().decode()
    assert process.wait() == 1 and said.count("\n") == 1 and "worker" in said


@linux
@pytest.mark.slow
def test_workers_end_with_their_parent(playing):
    process, workers = playing
    process.kill()
    assert until(lambda: not any(map(is_running, workers)))


@pytest.mark.parametrize(
    "line",
    ["--players 100 --copies 1000", "--count 30 --copies 1000", "--count 99999 --per-page 4"],
)
def test_too_many_pages_are_refused_before_any_is_drawn(cli, monkeypatch, line):
    monkeypatch.setattr("tablesetter.engine.laying_out.layout.Proofreader.misprints", None)
    refusal = cli("cartographers", "sheet", *line.split(), "-f", "pdf", "-q", code=1).stderr
    assert "20,000 pages" in refusal and os.listdir() == []


def test_pages_of_cards_are_counted_as_they_come(monkeypatch):
    monkeypatch.setattr("tablesetter.formats.limits.PAGES", 3)
    with pytest.raises(api.Refusal, match="3 pages"):
        api.draw(starter("cartographers-ambush"), copies=20)


def test_print_finds_what_only_drawing_shows(cli):
    path = saved("map.yaml", MAP_YAML + f"name: 山 {'Long ' * 400}\n")
    cli("validate", path, "--strict")
    cli("validate", path, "--strict", "--print", code=1)
    (file,) = api.validate(path, print=True)["files"]
    assert set(codes(file["diagnostics"])) == {"text-does-not-fit", "missing-glyph"}
    wide = saved("wide.json", json.dumps(api.cartographers.sheet("x", size="26x26")))
    assert "cannot-print" in cli("validate", wide, "--print", "--paper", "a5", code=1).stdout
    assert "--print" in cli("validate", wide, "--paper", "a5", code=2).stderr
    assert not Path("out").exists()


def test_the_hook_checks_the_files_that_it_is_handed(cli):
    (hook,) = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_bytes())
    assert hook.get("pass_filenames", True) and "args" not in hook

    def hooked(*words, code=0):
        return cli(*hook["entry"].split()[1:], *words, code=code).stdout

    theirs = [saved("tsconfig.json", '{ // remark\n"strict": true}'), saved("a.csv", "a,b\n1,2")]
    good, bad = saved("maps/good.yaml", MAP_YAML), saved("drafts/bad.yaml", BAD)
    assert hooked(*theirs, good) == "Checked 1 file: no faults. Skipped 2 other files.\n"
    assert "nothing-checked" not in hooked(*theirs)
    assert "unknown-key" in hooked(good, bad, code=1)
    assert "syntax" in hooked(saved("broken.json", '{"kind": "adania-set",'), code=1)
    assert "Checked 1 file" in hooked("maps/", "--strict", good, bad)
    assert "no such file" in hooked("mpas/", good, code=1)


def test_a_command_says_once_how_it_read_a_file(cli):
    pirates = saved(
        "pirates.csv", "Pirate,Cost\nZoë,3\nAl,4\nBo,5\nCy,6\nDi,7\nEd,8\n".encode("cp1252")
    )
    line = ("skull-tales", "pvp", "--players", 2, "--count", 2, "-f", "json", "--pirates", pirates)
    assert cli(*line).stderr.count("Windows-1252") == 1
