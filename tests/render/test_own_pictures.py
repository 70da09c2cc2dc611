"""Crops, uncropped pictures and a designer's own icons, through the checks that kinds share."""

from pathlib import Path

import pytest
from layout import house_style, placed
from pictures import image_of
from PIL import Image, ImageOps

from tablesetter.api.games import GAMES
from tablesetter.engine.declaring.kinds import Context
from tablesetter.engine.reading.assets import Assets, check_pictures
from tablesetter.engine.reading.inputs import Inputs
from tablesetter.engine.reading.markup_checks import check_markup
from tablesetter.engine.run import Run
from tablesetter.render import Box, Picture, Size, sans
from tablesetter.render.focus import focus_point
from tablesetter.templates import Job
from tablesetter.templates.kit.art import cropped_picture, whole_picture

WINDOW = Box(0, 0, 20, 20)
AT = ("cards", 0, "art")


def job(**more):
    return Job(house_style(), Assets(Inputs(), Path()), **more)


def context():
    return Context(Run(GAMES), Path(), False)


def stripes():
    """Red over green over blue, each a square."""
    image = Image.new("RGB", (200, 600), "#00ff00")
    image.paste("#ff0000", (0, 0, 200, 200))
    image.paste("#0000ff", (0, 400, 200, 600))
    return image


def strongest_channel(picture):
    color = image_of(picture.data).resize((1, 1)).getpixel((0, 0))
    return "rgb"[color.index(max(color))]


@pytest.mark.parametrize("ending", ["png", "jpg", "webp"])
def test_the_focus_chooses_what_stays(ending):
    stripes().save(name := f"a.{ending}")
    crops = [cropped_picture(WINDOW, name, job(), f) for f in ("top", "", "Bottom Left", "50% 20%")]
    assert "".join(map(strongest_channel, crops)) == "rgbr"


@pytest.mark.parametrize("orientation", range(1, 9))
@pytest.mark.parametrize("is_wide", [False, True])
def test_the_focus_is_of_the_upright_picture(orientation, is_wide):
    exif = Image.Exif()
    exif[0x112] = orientation
    (stripes().rotate(90, expand=True) if is_wide else stripes()).save("a.jpg", exif=exif)
    with Image.open("a.jpg") as stored:
        corner = ImageOps.exif_transpose(stored).getpixel((5, 5))
    crop = cropped_picture(WINDOW, "a.jpg", job(), "top left")
    assert strongest_channel(crop) == "rgb"[corner.index(max(corner))]


@pytest.mark.parametrize(
    ("text", "point"),
    [
        ("top-right", (1, 0)), ("centre", (0.5, 0.5)), ("30%, 20%", (0.3, 0.2)),
        ("30 20", (0.3, 0.2)), ("0.3 0.2", (0.3, 0.2)), ("1% 1%", (0.01, 0.01)),
        ("top bottom", None), ("tpo", None), ("130% 2%", None), ("30%", None),
    ],
)  # fmt: skip
def test_how_a_focus_is_written(text, point):
    assert focus_point(text) == (point and pytest.approx(point))


def test_a_note_says_how_much_is_lost_until_a_focus_is_chosen():
    stripes().save("a.png")

    def faults(focus):
        return list(check_pictures(context(), {AT: "a.png"}, WINDOW.size, focus))

    (lost,) = faults({})
    assert (
        lost.severity == "note" and "67%" in lost.message and "top and the bottom" in lost.message
    )
    assert faults({AT: "center"}) == []
    (slip,) = faults({AT: "botom"})
    assert slip.at == ("cards", 0, "focus") and 'did you mean "bottom"' in slip.message


def test_a_damaged_webp_is_reported():
    stripes().save("a.webp")
    Path("a.webp").write_bytes(Path("a.webp").read_bytes()[:60])
    assert [f.code for f in check_pictures(context(), {AT: "a.webp"}, Size(9, 9))] == [
        "not-a-picture"
    ]


def test_a_whole_picture_keeps_its_shape_and_its_transparency():
    Image.new("RGBA", (400, 200), (255, 0, 0, 0)).save("a.png")
    picture = whole_picture(WINDOW, "a.png", job())
    assert picture.box == pytest.approx((0, 5, 20, 10))
    assert image_of(picture.data).getpixel((0, 0))[3] == 0


def test_an_own_icon_comes_before_the_games_and_keeps_its_shape():
    Image.new("RGB", (200, 100)).save("gem.png")
    text = job(icons={"Big Gem": "gem.png"}).rich("{big-gem}", {"big gem": pytest.fail})
    ((picture, box, *_),) = placed(house_style().label(text, (0, 0), sans(9)))
    assert isinstance(picture, Picture) and box.width == pytest.approx(2 * box.height)


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("{Strength} {gem} \\{strenght} :nope: <b>a</b>", []),
        ("{strenght}", [("warning", "unknown-icon", True)]),
        ("{gems}", [("warning", "unknown-icon", True)]),
        ("Pay {X}", [("note", "unknown-icon", False)]),
        ("<b>Guard.", [("note", "stray-tag", False)]),
    ],
)
def test_only_a_slip_of_the_pen_is_a_warning(text, found):
    Image.new("RGB", (99, 99)).save("gem.png")
    faults = check_markup({"icons": {"gem": "gem.png"}}, context(), {AT: text}, ["strength"])
    assert [(f.severity, f.code, "did you mean" in f.message) for f in faults] == found


def test_own_icons_are_checked_like_any_picture():
    faults = check_markup({"icons": {"{a}": "../a.png", "b": "b.png"}}, context(), {})
    assert [f.code for f in faults] == ["bad-icon-name", "outside-folder", "cannot-open"]
