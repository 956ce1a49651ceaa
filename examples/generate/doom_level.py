"""A Doom map of one room, whose walls use both texture packs."""

import math
import struct
from pathlib import Path

from PIL import Image

# Clockwise, each with the texture of the wall that starts there.
CORNERS = [
    ((-192, -128), "STONE"),
    ((-192, 64), "HEDGEBED"),
    ((-192, 192), "BRICKMOS"),
    ((-128, 256), "CREEPER"),
    ((-64, 256), "ROSEWIN"),
    ((64, 256), "CREEPER"),
    ((128, 256), "BRICK"),
    ((192, 192), "HEDGE"),
    ((192, 64), "STONE"),
    ((192, -128), "STONE"),
]
NO_SIDE = 0xFFFF
BLOCKS = 1


def write_wad(lumps: list[tuple[str, bytes]]) -> bytes:
    contents = directory = b""
    for name, data in lumps:
        directory += struct.pack("<ii8s", 12 + len(contents), len(data), name.encode())
        contents += data
    return struct.pack("<4sii", b"PWAD", len(lumps), 12 + len(contents)) + contents + directory


def hall(paving: Path) -> bytes:
    """The room is convex, so its nodes are one subsector. `paving` is a paletted PNG."""
    vertices = lines = sides = segs = b""
    for start, ((x, y), texture) in enumerate(CORNERS):
        end = (start + 1) % len(CORNERS)
        end_x, end_y = CORNERS[end][0]
        angle = round(math.atan2(end_y - y, end_x - x) / math.tau * 65536) % 65536
        vertices += struct.pack("<2h", x, y)
        lines += struct.pack("<7H", start, end, BLOCKS, 0, 0, start, NO_SIDE)
        sides += struct.pack("<2h8s8s8sH", 0, 0, b"-", b"-", texture.encode(), 0)
        segs += struct.pack("<6H", start, end, angle, start, 0, 0)
    return write_wad([
        ("MAP01", b""),
        ("THINGS", struct.pack("<5h", 0, 0, 90, 1, 7)),
        ("LINEDEFS", lines),
        ("SIDEDEFS", sides),
        ("VERTEXES", vertices),
        ("SEGS", segs),
        ("SSECTORS", struct.pack("<2H", len(CORNERS), 0)),
        ("NODES", b""),
        ("SECTORS", struct.pack("<2h8s8s3h", 0, 128, b"PAVING", b"PAVING", 224, 0, 0)),
        ("REJECT", b"\0"),
        ("BLOCKMAP", b""),
        ("FF_START", b""),
        ("PAVING", Image.open(paving).crop((0, 0, 64, 64)).tobytes()),
        ("F_END", b""),
    ])
