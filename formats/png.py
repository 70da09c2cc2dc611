"""What Pillow learns of a PNG only by holding all of its pixels, which may take a gigabyte."""

import zlib
from collections.abc import Iterator
from io import BytesIO

from PIL.PngImagePlugin import ChunkStream

_SIGNATURE_BYTES = 8
_CHANNELS = {0: 1, 2: 3, 3: 1, 4: 2, 6: 4}
_SLICE = 4096
"""Deflate packs about a thousand to one at best, so a slice unpacks to 4 MB at most."""


def require_all_pixels(data: bytes, width: int, height: int) -> None:
    """Raises ValueError if some are missing. Pillow's `verify` reads only the checksums."""
    depth, color = next(_bodies(data, b"IHDR"))[8:10]
    # Each row starts with one byte of its own. Interlacing only adds to this.
    missing = height * (1 + (width * depth * _CHANNELS[color] + 7) // 8)
    stream = zlib.decompressobj()
    for body in _bodies(data, b"IDAT"):
        for start in range(0, len(body), _SLICE):
            missing -= len(stream.decompress(body[start : start + _SLICE]))
            if missing <= 0:
                return
    raise ValueError("too few pixels")


def exif_of(data: bytes) -> bytes | None:
    """It may follow the pixels."""
    return next(_bodies(data, b"eXIf"), None)


def _bodies(data: bytes, wanted: bytes) -> Iterator[bytes]:
    file = BytesIO(data)
    file.seek(_SIGNATURE_BYTES)
    chunks = ChunkStream(file)
    while (chunk := chunks.read())[0] != b"IEND":
        name, _, length = chunk
        body = file.read(length)
        chunks.crc(name, body)
        if name == wanted:
            yield body
