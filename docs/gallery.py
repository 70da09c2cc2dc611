"""Redraws every picture of the manual with the tool itself: `python3 run.py gallery`."""

import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image

ROOT = Path(__file__).resolve().parent.parent
PICTURES = {
    "tabula-rasa": "cartographers sheet --seed first-light --wasteland --balanced",
    "cartographers-sheet": "cartographers sheet --seed high-road --wasteland --edicts "
    "--theme color",
    "cartographers-league": "cartographers standings examples/cartographers/league/january.csv "
    "examples/cartographers/league/february.csv examples/cartographers/league/march.csv "
    "--best 2 --title 'Winter League' --theme color",
    "cartographers-game": "render examples/cartographers/finished-game.yaml --theme color",
    "four-a-page": "cartographers sheet --seed high-road --players 4 --per-page 4 --paper letter",
    "ambush-cards": "render examples/cartographers/ambushes.yaml --theme color",
    "cartographers-pack": "render examples/cartographers/marsh-edicts.yaml --backs none "
    "--theme color",
    "adamastor-cards": "adamastor setup --seed monsoon --only cards --theme color",
    "adamastor-chart": "adamastor setup --seed monsoon --chart --spoilers --only chart "
    "--theme color",
    "adamastor-deck": "adamastor setup --seed monsoon --with-deck --only player-cards "
    "--backs none --theme color",
    "adamastor-sheet": "adamastor setup --seed monsoon --only sheet",
    "adamastor-report": "adamastor simulate examples/adamastor/first-voyage.yaml --seed trial "
    "--theme color",
    "armadas-grid": "armadas grid --seed salt-wind --ships runner,carrier,leviathan,breacher "
    "--names Ines,Tom,Priya,Mateo --reefs 4 --theme color",
    "armadas-deck": "render examples/armadas/heron.yaml",
    "adania-cards": "render examples/adania/thornwood.yaml --theme color",
    "adania-mat": "adania mat",
    "adania-balance": "adania balance examples/adania/thornwood.yaml examples/adania/goblins.csv "
    "--theme color",
    "skull-tales-title": "skull-tales campaign --seed gallows --only title",
    "skull-tales-graph": "skull-tales graph devils-cauldron-5 --theme color",
    "skull-tales-aid": "skull-tales setup vanes-curse-4 --seed low-tide",
    "skull-tales-moments": "skull-tales adventure --seed low-tide --terrain swamp --only moments "
    "--theme color",
}
"""Each picture is the first page, by name, that its command writes."""
# Drawn large and scaled down, since a rasteriser thickens hairlines to a whole pixel.
DPI, SHRINK = 270, 3


def redraw(name: str, command: str) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        writing = (
            ["--report", f"{scratch}/a.png"]
            if command.split()[1] in ("simulate", "balance", "standings")
            else ["-o", scratch, "-f", "png"]
        )
        words = [*shlex.split(command), *writing, "--dpi", str(DPI)]
        run = subprocess.run(
            [sys.executable, "-P", "-m", "tablesetter.cli", *words],
            cwd=ROOT,
            capture_output=True,
            text=True,
        )
        if run.returncode:
            sys.exit(run.stderr)
        with Image.open(min(Path(scratch).iterdir())) as page:
            small = page.reduce(SHRINK)
    small.save(ROOT / "docs" / "images" / f"{name}.png", optimize=True)
    print(f"docs/images/{name}.png")


if __name__ == "__main__":
    for picture in sys.argv[1:] or PICTURES:
        redraw(picture, PICTURES[picture])
