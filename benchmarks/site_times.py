"""Weighs and times the static site in Chromium on loopback, against the installed product."""

import gzip
import shutil
import subprocess
import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median
from threading import Thread
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright
from timing import Job, time_once

BUILD = Path(__file__).resolve().parent.parent / "scripts" / "build_site.py"
SHEET = "cartographers/sheet?seed=bench"
_VISITS = 5
_SEEDS = 30
_WATCH = """
window.sheets = () => new Promise((resolve) => {
  const watcher = new MutationObserver(() => {
    if (!document.querySelector("main[data-reply=result] #pages img")) return;
    watcher.disconnect();
    resolve(performance.now());
  });
  watcher.observe(document, { attributes: true, childList: true, subtree: true });
});
window.firstSheet = sheets();
"""
_NEW_SEED = """async () => {
  const start = performance.now();
  document.querySelector("#another-seed").click();
  return (await sheets()) - start;
}"""
_READABLE = """() => new Promise((resolve) => {
  const look = (seen) => seen.getEntriesByName("first-contentful-paint").forEach(resolve);
  new PerformanceObserver(look).observe({ type: "paint", buffered: true });
}).then((paint) => paint.startTime)"""


class _Host(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: Any) -> None:
        vars(self.server)["asked"].append(self.translate_path(self.path))


def first_sheet(page: Page, root: str) -> float:
    """In seconds from the start of the navigation."""
    page.goto(root + SHEET)
    return page.evaluate("firstSheet") / 1000


def first_paint(browser: Browser, root: str) -> float:
    """In seconds, with nothing cached."""
    with browser.new_context() as context:
        (page := context.new_page()).goto(root + SHEET)
        return page.evaluate(_READABLE) / 1000


def megabytes(asked: list[str]) -> float:
    """The service worker is asked for only after the first sheet, and then fetches the rest."""
    before = asked[: next(n for n, path in enumerate(asked) if path.endswith("/app/offline.js"))]
    paths = {path / "index.html" if path.is_dir() else path for path in map(Path, before)}
    return sum(len(gzip.compress(path.read_bytes(), 6)) for path in paths) / 1e6


def site_times(program: Path, folder: Path) -> None:
    if not (folder / "app").exists():
        subprocess.run([sys.executable, BUILD, folder / "app"], check=True, stdout=sys.stderr)
    asked: list[str] = []
    host = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Host, directory=folder))
    vars(host)["asked"] = asked
    Thread(target=host.serve_forever, daemon=True).start()
    root = f"http://127.0.0.1:{host.server_port}/app/"
    one_pdf = Job([program, "cartographers", "sheet", "--seed", "bench", "-q", "-o", "a.pdf"])
    web = [program, "web", "--no-open", "--port", "0"]
    with sync_playwright() as playwright, subprocess.Popen(web, stdout=subprocess.PIPE) as server:
        try:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            ours, served = browser.new_page(), browser.new_page()
            for page in (ours, served):
                page.add_init_script(_WATCH)
            first = first_sheet(ours, root)
            ours.wait_for_selector("html[data-offline=saved]", timeout=300_000)
            # In turns, so that a busy moment costs both alike.
            visits = [
                (first_sheet(ours, root), time_once(one_pdf, folder).seconds)
                for _ in range(_VISITS)
            ]
            assert server.stdout is not None
            first_sheet(served, server.stdout.readline().decode().strip())
            seeds = [(ours.evaluate(_NEW_SEED), served.evaluate(_NEW_SEED)) for _ in range(_SEEDS)]
            readable = median(first_paint(browser, root) for _ in range(_VISITS))
        finally:
            server.terminate()
            host.shutdown()
    again, command = map(median, zip(*visits, strict=True))
    here, there = map(median, zip(*seeds, strict=True))
    rows = [
        ("Downloaded before the first sheet, gzipped", f"{megabytes(asked):.1f} MB"),
        ("The first page is readable", f"{readable:.2f} s"),
        ("The first sheet, on a first visit", f"{first:.1f} s"),
        (
            "The first sheet, on a second visit",
            f"{again:.1f} s: {again / command:.1f} times the command's {command:.2f} s",
        ),
        (
            "A new seed's preview",
            f"{here:.0f} ms: {here / there:.1f} times the server's {there:.0f} ms",
        ),
    ]
    print("| The static site | Measured |\n" + "| --- " * 2 + "|")
    print("".join(f"| {' | '.join(row)} |\n" for row in rows))
