"""The one thing in a PNG that Pillow finds only by decoding all of its pixels."""

from io import SEEK_CUR, BytesIO

from PIL.PngImagePlugin import ChunkStream

_SIGNATURE_BYTES = 8
_CHECKSUM_BYTES = 4


def exif_of(data: bytes) -> bytes | None:
    """It may follow the pixels."""
    file = BytesIO(data)
    file.seek(_SIGNATURE_BYTES)
    chunks = ChunkStream(file)
    while (chunk := chunks.read())[0] != b"IEND":
        name, _, length = chunk
        if name == b"eXIf":
            return file.read(length)
        file.seek(length + _CHECKSUM_BYTES, SEEK_CUR)
    return None
