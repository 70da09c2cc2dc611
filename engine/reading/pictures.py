"""Opens a user's picture: upright, cropped to its window, and no larger than print needs."""

import math
import re
import struct
import warnings
import zlib
from collections.abc import Callable
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import TypeVar

from PIL import ExifTags, Image, ImageFile, JpegImagePlugin, PngImagePlugin, WebPImagePlugin

from ...formats import limits
from ...formats.png import exif_of, require_all_pixels
from ...render import Point, Size
from ...render.focus import CENTER, crop_box, focus_point
from ...render.geometry import INCH
from ...rules import Finding, error, note, phrase, quoted, warning
from .inputs import PICTURE_BYTES, Inputs, Unusable

_LEAST_DPI = 150
_MOST_DPI = 600
# Pillow's own opener has a lower pixel limit than ours, which can only be changed for everyone.
_READERS = {
    rb"\x89PNG": PngImagePlugin.PngImageFile,
    rb"\xff\xd8\xff": JpegImagePlugin.JpegImageFile,
    rb"(?s)RIFF....WEBP": WebPImagePlugin.WebPImageFile,
}
_MUCH_LOST = 1 / 3
_UPRIGHTING = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_SIDEWAYS = (5, 6, 7, 8)
_DAMAGE = (OSError, SyntaxError, ValueError, EOFError, struct.error, zlib.error)
_Answer = TypeVar("_Answer")
_Use = Callable[[ImageFile.ImageFile, bytes], _Answer]


def picture_faults(
    inputs: Inputs, folder: Path, name: str, window: Size, focus: str | None
) -> list[Finding]:
    """With a `focus` of None, the picture is shown whole within the window."""
    try:
        pixels = inputs.cached(
            ("pixels", folder, name), partial(_opened, _checked_size, inputs, folder, name)
        )
    except Unusable as fault:
        return [fault.finding]
    if focus is None:
        return _blur(name, pixels, _within(pixels, window))
    return _blur(name, pixels, window) or ([] if focus else _loss(name, pixels, window))


def fitted_picture(
    inputs: Inputs, folder: Path, name: str, window: Size, focus: str | None
) -> tuple[bytes, Size]:
    return _opened(partial(_fitted, window=window, focus=focus), inputs, folder, name)


def _blur(name: str, pixels: Size, window: Size) -> list[Finding]:
    if (dpi := _dpi(pixels, window)) >= _LEAST_DPI:
        return []
    width, height = (math.ceil(side / INCH * _LEAST_DPI) for side in window)
    message = phrase(
        "{name} prints at {dpi} dpi, which is under {least}",
        name=quoted(name),
        dpi=int(dpi),
        least=_LEAST_DPI,
    )
    hint = phrase(
        "It will look blurred. Use a picture of at least {width} × {height} pixels.",
        width=width,
        height=height,
    )
    return [warning("art-low-resolution", message, hint=hint)]


def _loss(name: str, pixels: Size, window: Size) -> list[Finding]:
    kept = crop_box(pixels, window, CENTER)
    lost = 1 - math.prod(kept.size) / math.prod(pixels)
    if lost <= _MUCH_LOST:
        return []
    first, second = ("top", "bottom") if kept.y > kept.x else ("left", "right")
    message = phrase(
        "{lost:.0%} of {name} is cropped off, at {sides}",
        lost=lost,
        name=quoted(name),
        sides=phrase("the top and the bottom")
        if first == "top"
        else phrase("the left and the right"),
    )
    hint = phrase(
        'Choose what stays with "focus": {first}, {second}, center, or a point such as "30% 20%". '
        "A picture of {width:.0f} × {height:.0f} pixels would fit whole.",
        first=first,
        second=second,
        width=kept.width,
        height=kept.height,
    )
    return [note("art-cropped", message, hint=hint)]


def _within(pixels: Size, room: Size) -> Size:
    scale = min(room.width / pixels.width, room.height / pixels.height)
    return Size(pixels.width * scale, pixels.height * scale)


def _opened(use: _Use[_Answer], inputs: Inputs, folder: Path, name: str) -> _Answer:
    path = inputs.file_within(folder, name)
    try:
        data = inputs.read(path, PICTURE_BYTES)
        if len(data) > PICTURE_BYTES:
            raise _too_large(
                phrase(
                    "{name} is larger than {most} MB",
                    name=quoted(name),
                    most=PICTURE_BYTES // 10**6,
                )
            )
    except OSError as fault:
        message = phrase(
            "{name} cannot be opened: {cause}",
            name=quoted(name),
            cause=(fault.strerror or "unknown cause").lower(),
        )
        raise Unusable(error("cannot-open", message)) from None
    reader = next((read for mark, read in _READERS.items() if re.match(mark, data)), None)
    if reader is None:
        raise _not_a_picture(phrase("{name} is not a PNG, JPEG or WebP picture", name=quoted(name)))
    try:
        with warnings.catch_warnings(action="ignore"), reader(BytesIO(data)) as image:
            _require_room(image, name)
            return use(image, data)
    except _DAMAGE:
        raise _not_a_picture(
            phrase("the picture {name} is damaged or incomplete", name=quoted(name))
        ) from None
    except Image.DecompressionBombError:  # Pillow refuses the largest WebP before we see its size.
        message = phrase(
            "{name} is over the limit of {most} megapixels for such a picture",
            name=quoted(name),
            most=limits.WEBP_PIXELS // 10**6,
        )
        raise _too_large(message) from None
    except MemoryError:
        raise _too_large(
            phrase("there is not enough memory to open {name}", name=quoted(name))
        ) from None


def _most_pixels(image: Image.Image) -> int:
    """What can be decoded and scaled down in about 1 GB."""
    if image.format == "WEBP":  # Its decoder holds four copies of the whole.
        return limits.WEBP_PIXELS
    if image.format == "JPEG":  # It shrinks as it is decoded, unless it comes in several passes.
        is_held_whole = bool(image.info.get("progressive"))
    else:  # Any other mode is copied whole before it can be scaled.
        is_held_whole = image.mode not in ("1", "L", "RGB") or "transparency" in image.info
    return limits.COSTLY_PICTURE_PIXELS if is_held_whole else limits.PICTURE_PIXELS


def _require_room(image: Image.Image, name: str) -> None:
    most, (width, height) = _most_pixels(image), image.size
    if width * height > most or max(width, height) > limits.PICTURE_SIDE:
        message = phrase(
            "{name} is {width:,} × {height:,} pixels, over the limit of {most} megapixels for "
            "such a picture, or of {side:,} on a side",
            name=quoted(name),
            width=width,
            height=height,
            most=most // 10**6,
            side=limits.PICTURE_SIDE,
        )
        raise _too_large(message)


def _checked_size(image: ImageFile.ImageFile, data: bytes) -> Size:
    """In pixels, when upright. A PNG or a JPEG is checked without being held whole."""
    size = _upright(Size(*image.size), _orientation(image, data))
    if image.format == "PNG":
        require_all_pixels(data, *image.size)
    else:
        image.draft("L", (1, 1))
        image.load()
    return size


def _upright(size: Size, orientation: int) -> Size:
    return size.turned() if orientation in _SIDEWAYS else size


def _dpi(pixels: Size, window: Size) -> float:
    return min(pixels.width / window.width, pixels.height / window.height) * INCH


def _fitted(
    image: ImageFile.ImageFile, data: bytes, window: Size, focus: str | None
) -> tuple[bytes, Size]:
    orientation = _orientation(image, data)
    if focus is None:
        window = _within(_upright(Size(*image.size), orientation), window)
    # Turning comes last, when the picture is small.
    stored = _upright(window, orientation)
    dpi = min(_dpi(Size(*image.size), stored), _MOST_DPI)
    width, height = (max(1, round(side / INCH * dpi)) for side in stored)
    is_photo = image.format == "JPEG"
    image.draft(None, (width, height))
    point = _as_stored(focus_point(focus or "") or CENTER, orientation)
    crop = crop_box(Size(*image.size), stored, point)
    edges = (crop.x, crop.y, min(image.width, crop.right), min(image.height, crop.bottom))
    small = _smoothable(image).resize((width, height), Image.Resampling.LANCZOS, edges, 3)  # pyright: ignore[reportUnknownMemberType]
    if orientation in _UPRIGHTING:
        small = small.transpose(_UPRIGHTING[orientation])
    # Drawn on fresh paper, it loses all of its metadata.
    colors = small.convert("RGBA")
    stays_clear = focus is None and small.has_transparency_data
    paper = Image.new("RGBA" if stays_clear else "RGB", small.size, "white")
    paper.paste(colors, mask=None if stays_clear else colors)
    encoded = BytesIO()
    paper.save(encoded, "JPEG" if is_photo else "PNG", quality=92, compress_level=3)
    return encoded.getvalue(), window


def _as_stored(upright: Point, orientation: int) -> Point:
    """Where a point of the upright picture lies in the file, as shares of its sides."""
    x, y = upright[::-1] if orientation in _SIDEWAYS else upright
    return 1 - x if orientation in (2, 3, 7, 8) else x, 1 - y if orientation in (3, 4, 6, 7) else y


def _orientation(image: Image.Image, data: bytes) -> int:
    if image.format == "PNG" and (exif := exif_of(data)):
        image.info["exif"] = exif
    try:
        # A PNG's own getexif would decode the picture.
        tag = Image.Image.getexif(image).get(ExifTags.Base.Orientation)
    except _DAMAGE:
        return 1
    return tag if isinstance(tag, int) else 1


def _smoothable(image: Image.Image) -> Image.Image:
    """In a mode that can be resampled: not a palette, single bits or 16-bit greys."""
    if image.mode.startswith("I"):
        return image.point(lambda grey: grey / 257).convert("L")  # pyright: ignore[reportUnknownMemberType, reportUnknownLambdaType]
    if "transparency" in image.info:
        return image.convert("RGBA")
    return image.convert("L" if image.mode == "1" else "RGB") if image.mode in ("1", "P") else image


def _too_large(message: str) -> Unusable:
    hint = phrase("Save a smaller copy. About 1,300 pixels across is all that a card can show.")
    return Unusable(error("picture-too-large", message, hint=hint))


def _not_a_picture(message: str) -> Unusable:
    return Unusable(error("not-a-picture", message, hint=phrase("Save it again as PNG or JPEG.")))
