import json
import os
import struct
import zlib
from contextlib import suppress
from pathlib import Path

import pytest
from layout import pages_of, placed
from pictures import image_of
from PIL import Image, ImageOps, PngImagePlugin

from tablesetter import api
from tablesetter.engine.reading.inputs import Inputs
from tablesetter.render import Picture

HOME = Path("set")
FILE = HOME / "set.json"


@pytest.fixture(autouse=True)
def folders(own_folder):
    (HOME / "art").mkdir(parents=True)
    Path("set-2").mkdir()
    for path in ("outside.png", "set-2/near.png", "set/art/good.png"):
        Image.new("RGB", (400, 300), "red").save(path)


def with_art(name):
    Path("starter.yaml").write_text(api.starter("adania-set"), "utf-8")
    document = api.load("starter.yaml")
    document["cards"][0]["art"] = name
    FILE.write_text(json.dumps(document))
    return document


def faults(name):
    with_art(name)
    return api.validate(FILE)["files"][0]["diagnostics"]


def codes(name):
    return [found["code"] for found in faults(name)]


def printed(name):
    with_art(name)
    (picture,) = (n for n, *_ in placed(pages_of(FILE)[0].content) if isinstance(n, Picture))
    return image_of(picture.data), picture.box


def link(path, target):
    with suppress(OSError):
        os.symlink(target, path)
    if not os.path.islink(path):
        pytest.skip("this system does not allow links")


@pytest.fixture(autouse=True)
def files_read(monkeypatch):
    read, real = [], Inputs.read

    def noted(inputs, path, *most):
        read.append(Path(path).resolve().name)
        return real(inputs, path, *most)

    monkeypatch.setattr(Inputs, "read", noted)
    return read


def test_the_list_of_files_read_sees_a_picture(files_read):
    codes("art/good.png")
    assert "good.png" in files_read


@pytest.mark.parametrize(
    "name", ["art/good.png", "./art/good.png", "art\\good.png", "art/../art/good.png"]
)
def test_art_in_or_below_the_folder_is_used(name):
    assert codes(name) == []


@pytest.mark.parametrize(
    "name",
    [
        "../outside.png", "..\\outside.png", "art/../../outside.png", "../set-2/near.png",
        "../missing.png", "../set/art/good.png", "{here}/outside.png", "{here}/set/art/good.png",
        "C:\\outside.png", "C:outside.png", "\\outside.png",
    ],
)  # fmt: skip
def test_a_path_out_of_the_folder_is_refused_unread(name, files_read):
    assert codes(name.format(here=Path.cwd())) == ["outside-folder"]
    assert b"/Subtype /Image" not in api.draw(FILE, draft=True)[0]
    assert not any(name.endswith(".png") for name in files_read)


@pytest.mark.parametrize(
    ("path", "target", "name"),
    [
        ("a.png", "../outside.png", "a.png"),
        ("up", "..", "up/outside.png"),
        ("up", "..", "up/no.png"),
    ],
)
def test_a_link_out_of_the_folder_is_refused_unread(path, target, name, files_read):
    link(HOME / path, target)
    assert codes(name) == ["outside-folder"]
    assert "outside.png" not in files_read


def test_a_loop_of_links_hides_no_way_out(files_read):
    link(HOME / "loop", "loop")
    link(HOME / "out.png", "../outside.png")
    link(HOME / "a.png", "loop/../out.png")
    assert codes("loop") == ["cannot-open"]
    assert codes("a.png") in (["cannot-open"], ["outside-folder"])
    assert "outside.png" not in files_read


def test_a_link_within_the_folder_is_followed():
    link(HOME / "a.png", "art/good.png")
    assert codes("a.png") == []


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("art/god.png", 'did you mean "good.png"'),
        ("art", "not a file"),
        ("a\0.png", "a"),
        ("x" * 5000, "x"),
    ],
    ids=["misspelt", "folder", "nul", "long"],
)
def test_a_picture_that_is_not_there(name, words):
    (fault,) = faults(name)
    assert (fault["code"], fault["pointer"]) == ("cannot-open", "/cards/0/art")
    assert words in fault["message"]


@pytest.mark.parametrize("format", ["PNG", "JPEG"])
def test_a_damaged_picture_is_an_error(format):
    Image.effect_noise((400, 300), 60).save(HOME / "a", format)
    whole = (HOME / "a").read_bytes()
    for length in (0, 3, 10, 40, len(whole) // 2):
        (HOME / "a").write_bytes(whole[:length])
        assert codes("a") == ["not-a-picture"]


def test_another_format_under_our_ending_is_an_error():
    Image.new("RGB", (400, 300)).save(HOME / "a.png", "GIF")
    assert codes("a.png") == ["not-a-picture"]


@pytest.mark.parametrize(
    ("height", "code"), [(10_001, "picture-too-large"), (10_000, "not-a-picture")]
)
def test_the_pixel_limit_is_read_from_the_header(height, code):
    """The file is far too short for its size, which shows only if it is decoded."""
    Image.new("1", (8, 8)).save(HOME / "a.png")
    data = (HOME / "a.png").read_bytes()
    header = b"IHDR" + struct.pack(">II", 20_000, height) + data[24:29]
    (HOME / "a.png").write_bytes(
        data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]
    )
    (fault,) = faults("a.png")
    assert fault["code"] == code
    assert ("over the limit of 200 megapixels" in fault["message"]) == (height > 10_000)


@pytest.mark.parametrize(
    ("format", "mode", "options", "limit"),
    [
        ("WEBP", "RGB", {}, "WEBP_PIXELS"),
        ("PNG", "RGBA", {}, "COSTLY_PICTURE_PIXELS"),
        ("PNG", "P", {}, "COSTLY_PICTURE_PIXELS"),
        ("JPEG", "RGB", {"progressive": True}, "COSTLY_PICTURE_PIXELS"),
        ("JPEG", "RGB", {}, "PICTURE_PIXELS"),
    ],
)
def test_each_format_has_the_limit_that_its_memory_allows(
    format, mode, options, limit, monkeypatch
):
    Image.new(mode, (800, 600)).save(HOME / "a.png", format, **options)
    assert "picture-too-large" not in codes("a.png")
    monkeypatch.setattr(f"tablesetter.formats.limits.{limit}", 800 * 600 - 1)
    assert codes("a.png") == ["picture-too-large"]


def test_a_webp_of_196_megapixels_is_refused_from_its_header():
    sides = struct.pack("<I", 13_999 | 13_999 << 14)
    picture = b"VP8L" + struct.pack("<I", 16) + b"/" + sides + bytes(11)
    (HOME / "a.webp").write_bytes(b"RIFF" + struct.pack("<I", 28) + b"WEBP" + picture)
    (fault,) = faults("a.webp")
    assert "over the limit of 60 megapixels" in fault["message"]


@pytest.mark.parametrize("format", ["PNG", "JPEG"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_art_is_turned_by_its_tag(format, orientation):
    image = Image.new("RGB", (600, 400), "white")
    image.paste("red", (0, 0, 300, 200))
    image.paste("blue", (300, 0, 600, 200))
    tags = Image.Exif()
    tags[274] = orientation
    image.save(HOME / "a", format, exif=tags)

    def quarters(picture):
        small = picture.resize((2, 2), Image.Resampling.NEAREST)
        return [channel > 128 for channel in small.tobytes()]

    with Image.open(HOME / "a") as saved:
        expected = quarters(ImageOps.exif_transpose(saved))
    shown, box = printed("a")
    assert quarters(shown) == expected
    assert shown.width / shown.height == pytest.approx(box.width / box.height, rel=0.01)
    assert not shown.getexif()


def chunk(name, body):
    return struct.pack(">I", len(body)) + name + body + struct.pack(">I", zlib.crc32(name + body))


def test_a_png_is_checked_without_being_decoded(monkeypatch):
    """Its tag follows its pixels, and turns it so that it is too narrow."""
    Image.new("RGB", (330, 210)).save(HOME / "a.png")
    data, tags = (HOME / "a.png").read_bytes(), Image.Exif()
    tags[274] = 6
    (HOME / "b.png").write_bytes(data[:-12] + chunk(b"eXIf", tags.tobytes()[6:]) + data[-12:])
    monkeypatch.setattr(PngImagePlugin.PngImageFile, "load", lambda _: pytest.fail("decoded"))
    assert (codes("a.png"), codes("b.png")) == ([], ["art-low-resolution"])


def test_a_changed_byte_in_a_png_is_an_error():
    data = bytearray((HOME / "art/good.png").read_bytes())
    data[-30] ^= 1
    (HOME / "a.png").write_bytes(data)
    assert codes("a.png") == ["not-a-picture"]


def test_damage_that_only_decoding_shows_stops_the_drawing():
    data = (HOME / "art/good.png").read_bytes()
    pixels = chunk(b"IDAT", zlib.compress(b"\x09" * 1201 * 300))
    (HOME / "a.png").write_bytes(data[:33] + pixels + data[-12:])
    with_art("a.png")
    with pytest.raises(api.Refusal, match="damaged"):
        api.draw(FILE)


def test_art_is_cropped_about_its_middle_and_not_squeezed():
    image = Image.new("RGB", (3000, 400), "red")
    image.paste("blue", (1150, 0, 1850, 400))
    image.save(HOME / "a.png")
    assert [color for _, color in printed("a.png")[0].getcolors()] == [(0, 0, 255)]


@pytest.mark.parametrize(
    ("mode", "color", "format", "grey"),
    [
        ("RGBA", (0, 0, 0, 0), "PNG", 255), ("LA", (0, 0), "PNG", 255), ("1", 1, "PNG", 255),
        ("P", (90, 90, 90), "PNG", 90), ("I;16", 32896, "PNG", 128), ("L", 70, "JPEG", 70),
        ("CMYK", (0, 0, 0, 155), "JPEG", 100),
    ],
)  # fmt: skip
def test_every_mode_keeps_its_tone(mode, color, format, grey):
    Image.new(mode, (400, 300), color).save(HOME / "a", format)
    assert printed("a")[0].getpixel((50, 50)) == pytest.approx((grey,) * 3, abs=2)


def test_the_warning_asks_for_exactly_enough_pixels():
    Image.new("RGB", (100, 900)).save(HOME / "a.png")
    (fault,) = faults("a.png")
    assert (fault["severity"], fault["code"]) == ("warning", "art-low-resolution")
    assert "319 × 201 pixels" in fault["hint"]
    for size, expected in (
        ((319, 201), []),
        ((318, 201), [fault["code"]]),
        ((319, 200), [fault["code"]]),
    ):
        Image.new("RGB", size).save(HOME / f"{size}.png")
        assert codes(f"{size}.png") == expected


def test_larger_cards_need_more_pixels(cli):
    with_art("art/good.png")
    assert "under 150" in cli("render", FILE, "--card-size", "jumbo", "-f", "json").stderr


def test_art_is_never_overwritten(cli):
    with_art("art/good.png")
    before = (HOME / "art/good.png").read_bytes()
    for _ in range(2):
        cli("render", FILE, "--only", "Rally", "-o", HOME / "art/good.png", code=1)
    assert (HOME / "art/good.png").read_bytes() == before


def test_a_document_without_a_file_opens_no_art(files_read):
    document = with_art("outside.png")
    assert [found["code"] for found in api.check(document)] == ["art-not-checked"]
    with pytest.raises(api.Refusal, match="no folder"):
        api.draw(document)
    assert "outside.png" not in files_read
