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
    "cartographers-sheet": "cartographers sheet --seed high-road --wasteland --edicts --theme color",
    "four-a-page": "cartographers sheet --seed high-road --players 4 --per-page 4 --paper letter",
    "ambush-cards": "render examples/cartographers/ambushes.yaml --theme color",
}
"""Each picture is the first page that its command writes."""
# Drawn large and scaled down, since a rasteriser thickens hairlines to a whole pixel.
DPI, SHRINK = 270, 3


def redraw(name: str, command: str) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        words = [*shlex.split(command), "-f", "png", "--dpi", str(DPI), "-o", scratch]
        run = subprocess.run(
            [sys.executable, "-P", "-m", "tablesetter.cli", *words],
            cwd=ROOT,
            capture_output=True,
            text=True,
        )
        if run.returncode:
            sys.exit(run.stderr)
        with Image.open(run.stdout.splitlines()[0]) as page:
            small = page.reduce(SHRINK)
    small.save(ROOT / "docs" / "images" / f"{name}.png", optimize=True)
    print(f"docs/images/{name}.png")


if __name__ == "__main__":
    for picture in sys.argv[1:] or PICTURES:
        redraw(picture, PICTURES[picture])
