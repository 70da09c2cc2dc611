"""The static site, built once and served under a sub-path as `python -m http.server` does it.

SITE_FOLDER names a site that is built already.
"""

import io
import json
import os
import re
import shutil
import subprocess
import sys
import zipfile
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import urlencode

import pytest
from browsers import firefox, webkit
from layout import ROOT
from PIL import Image
from walking import settle

from tablesetter import api
from tablesetter.api.games import GAMES
from tablesetter.engine.declaring.commands import Query
from tablesetter.engine.declaring.kinds import Kinds
from tablesetter.web.commands import options_of

BUILD = [sys.executable, ROOT / "scripts/build_site.py"]
COMMANDS = [command for game in GAMES for command in game.load().commands.values()]
THORNWOOD = ROOT / "tests/frozen/typed/adania"
SAVED = "html[data-offline=saved]"
ONE_CACHE_LEFT = """async () => {
  for (let tries = 600; tries && (await caches.keys()).length > 1; tries--) {
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  return (await caches.keys()).length === 1;
}"""
ASK = """async ([path, values, files]) => {
  const app = document.querySelector("[src$='/app.js']").src;
  const { askFile } = await import(new URL("core/door.js", app));
  const items = files.map(([path, bytes]) => ({ path, content: Uint8Array.from(bytes) }));
  const { file, fault } = await askFile({ path, values, files: { files: items } });
  return fault ?? new Uint8Array(await file.arrayBuffer()).toHex();
}"""

pytestmark = pytest.mark.xdist_group("site")


class Refused(Exception):
    pass


class Host:
    def __init__(self, folder):
        self.folder, self.asked, self.is_up = folder / "club/tablesetter", [], True
        host = self

        class Handler(SimpleHTTPRequestHandler):
            def handle(self):
                if host.is_up:
                    super().handle()

            def log_request(self, code, size=0):
                host.asked.append((self.command, self.path, code))

            def log_message(self, *_):
                pass

        self.server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder))
        self.server.handle_error = lambda *_: None  # A browser may hang up.
        self.root = f"http://127.0.0.1:{self.server.server_port}/club/tablesetter/"
        Thread(target=self.server.serve_forever, daemon=True).start()

    def close(self):
        self.server.shutdown()
        self.server.server_close()


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    if given := os.environ.get("SITE_FOLDER"):
        return ROOT / given
    subprocess.run([*BUILD, folder := tmp_path_factory.mktemp("site")], check=True)
    return folder


def hosted(built, folder):
    host = Host(folder)
    shutil.copytree(built, host.folder)
    yield host
    host.close()


@pytest.fixture
def host(built, tmp_path):
    yield from hosted(built, tmp_path)


@pytest.fixture(scope="module")
def shared_host(built, tmp_path_factory):
    yield from hosted(built, tmp_path_factory.mktemp("host"))


def visitor(chromium, host, locale="en-GB"):
    context = chromium.new_context(base_url=host.root, locale=locale)
    context.set_default_timeout(180_000)
    faults = []
    context.on("weberror", lambda fault: faults.append(fault.error))
    context.on("console", lambda line: "Security Policy" in line.text and faults.append(line.text))
    context.on("console", lambda line: print(line.text))
    context.on("request", lambda sent: host.root[:17] in sent.url or faults.append(sent.url))
    yield context.new_page()
    context.close()
    assert faults == []
    assert {method for method, _, _ in host.asked} == {"GET"}


@pytest.fixture
def page(chromium, host):
    yield from visitor(chromium, host)


@pytest.fixture(scope="module")
def warm(chromium, shared_host):
    """One page for many tests, so that Python starts once."""
    for page in visitor(chromium, shared_host):
        page.goto("")
        yield page


@pytest.fixture
def ask(warm):
    def asked(path, values=(), files=()):
        sent = [[name, list(data)] for name, data in dict(files).items()]
        found = warm.evaluate(ASK, [path, dict(values), sent])
        if not isinstance(found, str):
            raise Refused(found)
        return bytes.fromhex(found)

    return asked


def go(page, address):
    """As a link in the page does."""
    page.evaluate(
        """(href) => document.querySelector("main")
             .appendChild(Object.assign(document.createElement("a"), { href })).click()""",
        address,
    )
    settle(page)


def check(page, name, text):
    go(page, "check")
    upload = {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
    page.locator("#files input[type=file]").first.set_input_files(upload)
    page.wait_for_selector("main[data-reply=result]")


def do_the_three_main_jobs(page, host, seed, cli, saved_by):
    starts = []
    page.on("worker", lambda worker: starts.append(worker))
    page.goto(f"cartographers/sheet?seed={seed}")
    for path in ("cartographers sheet", "adamastor setup"):
        go(page, f"{path.replace(' ', '/')}?seed={seed}")
        page.wait_for_selector("#pages img")
        pdf = saved_by(page.locator("[data-format=pdf]:not([data-print])"))
        command = page.inner_text("#command code").replace('"', "").split()
        assert command[1:] == [*path.split(), "--seed", seed, "--link", host.root]
        assert pdf.read_bytes() == cli(*command[1:], "-f", "pdf", "-o", "-").stdout_bytes
    check(page, "mine.yaml", api.starter("cartographers-map").replace("grid:", "gird:"))
    assert 'did you mean "grid"' in page.inner_text("#faults").lower()
    assert len(starts) == 1


def test_the_three_main_jobs_work_online_and_then_offline(page, host, cli, saved_by):
    do_the_three_main_jobs(page, host, "online", cli, saved_by)
    page.wait_for_selector(SAVED)
    assert [one for one in host.asked if one[2] >= 400] == []
    assert "never leave" in page.inner_text("footer")
    host.is_up = False
    do_the_three_main_jobs(page, host, "offline", cli, saved_by)
    go(page, "adania")
    page.get_by_role("link", name="Read the manual").click()
    page.locator(".manual img").first.evaluate("(picture) => picture.decode()")
    go(page, "cartographers/sheet?seed=a&dpi=20")
    page.click("[data-language=de]")
    page.wait_for_selector("html[lang=de] main[data-reply=result]")
    assert saved_by(page.locator("[data-format=png]")).read_bytes().startswith(b"\x89PNG")
    session = page.context.new_cdp_session(page)
    errors = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}


def test_every_page_opens_with_its_pictures(warm, shared_host):
    for file in sorted(shared_host.folder.rglob("index.html")):
        path = file.parent.relative_to(shared_host.folder).as_posix()
        if path.startswith("static-"):
            continue
        # A playtest's usual number of games would take minutes.
        go(warm, f"{path}?games=2")
        assert warm.locator("h1").count() == 1, path
        assert not re.search("went wrong|could not be downloaded", warm.inner_text("#tray")), path
    assert [one for one in shared_host.asked if one[2] >= 400] == []


@pytest.mark.parametrize("command", COMMANDS, ids=lambda command: command.path)
def test_a_command_gives_the_installed_products_bytes(command, ask, client, shared_host):
    path = command.path.replace(" ", "/")
    values = client.get(f"/{path}/example/values").json
    names = {one.name for one in options_of(command)}
    link = {"link": shared_host.root} if "link" in names else {}
    for format in ["json", "txt"] if isinstance(command, Query) else ["json", "svg", "pdf"]:
        installed = client.get(f"/{path}.{format}?{urlencode(values | link)}")
        if installed.status_code == 200:
            assert ask(f"{path}.{format}", values) == installed.data, format
        else:
            with pytest.raises(Refused) as caught:
                ask(f"{path}.{format}", values)
            assert caught.value.args[0]["option"] == installed.json["option"] is not None


@pytest.mark.parametrize("kind", [*Kinds(GAMES)], ids=lambda kind: kind.name)
def test_a_file_is_checked_and_drawn_as_by_the_installed_product(kind, ask, post):
    sound = {"mine.yaml": kind.starter.encode()}
    faulty = {"mine.yaml": re.sub(r"(?m): \w+$", ": [7]", kind.starter).encode() + b"oops: 1\n"}
    for files in (sound, faulty):
        assert json.loads(ask("validate", files=files)) == post("/validate", files=files).json
    assert (
        ask("render.pdf", {"lang": "fr"}, sound) == post("/render.pdf", lang="fr", files=sound).data
    )


def test_workbooks_and_old_encodings_are_read(ask, post):
    cards = {"a.yaml": api.starter("adamastor-deck").encode()}
    table = ask("render.csv", files=cards).decode("utf-8-sig")
    named = re.sub(
        r"(?m)^name: .*", "name: Königsstraße für Bären", api.starter("cartographers-map")
    )
    files = {
        "a.xlsx": ask("render.xlsx", files=cards),
        "b.csv": table.encode("utf-16"),
        "c.yaml": named.encode("cp1252", "replace"),
    }
    found = json.loads(ask("validate", files=files))
    assert found == post("/validate", files=files).json
    assert all(file["kind"] for file in found["files"])


@pytest.mark.parametrize("theme", ["ink", "color"])
def test_a_png_has_the_installed_products_pixels(theme, ask, client):
    values = {"seed": "a", "dpi": "51", "theme": theme, "link": "none"}
    here = Image.open(io.BytesIO(ask("cartographers/sheet.png", values)))
    there = Image.open(io.BytesIO(client.get("/cartographers/sheet.png", query_string=values).data))
    assert (here.size, here.mode, here.info) == (there.size, there.mode, there.info)
    # PDFium smooths an edge a little differently on each processor.
    assert max(abs(a - b) for a, b in zip(here.tobytes(), there.tobytes(), strict=True)) < 32


def test_a_designers_pictures_are_drawn_or_said_to_be_left_out(ask, built):
    names = ["thornwood.yaml", *(f"art/{path.name}" for path in (THORNWOOD / "art").iterdir())]
    files = {name: (THORNWOOD / name).read_bytes() for name in names}
    (report,) = json.loads(ask("validate", files=files))["files"]
    notes = [one for one in report["diagnostics"] if one["code"] == "art-not-drawn"]
    has_pillow = "\npillow " in (built / "licences.txt").read_text("utf-8")
    assert (b"/Subtype /Image" in ask("render.pdf", files=files)) == has_pillow
    assert (not notes) == has_pillow
    assert all(note["line"] for note in notes)
    (report,) = json.loads(ask("validate", files={names[0]: files[names[0]]}))["files"]
    assert "cannot-open" in [one["code"] for one in report["diagnostics"]]


def test_a_long_job_shows_progress_and_is_cancelled_without_a_new_start(warm):
    go(warm, "cartographers/sheet?seed=a")
    (worker,) = warm.workers
    warm.evaluate("history.pushState(null, '', 'adamastor/simulate?games=1000000'), history.back()")
    warm.wait_for_url("**/sheet?seed=a")
    warm.evaluate("history.forward()")
    warm.wait_for_selector("#progress progress[value][max='1000000']")
    warm.click("#progress button")
    go(warm, "cartographers/sheet?seed=b")
    assert warm.locator("main[data-reply=result]").count() == 1
    assert warm.workers == [worker]


def test_a_failed_download_is_told_and_can_be_tried_again(page, host):
    (pack,) = host.folder.glob("python/first-*")
    hidden = pack.rename(host.folder / "hidden")
    page.goto("cartographers/sheet?seed=a")
    page.wait_for_selector("#trouble:has-text('could not be downloaded')")
    hidden.rename(pack)
    page.click("#trouble button")
    page.wait_for_selector("#pages img")


def publish_a_new_version(folder):
    """As a build would leave it, if only the words had changed."""
    (old,) = folder.glob("static-*")
    version = old.name.removeprefix("static-")
    old.rename(folder / "static-new")
    for path in [*folder.rglob("*.html"), folder / "offline.js"]:
        text = path.read_text("utf-8").replace(version, "new").replace("<h1>", "<h1>New: ")
        path.write_text(text, "utf-8")


def test_a_new_version_waits_to_be_asked_for_and_keeps_the_work(page, host):
    page.goto("")
    check(page, "kept.yaml", api.starter("cartographers-map"))
    page.wait_for_selector(SAVED)
    publish_a_new_version(host.folder)
    other = page.context.new_page()
    other.goto(page.url)
    other.wait_for_selector("#notice:has-text('new version')")
    assert "New: " not in other.inner_text("h1")
    host.is_up = False
    other.click("#notice button >> nth=0")
    other.wait_for_selector("h1:has-text('New: ')")
    other.wait_for_selector("main[data-reply=result] #tabs:has-text('kept.yaml')")
    go(page, "adamastor/setup")
    assert "New: " not in page.inner_text("h1")
    assert page.locator("main[data-reply=result]").count() == 1
    other.close()
    page.goto("about:blank")
    page.goto("work")
    assert page.evaluate(ONE_CACHE_LEFT)


@pytest.mark.parametrize("start", [firefox, webkit])
def test_other_browsers_draw_a_sheet_online_and_then_offline(start, host, tmp_path):
    with start(tmp_path) as browser:
        for address in ("cartographers/sheet?seed=a", "skull-tales/adventure?seed=a&lang=de"):
            browser.go(host.root + address)
            browser.until("Boolean(document.querySelector('#pages img'))")
            browser.until("document.documentElement.dataset.offline === 'saved'")
            host.is_up = False


def test_every_address_in_a_page_leads_to_a_file(built):
    """If one needs Python, its screen must ask through the door."""
    pages = [path.read_text("utf-8") for path in built.glob("static-*/pages/**/*.html")]
    named = {found for html in pages for found in re.findall(r'(?:href|src)="([^"#?]+)', html)}
    assert "cartographers/sheet" in named
    assert sorted(name for name in named if not (built / name).exists()) == []


def test_each_library_brings_its_licence(built):
    text = (built / "licences.txt").read_text("utf-8")
    for name in ("tablesetter", "flask", "font-source-sans-pro", "pypdfium2", "Pyodide", "Python"):
        assert re.search(rf"=\n{name}\b", text), name
    assert "Mozilla Public License" in text


def test_the_build_refuses_another_pillow_and_a_folder_of_other_files(tmp_path):
    zipfile.ZipFile(wheel := tmp_path / "pillow.whl", "w").close()
    for words, said in (([tmp_path], "other files"), (["new", "--pillow", wheel], "lock file")):
        done = subprocess.run([*BUILD, *words], capture_output=True, text=True)
        assert (done.returncode, said in done.stderr) == (1, True)
    assert [*tmp_path.iterdir()] == [wheel]
