"""The server on other systems, in a full room, and with clients that leave."""

import io
import mimetypes
import socket
import zipfile
from contextlib import ExitStack
from http.client import HTTPConnection
from urllib.parse import urlsplit

import ifaddr
import pytest
from layout import ROOT

from tablesetter import api
from tablesetter.render import svg
from tablesetter.web import serving
from tablesetter.web.app import create_app
from tablesetter.web.jobs.runner import InProcess


def test_a_script_is_a_script_whatever_the_registry_says():
    mimetypes.add_type("text/plain", ".js")
    mimetypes.add_type("text/plain", ".css")
    app = create_app()
    script = next((ROOT / "web/static").rglob("*.js")).relative_to(ROOT / "web/static").as_posix()
    for name, wanted in ((script, "text/javascript"), ("base.css", "text/css")):
        with app.test_client().get(f"/static/{name}") as response:
            assert response.mimetype == wanted


def test_the_home_network_is_found_without_a_host_name(monkeypatch):
    def unknown(*_):
        raise socket.gaierror

    addresses = ["127.0.0.1", "172.17.0.1", ("fe80::1", 0, 1), "169.254.3.4", "192.168.1.20"]
    card = ifaddr.Adapter("en0", "en0", [ifaddr.IP(one, 24, "en0") for one in addresses])
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [card])
    for look_up in ("gethostbyname", "gethostbyname_ex", "getaddrinfo"):
        monkeypatch.setattr(socket, look_up, unknown)
    assert serving.home_addresses() == ["192.168.1.20", "172.17.0.1"]


def test_validate_can_lay_the_pages_out(post):
    files = {"m.yaml": api.starter("cartographers-map").replace("My map", "My \u4e2d")}
    codes = [
        [
            one["code"]
            for one in post("/validate", files=files, **more).json["files"][0]["diagnostics"]
        ]
        for more in ({}, {"print": "1"})
    ]
    assert codes == [[], ["missing-glyph"]]


def test_a_file_in_a_folder_is_drawn_without_being_named(post):
    files = {"maps/art/a.png": b"", "maps/m.yaml": api.starter("cartographers-map")}
    assert post("/render.pdf", files=files).data.startswith(b"%PDF")


@pytest.mark.parametrize("format", ["svg", "png"])
def test_one_page_is_the_file_that_the_whole_set_has(format, client):
    query = "seed=a&count=2&dpi=30"
    whole = zipfile.ZipFile(io.BytesIO(client.get(f"/adamastor/setup.{format}.zip?{query}").data))
    names = whole.namelist()
    for number in (2, len(names)):
        reply = client.get(f"/adamastor/setup.{format}?{query}&page={number}")
        assert names[number - 1] in reply.headers["Content-Disposition"]
        assert reply.data == whole.read(names[number - 1])


def test_for_one_page_no_other_is_drawn(monkeypatch):
    drawn = []
    monkeypatch.setattr(svg, "svg_bytes", lambda page: drawn.append(page) or b"<svg/>")
    create_app(runner=InProcess()).test_client().get("/cartographers/sheet.svg?count=100&page=3")
    assert len(drawn) == 1


def connected(server):
    return HTTPConnection(urlsplit(server.address).netloc, timeout=45)


@pytest.mark.slow
def test_connections_kept_for_later_make_way_for_new_ones(serve):
    server = serve()
    with ExitStack() as kept:
        for _ in range(serving._CONNECTIONS + 20):
            kept.callback((connection := connected(server)).close)
            connection.request("GET", "/static/favicon.svg")
            assert connection.getresponse().read().startswith(b"<svg")


@pytest.mark.slow
def test_a_server_that_is_really_full_says_so(serve):
    server = serve()
    with ExitStack() as kept:
        for _ in range(serving._CONNECTIONS):
            kept.callback((connection := connected(server)).close)
            connection.send(b"GET / HTTP/1.1\r\n")
        assert any("wait their turn" in line for line in server.process.stderr)


@pytest.mark.slow
def test_an_abandoned_download_frees_its_worker(serve):
    """Otherwise these would hold every worker for 60 s, which is longer than the last waits."""
    server = serve()
    for _ in range(4):
        connection = connected(server)
        connection.request("GET", "/adamastor/simulate.json?games=10000000&seed=a")
        connection.sock.settimeout(0.5)
        with pytest.raises(TimeoutError):
            connection.getresponse()
        connection.close()
    connection = connected(server)
    connection.request("GET", "/cartographers/sheet.json?seed=a")
    assert connection.getresponse().status == 200
    connection.close()
