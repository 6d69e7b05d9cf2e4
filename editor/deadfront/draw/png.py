"""A PNG encoder for flat art. Qt's tries five filters on each row, on one thread; flat colour needs none."""

import os
import struct
import zlib
from concurrent.futures import ThreadPoolExecutor

from PySide6.QtGui import QImage

_BAND_ROWS = 128
_LEVEL = 2
_ZLIB_HEADER, _LAST_BLOCK = b"\x78\x01", b"\x03\x00"


def encode_png(image: QImage) -> bytes:
    """Bands of rows are compressed side by side, and their streams joined into one."""
    width, height = image.width(), image.height()

    def band(top: int) -> tuple[bytes, bytes]:
        part = image.copy(0, top, width, min(_BAND_ROWS, height - top)).convertToFormat(
            QImage.Format.Format_RGB888
        )
        pixels = memoryview(part.constBits())
        rows = (pixels[start : start + 3 * width] for start in range(0, len(pixels), part.bytesPerLine()))
        raw = b"\0".join([b"", *rows])  # each row starts with its filter: none
        packer = zlib.compressobj(_LEVEL, wbits=-zlib.MAX_WBITS)
        return raw, packer.compress(raw) + packer.flush(zlib.Z_SYNC_FLUSH)

    checksum, stream = zlib.adler32(b""), [_ZLIB_HEADER]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for raw, packed in pool.map(band, range(0, height, _BAND_ROWS)):
            checksum = zlib.adler32(raw, checksum)
            stream.append(packed)
    stream += [_LAST_BLOCK, struct.pack(">I", checksum)]
    header = struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)  # 8-bit RGB
    return (
        b"\x89PNG\r\n\x1a\n"
        + _chunk(b"IHDR", header)
        + _chunk(b"IDAT", b"".join(stream))
        + _chunk(b"IEND", b"")
    )


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
