"""Enough for ReportLab and openpyxl to be imported, and for PDFium's pixels to become a PNG."""

import struct
import zlib
from typing import Any, BinaryIO, NoReturn

_METRES_AN_INCH = 0.0254


class Image:
    def __init__(self, size: tuple[int, int], pixels: Any, layout: str, stride: int) -> None:
        """`layout` is L or BGR, and `stride` the bytes from one row to the next."""
        self._size, self._layout, self._stride = size, layout, stride
        self._pixels = memoryview(pixels).cast("B")

    def save(self, file: BinaryIO, format: str, dpi: tuple[float, float], **_: object) -> None:
        (width, height), depth = self._size, len(self._layout)
        packer, packed = zlib.compressobj(3), bytearray()
        for start in range(0, height * self._stride, self._stride):
            row = bytearray(self._pixels[start : start + width * depth])
            if self._layout == "BGR":
                row[0::3], row[2::3] = row[2::3], row[0::3]
            packed += packer.compress(b"\0" + row)
        chunks = {
            b"IHDR": struct.pack(">IIBBBBB", width, height, 8, 0 if depth == 1 else 2, 0, 0, 0),
            b"pHYs": struct.pack(">IIB", *(round(n / _METRES_AN_INCH) for n in dpi), 1),
            b"IDAT": bytes(packed) + packer.flush(),
            b"IEND": b"",
        }
        file.write(b"\x89PNG\r\n\x1a\n")
        for name, data in chunks.items():
            file.write(struct.pack(">I", len(data)) + name + data)
            file.write(struct.pack(">I", zlib.crc32(name + data)))


def frombuffer(
    mode: str, size: tuple[int, int], pixels: Any, decoder: str, layout: str, stride: int, way: int
) -> Image:
    return Image(size, pixels, layout, stride)


def open(*_: object, **__: object) -> NoReturn:
    raise OSError("this site was built without Pillow")
