"""Writing a palette PNG with any deflater. Pillow's own takes most of a board's time."""

import struct
import zlib
from collections.abc import Callable

from PIL import Image

Deflate = Callable[[bytes, int], bytes]
"""Takes data and a level, as `zlib.compress` does."""

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS, _PALETTED = 8, 3


def write_png(indexes: Image.Image, palette: bytes, deflate: Deflate = zlib.compress) -> bytes:
    """An image of 8-bit indexes, and its RGB palette, as a file."""
    # Each row begins with a 0, for "no filter". A wider stride ends each with one.
    rows = b"\0" + memoryview(indexes.tobytes("raw", "L", indexes.width + 1))[:-1]
    header = struct.pack(">IIBB3x", *indexes.size, _BITS, _PALETTED)
    chunks = (b"IHDR" + header, b"PLTE" + palette, b"IDAT" + deflate(rows, 1), b"IEND")
    return _SIGNATURE + b"".join(map(_framed, chunks))


def _framed(chunk: bytes) -> bytes:
    return (len(chunk) - 4).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4)
