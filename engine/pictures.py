"""Opens a user's picture: upright, cropped to its window, and no larger than print needs."""

import math
import struct
import warnings
import zlib
from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from typing import TypeVar

from PIL import ExifTags, Image, ImageFile, JpegImagePlugin, PngImagePlugin

from ..render import Box, Size
from ..render.geometry import INCH
from ..rules import Finding, error, quoted, warning
from ..schemas import limits
from ..schemas.formats.png import exif_of, require_all_pixels
from .inputs import Inputs, Unusable

_LEAST_DPI = 150
_PICTURE_BYTES = 50_000_000
_MOST_DPI = 600
# Pillow's own opener has a lower pixel limit than ours, which can only be changed for everyone.
_READERS = {b"\x89PNG": PngImagePlugin.PngImageFile, b"\xff\xd8\xff": JpegImagePlugin.JpegImageFile}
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
_Use = Callable[[ImageFile.ImageFile, bytes, Size], _Answer]


def picture_fault(inputs: Inputs, folder: Path, name: str, window: Size) -> Finding | None:
    """The picture is checked, but never held whole."""
    try:
        dpi = _opened(_checked_dpi, inputs, folder, name, window)
    except Unusable as fault:
        return fault.finding
    if dpi >= _LEAST_DPI:
        return None
    width, height = (math.ceil(side / INCH * _LEAST_DPI) for side in window)
    message = f"{quoted(name)} prints at {int(dpi)} dpi, which is under {_LEAST_DPI}"
    hint = f"It will look blurred. Use a picture of at least {width} × {height} pixels."
    return warning("art-low-resolution", message, hint=hint)


def fitted_picture(inputs: Inputs, folder: Path, name: str, window: Size) -> bytes:
    return _opened(_fitted, inputs, folder, name, window)


def _opened(use: _Use[_Answer], inputs: Inputs, folder: Path, name: str, window: Size) -> _Answer:
    path = inputs.file_within(folder, name)
    try:
        if path.stat().st_size > _PICTURE_BYTES:
            raise _too_large(f"{quoted(name)} is larger than {_PICTURE_BYTES // 10**6} MB")
        data = inputs.read(path, _PICTURE_BYTES)
    except OSError as fault:
        message = f"{quoted(name)} cannot be opened: {(fault.strerror or 'unknown cause').lower()}"
        raise Unusable(error("cannot-open", message)) from None
    reader = next((read for mark, read in _READERS.items() if data.startswith(mark)), None)
    if reader is None:
        raise _not_a_picture(f"{quoted(name)} is not a PNG or JPEG picture")
    try:
        with warnings.catch_warnings(action="ignore"), reader(BytesIO(data)) as image:
            if image.width * image.height > limits.PICTURE_PIXELS:
                raise _too_large(
                    f"{quoted(name)} is {image.width:,} × {image.height:,} pixels, over the limit "
                    f"of {limits.PICTURE_PIXELS // 10**6} megapixels"
                )
            return use(image, data, window)
    except _DAMAGE:
        raise _not_a_picture(f"the picture {quoted(name)} is damaged or incomplete") from None
    except MemoryError:
        raise _too_large(f"there is not enough memory to open {quoted(name)}") from None


def _checked_dpi(image: ImageFile.ImageFile, data: bytes, window: Size) -> float:
    dpi = _dpi(image, window.turned() if _orientation(image, data) in _SIDEWAYS else window)
    if image.format == "PNG":
        require_all_pixels(data)
    else:
        image.draft("L", (1, 1))
        image.load()
    return dpi


def _dpi(image: Image.Image, window: Size) -> float:
    return min(image.width / window.width, image.height / window.height) * INCH


def _fitted(image: ImageFile.ImageFile, data: bytes, window: Size) -> bytes:
    orientation = _orientation(image, data)
    # Turning comes last, when the picture is small.
    window = window.turned() if orientation in _SIDEWAYS else window
    dpi = _dpi(image, window)
    width, height = (max(1, round(side / INCH * min(dpi, _MOST_DPI))) for side in window)
    is_photo = image.format == "JPEG"
    image.draft(None, (width, height))
    scale = _dpi(image, window) / INCH
    crop = Box.around(
        (image.width / 2, image.height / 2), window.width * scale, window.height * scale
    )
    edges = (
        max(0, crop.x),
        max(0, crop.y),
        min(image.width, crop.right),
        min(image.height, crop.bottom),
    )
    small = _smoothable(image).resize((width, height), Image.Resampling.LANCZOS, edges, 3)  # pyright: ignore[reportUnknownMemberType]
    if orientation in _UPRIGHTING:
        small = small.transpose(_UPRIGHTING[orientation])
    # Drawn on fresh white paper, it loses its transparency and all of its metadata.
    paper, colors = Image.new("RGB", small.size, "white"), small.convert("RGBA")
    paper.paste(colors, mask=colors)
    encoded = BytesIO()
    paper.save(encoded, "JPEG" if is_photo else "PNG", quality=92, compress_level=3)
    return encoded.getvalue()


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
    hint = "Save a smaller copy. About 1,300 pixels across is all that a card can show."
    return Unusable(error("picture-too-large", message, hint=hint))


def _not_a_picture(message: str) -> Unusable:
    return Unusable(error("not-a-picture", message, hint="Save it again as PNG or JPEG."))
