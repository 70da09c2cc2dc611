"""Builds the web app as a folder of static files, which any host can serve."""

import argparse
import os
import sys
from contextlib import suppress
from pathlib import Path

from static_site.assembly import site_files
from static_site.libraries import Files

_RECORD = ".built"
"""Lists what the last build wrote, so that the next removes that and nothing else."""


def require_ours(folder: Path) -> None:
    if folder.is_file():
        sys.exit(f"{folder} is a file. Name a new or an empty folder.")
    if not (folder / _RECORD).exists() and any(folder.glob("[!.]*")):
        sys.exit(f"{folder} holds other files. Name a new or an empty folder, or an earlier site.")


def write(files: Files, folder: Path) -> None:
    record = folder / _RECORD
    for name in record.read_text("utf-8").splitlines() if record.exists() else ():
        (path := folder / name).unlink(missing_ok=True)
        with suppress(OSError):
            os.removedirs(path.parent)
    for name, data in ({_RECORD: "\n".join(files).encode()} | files).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def main() -> None:
    parser = argparse.ArgumentParser("run.py site", description=__doc__)
    parser.add_argument("folder", metavar="DIR", type=Path, help="where to write it")
    parser.add_argument(
        "--pillow",
        metavar="WHEEL",
        type=Path,
        help="Pyodide's own wheel of Pillow, without which cards are drawn with no pictures",
    )
    given = parser.parse_args()
    require_ours(given.folder)
    write(files := site_files(given.pillow), given.folder)
    megabytes = sum(map(len, files.values())) / 1e6
    print(f"Wrote {len(files)} files, {megabytes:.0f} MB, to {given.folder}.")
    if not given.pillow:
        print("Without --pillow, the site draws cards without a designer's pictures.")


if __name__ == "__main__":
    main()
