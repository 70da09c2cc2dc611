"""Who is answered, what a request can reach, and how much it may cost."""

import io
import json
import os
import re
import socket
import zipfile
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from layout import ROOT

from tablesetter import api
from tablesetter.web.app import create_app
from tablesetter.web.routes.guards import Access

ENDLESS = "games=10000000&seed=a"


@pytest.fixture
def own_app():
    made = []

    def make(*arguments, **options):
        made.append(create_app(*arguments, **options))
        return made[-1]

    yield make
    for app in made:
        app.extensions["pool"].close()


def get(address, path):
    connection = HTTPConnection(urlsplit(address).netloc, timeout=120)
    connection.request("GET", path)
    return connection, connection.getresponse()


@pytest.mark.parametrize("host", ["other.example", "localhost.other.example", "other.example:80"])
def test_a_foreign_host_is_refused(host, client):
    assert client.get("/", headers={"Host": host}).status_code == 400


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://other.example"},
        {"Origin": "http://localhost:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"},
    ],
)
def test_a_post_from_another_site_is_refused(headers, client):
    assert client.post("/cartographers/sheet.json", headers=headers).status_code == 403


def test_another_site_may_link_to_a_page_but_not_load_a_file(client):
    def status(use):
        headers = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": use}
        return client.get("/cartographers/sheet.json", headers=headers).status_code

    assert (status("document"), status("image")) == (200, 403)


@pytest.mark.parametrize(
    "address", ["/", "/nowhere/at/all", "/static/page.js", "/armadas/grid.svg"]
)
def test_every_answer_has_a_strict_policy(address, client):
    with client.get(address) as response:
        policy = response.headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'")
    assert "unsafe" not in policy


def test_nothing_comes_from_another_host():
    for path in (ROOT / "web").rglob("*"):
        if path.suffix in (".html", ".css", ".js", ".svg"):
            hosts = set(re.findall(r"https?://([\w.]+)", path.read_text("utf-8")))
            assert hosts <= {"www.w3.org"}, path


def test_with_a_key_nothing_is_answered_without_it(own_app):
    client = own_app(Access(["club.example"], "sesame", "http://club.example/")).test_client()
    addresses = ["/", "/static/base.css", "/seed", "/table/invitation.svg", "/nowhere", "/?key=é"]
    assert {client.get(address).status_code for address in addresses} == {403}
    assert client.post("/validate").status_code == 403
    assert client.get("/?key=sesame", headers={"Host": "club.example"}).status_code == 200
    assert client.get("/?key=sesame").status_code == 200
    assert client.get("/table/invitation.svg").mimetype == "image/svg+xml"


@pytest.mark.parametrize("option", ["pack", "deck", "font", "lang", "output", "formats", "force"])
def test_no_option_takes_a_path(option, client, tmp_path):
    path = tmp_path / "pack.yaml"
    path.write_text(api.starter("adamastor-maps"), "utf-8")
    response = client.get("/adamastor/setup.json", query_string={option: str(path)})
    assert (response.status_code, response.json["option"]) == (400, option)
    assert [*tmp_path.iterdir()] == [path]


@pytest.mark.parametrize("name", ["../a.yaml", "/a.yaml", "b/../../a.yaml", "C:a.yaml", "nul.txt"])
def test_an_upload_stays_in_its_folder(name, post):
    assert post("/validate", files={name: "kind: adania-mat"}).status_code == 400


def test_art_is_looked_for_among_the_uploads_only(post, tmp_path):
    typed = ROOT / "tests/frozen/typed/adania"
    (art := tmp_path / "art.png").write_bytes((typed / "art/moonlit-path.png").read_bytes())
    text = (typed / "thornwood.yaml").read_text("utf-8").replace("art/moonlit-path.png", str(art))
    (file,) = post("/validate", files={"set.yaml": text}).json["files"]
    assert "outside-folder" in [one["code"] for one in file["diagnostics"]]
    assert (
        post("/render.json", files={"a.yaml": text}, shown=str(typed / "tidefolk.yaml")).status_code
        == 422
    )


def test_a_download_names_no_folder_of_the_server(client):
    data = client.get("/adamastor/maps.png.zip?seed=a&regular=1&tts=1&dpi=20").data
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        assert not any(b"/out/" in archive.read(name) for name in archive.namelist())


def test_too_large_an_upload_or_picture_is_refused(own_app, client):
    app = own_app()
    app.config["MAX_CONTENT_LENGTH"] = 100
    response = app.test_client().post("/validate", data={"kind": "x" * 200})
    assert (response.status_code, "too much" in response.json["error"]) == (413, True)
    assert client.get("/cartographers/sheet.png?paper=600x600&dpi=600").json["option"] == "dpi"


def test_a_users_text_stays_text(client):
    text = '"><script>alert(1)</script>'
    for address in ("/cartographers/sheet", "/cartographers/sheet.pdf"):
        values = {"seed": text, "ambush": text, text: "1"}
        page = client.get(address, query_string=values, headers={"Accept": "text/html"}).text
        # A command's page holds nothing of its query, and a refusal quotes it.
        assert ("alert(1)&lt;" in page) == address.endswith(".pdf")
        assert "<script>alert" not in page


@pytest.mark.slow
def test_a_runaway_job_is_stopped_and_the_next_is_served(own_app):
    app = own_app(seconds=0.5)
    client, pool = app.test_client(), app.extensions["pool"]
    for _ in range(5):
        response = client.get(f"/adamastor/simulate.json?{ENDLESS}")
        assert response.status_code == 503
    pool._seconds = 60
    assert client.get("/cartographers/sheet.json?seed=a").json["seed"] == "a"


@pytest.mark.slow
def test_runs_at_once_do_not_mix(app):
    def name_in(number):
        text = api.starter("cartographers-map").replace("My map", f"Map {number}")
        files = {"files": (io.BytesIO(text.encode()), "same-name.yaml")}
        return app.test_client().post("/render.json", data=files).json["name"]

    with ThreadPoolExecutor(8) as threads:
        assert list(threads.map(name_in, range(24))) == [f"Map {n}" for n in range(24)]


@pytest.mark.slow
def test_hanging_up_frees_the_worker(serve):
    """Without that, these would hold every worker for a minute and the last would be refused."""
    server = serve()
    for _ in range(5):
        connection, response = get(server.address, f"/adamastor/simulate/preview?{ENDLESS}")
        for _, line in zip(range(120), response, strict=False):
            if steps := json.loads(line)["progress"][1]:
                break
        assert steps
        response.close()
        connection.close()


@pytest.mark.slow
@pytest.mark.skipif(os.name == "nt", reason="Ctrl-C cannot be sent to one process there")
def test_it_starts_and_stops_with_a_line_each(serve):
    server = serve()
    assert re.fullmatch(r"http://127\.0\.0\.1:\d+/", server.address)
    assert get(server.address, "/cartographers/sheet.json")[1].status == 200
    assert server.stop().splitlines()[1:] == ["Stopped."]
    assert server.process.returncode == 0
    assert not [*Path().iterdir()]


def test_a_busy_port_gives_one_line(cli):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        said = cli("web", "--no-open", "--port", taken.getsockname()[1], code=1).output
    assert len(said.splitlines()) == 1
    assert "is in use" in said


@pytest.mark.slow
def test_lan_shows_a_code_whose_address_holds_the_key(serve):
    server = serve("--lan", "--host", "127.0.0.1")
    query = urlsplit(server.address).query
    assert re.fullmatch(r"key=[\w-]{20,}", query)
    assert [get(server.address, path)[1].status for path in ("/", f"/?{query}")] == [403, 200]
    assert "█" in server.stop()
