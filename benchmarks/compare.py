"""Tablesetter against its peers, its last release, and itself at ten times the size.

Prints the tables of docs/performance.md. `python3 run.py bench peers`, `release`, `editor`,
`web`, `site` or `growth` prints one.
"""

import json
import os
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path
from statistics import median

from site_times import site_times
from timing import Job, alternate
from web_previews import web_previews

HERE = Path(__file__).resolve().parent
PEERS = ("protograf==0.5.2", "check-jsonschema==0.40.0")
PEER_HOME = HERE.parent / ".venv-peers"
PEER_SCRIPTS = PEER_HOME / ("Scripts" if os.name == "nt" else "bin")
OUR_SCRIPTS = HERE.parent / ".venv-bench" / PEER_SCRIPTS.name
TABLESETTER = OUR_SCRIPTS / "tablesetter"
RELEASE = "3d7896a"
RELEASE_SCRIPTS = HERE.parent / ".venv-release" / PEER_SCRIPTS.name
WARM_PAGES = {
    "adamastor": "an Adamastor setup",
    "adania": "an Adania set",
    "skull-tales": "a Skull Tales adventure",
}
SHEET = "cartographers sheet --seed bench -q"


def ours(words: str) -> Job:
    return Job([TABLESETTER, *words.split()])


def output_of(words: str) -> bytes:
    return subprocess.check_output(ours(words).command)


def protograf(sheets: int, output: str) -> Job:
    script = [PEER_SCRIPTS / "python", HERE / "protograf_sheet.py"]
    return Job(script, {"SHEETS": str(sheets), "OUTPUT": output})


def install(scripts: Path, *packages: str) -> None:
    if not scripts.exists():
        subprocess.check_call([sys.executable, "-m", "venv", scripts.parent])
    pip = [scripts / "python", "-m", "pip", "install", "-q", "--disable-pip-version-check"]
    subprocess.check_call([*pip, *packages])


def write_maps(folder: Path, count: int) -> list[str]:
    """Generated maps as JSON, which is the format that check-jsonschema reads fastest."""
    (folder / f"maps-{count}").mkdir(exist_ok=True)
    names = [f"maps-{count}/{number}.json" for number in range(count)]
    lines = output_of(f"{SHEET} --count {count} -f json -o -").splitlines()
    for name, line in zip(names, lines if count > 1 else [b"".join(lines)], strict=True):
        (folder / name).write_text(json.dumps(json.loads(line), indent=2), "utf-8")
    return names


def against_peers(folder: Path) -> None:
    install(PEER_SCRIPTS, *PEERS)
    (folder / "schema.json").write_bytes(output_of("schema cartographers-map"))
    checker = [PEER_SCRIPTS / "check-jsonschema", "--schemafile", "schema.json"]
    one, many = write_maps(folder, 1), write_maps(folder, 1000)
    jobs = (
        ("`--help`", ours("--help"), Job([OUR_SCRIPTS / "python", "-c", "import click"]), 21),
        ("One sheet as PDF", ours(f"{SHEET} -f pdf"), protograf(1, "pdf"), 7),
        ("One sheet as a 300 dpi PNG", ours(f"{SHEET} -f png"), protograf(1, "png"), 7),
        ("100 sheets in one PDF", ours(f"{SHEET} --count 100"), protograf(100, "pdf"), 1),
        ("Validate 1 file", ours(f"validate {one[0]}"), Job([*checker, *one]), 15),
        ("Validate 1,000 files", ours("validate maps-1000"), Job([*checker, *many]), 11),
    )
    print("| Job | Tablesetter | Peer | Peer's time ÷ ours |\n" + "| --- " * 4 + "|")
    for name, job, peer, rounds in jobs:
        mine, theirs, ratio = alternate(job, peer, folder, rounds)
        print(f"| {name} | {mine} | {theirs} | {ratio:.2f} |", flush=True)
    print()


def warm_pages(_folder: Path) -> None:
    install(RELEASE_SCRIPTS, f"git+{HERE.parent.as_uri()}@{RELEASE}")
    card_set = HERE.parent / "tests" / "frozen" / "typed" / "adania" / "tidefolk.yaml"
    print(f"| A warm SVG page of | Now | {RELEASE} | Its time ÷ ours |\n" + "| --- " * 4 + "|")
    for game, name in WARM_PAGES.items():
        script = [HERE / "warm_pages.py", game, card_set]
        pythons = (OUR_SCRIPTS / "python", RELEASE_SCRIPTS / "python")
        pairs = [
            [float(subprocess.check_output([one, *script])) for one in pythons] for _ in range(5)
        ]
        mine, theirs = (f"{median(times) * 1000:.0f} ms" for times in zip(*pairs, strict=True))
        print(f"| {name} | {mine} | {theirs} | {median(b / a for a, b in pairs):.2f} |", flush=True)
    print()


def card_faces(_folder: Path) -> None:
    subprocess.check_call([OUR_SCRIPTS / "python", HERE / "card_faces.py"])


def write_cards(folder: Path, count: int) -> str:
    card = {"shape": ["XX.", "..X"], "direction": "clockwise", "corner": "top-left"}
    cards = [card | {"name": f"Raid {number}"} for number in range(count)]
    document = {"kind": "cartographers-ambush", "cards": cards}
    (folder / f"cards-{count}.json").write_text(json.dumps(document), "utf-8")
    return f"cards-{count}.json"


def write_voyage(folder: Path, length: int) -> str:
    pack = output_of(
        f"adamastor maps --seed bench -q --regular {length} --destinations 1 -f json -o -"
    )
    (folder / f"voyage-{length}.json").write_bytes(pack)
    return f"voyage-{length}.json"


def growth(folder: Path) -> None:
    for count in (500, 5000):
        write_maps(folder, count)
    jobs = {
        "200 sheets in one PDF": [f"{SHEET} --count {n}" for n in (200, 2000)],
        "10 sheets as PNG": [f"{SHEET} --count {n} -f png" for n in (10, 100)],
        "2,000 maps as JSON Lines": [f"{SHEET} --count {n} -f json -o -" for n in (2000, 20000)],
        "60 cards as PDF": [f"render {write_cards(folder, n)} -f pdf" for n in (60, 600)],
        "Validate 500 files": [f"validate maps-{n}" for n in (500, 5000)],
        "A route over 5 cards": [f"adamastor route {write_voyage(folder, n)}" for n in (4, 49)],
    }
    print("| Job | As named | Ten times the size | Time grows by |\n" + "| --- " * 4 + "|")
    for name, (small, large) in jobs.items():
        usual, tenfold, ratio = alternate(ours(small), ours(large), folder, 1)
        print(f"| {name} | {usual} | {tenfold} | {ratio:.1f} |", flush=True)
    print()


if __name__ == "__main__":
    # An editable install starts more slowly than what users and the peers have.
    install(OUR_SCRIPTS, str(HERE.parent))
    tables = {
        "peers": against_peers,
        "release": warm_pages,
        "editor": card_faces,
        "web": partial(web_previews, TABLESETTER),
        "site": partial(site_times, TABLESETTER),
        "growth": growth,
    }
    with tempfile.TemporaryDirectory() as scratch:
        for table in sys.argv[1:] or tables:
            tables[table](Path(scratch))
