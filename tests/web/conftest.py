import io
import json
import os
import signal
import subprocess
import sys
from functools import partial
from signal import SIGINT

import pytest
from browsers import program
from walking import Walk, settle

from tablesetter.web.app import create_app

QUIET_BROWSER = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]


@pytest.fixture(scope="session")
def app():
    app = create_app()
    yield app
    app.extensions["pool"].close()


@pytest.fixture
def client(app):
    return app.test_client()


@pytest.fixture
def post(client):
    """Posts a form. A dict of names and contents is a field's files."""

    def send(address, **fields):
        for key, value in fields.items():
            if isinstance(value, dict):
                contents = {n: c.encode() if isinstance(c, str) else c for n, c in value.items()}
                fields[key] = [(io.BytesIO(data), name) for name, data in contents.items()]
        return client.post(address, data=fields, content_type="multipart/form-data")

    return send


@pytest.fixture
def outcome(post):
    """The last line of a job that reports its progress."""
    return lambda address, **fields: json.loads(post(address, **fields).text.splitlines()[-1])


class Served:
    """`tablesetter web` in a process of its own."""

    def __init__(self, *options, port=0):
        words = ["-m", "tablesetter.cli", "web", "--no-open", "--port", str(port), *options]
        self.process = subprocess.Popen(
            [sys.executable, "-P", *words],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            env=os.environ | {"PYTHONIOENCODING": "utf-8"},
            # A shell that runs the tests in the background has them ignore Ctrl-C.
            preexec_fn=None if os.name == "nt" else partial(signal.signal, SIGINT, signal.SIG_DFL),
        )
        self.address = self.process.stdout.readline().strip()
        self.said = None

    def stop(self):
        if self.said is None:
            self.process.send_signal(signal.SIGTERM if os.name == "nt" else SIGINT)
            self.said = self.process.communicate(timeout=60)[1]
        return self.said


@pytest.fixture
def serve():
    started = []

    def start(*options, **more):
        started.append(Served(*options, **more))
        return started[-1]

    yield start
    for server in started:
        server.stop()


@pytest.fixture(scope="session")
def site():
    server = Served()
    yield server.address
    assert "Traceback" not in server.stop()


@pytest.fixture(scope="session")
def chromium():
    path = program("chromium", "chromium-browser", "google-chrome")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=QUIET_BROWSER)
        yield browser
        browser.close()


def opened(chromium, site, **device):
    """Any script error, or anything that the content security policy stops, fails the test."""
    context = chromium.new_context(base_url=site, locale="en-GB", **device)
    context.set_default_timeout(60_000)
    page, faults = context.new_page(), []
    context.on("weberror", lambda fault: faults.append(fault.error.stack or fault.error))
    context.on("console", lambda line: "Security Policy" in line.text and faults.append(line.text))
    yield page
    context.close()
    assert faults == []


@pytest.fixture
def page(chromium, site):
    yield from opened(chromium, site, viewport={"width": 1280, "height": 900})


@pytest.fixture
def phone(chromium, site):
    size = {"width": 360, "height": 740}
    yield from opened(chromium, site, viewport=size, has_touch=True, is_mobile=True)


@pytest.fixture
def settled():
    """Waits until the page has caught up with what was done."""
    return settle


@pytest.fixture
def saved_by(tmp_path):
    def save(control):
        with control.page.expect_download() as download:
            control.click()
        path = tmp_path / "downloads" / download.value.suggested_filename
        download.value.save_as(path)
        return path

    return save


@pytest.fixture
def walk(request):
    """Takes a random walk, as tests/support/walking.py describes. `on` is "phone" or "page"."""

    def take(address, edits, *, on="phone", length=12, **details):
        page = request.getfixturevalue(on)
        page.goto(address)
        Walk(page, edits, **details).run(length)

    return take
