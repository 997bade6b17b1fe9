"""Writing a palette PNG with any deflater. Pillow's own takes most of a board's time."""

import struct
import zlib
from collections.abc import Callable

from PIL import Image

Deflate = Callable[[memoryview, int], bytes]
"""Takes data and a level, as `zlib.compress` does."""

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS, _PALETTED = 8, 3


def rows_of(indexes: Image.Image) -> bytes:
    """An image of 8-bit indexes as a PNG holds it: a 0, for "no filter", before each row."""
    return b"\0" + indexes.tobytes("raw", "L", indexes.width + 1)


class Canvas:
    """An image that is already laid out for its file, so that writing it copies nothing."""

    def __init__(self, size: tuple[int, int], rows: bytes) -> None:
        self._rows = memoryview(bytearray(rows))
        self.image = Image.frombuffer("L", size, self._rows[1:], "raw", "L", size[0] + 1, 1)  # type: ignore[arg-type]

    def write_png(self, palette: bytes, deflate: Deflate) -> bytes:
        """The file, given an RGB palette."""
        header = struct.pack(">IIBB3x", *self.image.size, _BITS, _PALETTED)
        pixels = deflate(self._rows[:-1], 1)
        chunks = (b"IHDR" + header, b"PLTE" + palette, b"IDAT" + pixels, b"IEND")
        return _SIGNATURE + b"".join(map(_framed, chunks))


def _framed(chunk: bytes) -> bytes:
    return (len(chunk) - 4).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4)
