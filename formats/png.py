"""Checks that a PNG is whole without holding its pixels, which Pillow's `verify` cannot tell."""

import struct
import zlib
from collections.abc import Iterator

_SIGNATURE_BYTES = 8
_CHANNELS = {0: 1, 2: 3, 3: 1, 4: 2, 6: 4}
_SLICE = 4096
"""Deflate packs about a thousand to one at best, so a slice unpacks to 4 MB at most."""


def require_all_pixels(data: bytes) -> None:
    """Raises ValueError, struct.error or zlib.error if some are missing or damaged."""
    width, height, depth, color = struct.unpack_from(">IIBB", data, _SIGNATURE_BYTES + 8)
    # Each row starts with one byte of its own. Interlacing only adds to this.
    missing = height * (1 + (width * depth * _CHANNELS.get(color, 1) + 7) // 8)
    stream = zlib.decompressobj()
    for name, body, checksum in _chunks(data):
        if name != b"IDAT":
            continue
        if zlib.crc32(body, zlib.crc32(name)) != checksum:
            raise ValueError("wrong checksum")
        for start in range(0, len(body), _SLICE):
            missing -= len(stream.decompress(body[start : start + _SLICE]))
            if missing <= 0:
                return
    raise ValueError("too few pixels")


def exif_of(data: bytes) -> bytes | None:
    """It may follow the pixels, where Pillow finds it only by decoding them."""
    return next((bytes(body) for name, body, _ in _chunks(data) if name == b"eXIf"), None)


def _chunks(data: bytes) -> Iterator[tuple[bytes, memoryview, int]]:
    start, name = _SIGNATURE_BYTES, b""
    while name != b"IEND" and start + 12 <= len(data):
        length, name = struct.unpack_from(">I4s", data, start)
        end = start + 8 + length
        yield name, memoryview(data)[start + 8 : end], int.from_bytes(data[end : end + 4])
        start = end + 4
