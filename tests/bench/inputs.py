"""Seeded inputs for the benchmark. Each takes a scale: 100 is usual, and sizes grow with it."""

import random
import shutil
import struct
from pathlib import Path

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"
CLOISTER = EXAMPLES / "cloister"


def write_all(folder: Path, scale: int) -> None:
    rng = random.Random(scale)
    for write in (files, art, maps, packs, voxels, scripts, weapons):
        (folder / write.__name__).mkdir(parents=True)
        write(folder / write.__name__, scale, rng)


def files(folder: Path, scale: int, rng: random.Random) -> None:
    """4 files and half a megabyte for each unit."""
    for number in range(4 * scale):
        (folder / f"F{number}.BIN").write_bytes(rng.randbytes(rng.randrange(250_000)))


def column(height: int, rng: random.Random) -> bytes:
    """Texels from one ramp of a palette, which compress about as real art does."""
    ramp = rng.randrange(15) * 16
    return rng.randbytes(height).translate(bytes(ramp + value % 8 for value in range(256)))


def art(folder: Path, scale: int, rng: random.Random) -> None:
    """4 tiles for each unit."""
    count = 4 * scale
    header = struct.pack(f"<4i{2 * count}h", 1, count, 0, count - 1, *[64] * 2 * count)
    pixels = b"".join(column(64 * 64, rng) for _ in range(count))
    (folder / "TILES000.ART").write_bytes(header + bytes(4 * count) + pixels)
    shutil.copy(CLOISTER / "PALETTE.DAT", folder)


def maps(folder: Path, scale: int, _: random.Random) -> None:
    """A copy of the example level for each unit."""
    for number in range(scale):
        shutil.copy(CLOISTER / "CLOISTER.MAP", folder / f"M{number}.MAP")


def wad(lumps: list[tuple[str, bytes]]) -> bytes:
    directory, offset = b"", 12
    for name, contents in lumps:
        directory += struct.pack("<2i8s", offset, len(contents), name.encode())
        offset += len(contents)
    contents = b"".join(contents for _, contents in lumps)
    return struct.pack("<4s2i", b"PWAD", len(lumps), offset) + contents + directory


def patch(rng: random.Random) -> bytes:
    width, height = 64, 128
    starts = [8 + 4 * width + x * (height + 5) for x in range(width)]
    texels = column(width * height, rng)
    posts = (
        bytes([0, height, 0]) + texels[x * height : (x + 1) * height] + b"\0\xff"
        for x in range(width)
    )
    return struct.pack(f"<4h{width}i", width, height, 0, 0, *starts) + b"".join(posts)


def packs(folder: Path, scale: int, rng: random.Random) -> None:
    """Two packs of 4 textures for each unit, whose patches all share their names."""
    count = 4 * scale
    patches = [f"P{number}" for number in range(count)]
    pnames = struct.pack("<i" + "8s" * count, count, *(name.encode() for name in patches))
    starts = struct.pack(f"<{1 + count}i", count, *(4 + 4 * count + 32 * n for n in range(count)))
    for pack in "AB":
        records = b"".join(
            struct.pack("<8s4x2h4x6h", f"{pack}{n}".encode(), 64, 128, 1, 0, 0, n, 1, 0)
            for n in range(count)
        )
        lists = [("PNAMES", pnames), ("TEXTURE2", starts + records)]
        (folder / f"{pack}.wad").write_bytes(wad(lists + [(name, patch(rng)) for name in patches]))


def voxels(folder: Path, scale: int, rng: random.Random) -> None:
    """A ball 32 voxels across for each unit, as SLAB6 VOX."""
    side = range(-16, 16)
    inside = [x * x + y * y + z * z < 250 for x in side for y in side for z in side]
    palette = (CLOISTER / "PALETTE.DAT").read_bytes()[:768]
    cells = bytes(rng.randrange(240) if solid else 255 for solid in inside)
    for number in range(scale):
        model = struct.pack("<3i", 32, 32, 32) + cells + palette
        (folder / f"{number}_ball.vox").write_bytes(model)


def scripts(folder: Path, scale: int, _: random.Random) -> None:
    """About 250 lines of EDuke32 CON for each unit."""
    lines = ["gamevar HITS 0 2"]
    for actor in range(4 * scale):
        lines += [f"define FOE{actor} {100 + actor}", f"action WALK{actor} 0 4 5 1 12"]
        lines.append(f"useractor 1 FOE{actor} 100 WALK{actor}")
        for step in range(12):
            lines += [f"  ifvarg HITS {step}", "  {", f"    addvar HITS {step} // Hurt again."]
            lines += [f"    ifrnd 16 spawn FOE{actor}", "  }"]
        lines.append("enda")
    (folder / "GAME.CON").write_text("\n".join(lines) + "\n")


def weapons(folder: Path, scale: int, _: random.Random) -> None:
    """A pistol, and 10 further DED states for each unit."""

    def state(name: str, successor: str, action: str = "NULL") -> str:
        return (
            f'State {{ ID = "{name}" Sprite = "PISG" Tics = 4 '
            f'Action = "{action}" Next state = "{successor}" }}'
        )

    count = 10 * scale
    lines = ['Sprite { ID = "PISG" }', state("NULL", "NULL")]
    lines += [state("READY", "READY", "A_WeaponReady"), state("FIRE", "READY", "A_FirePistol")]
    lines += [state("UP", "UP", "A_Raise"), state("DOWN", "DOWN", "A_Lower")]
    lines += [state(f"S{number}", f"S{(number + 1) % count}") for number in range(count)]
    pistol = 'Type = "clip" Up = "UP" Down = "DOWN" Ready = "READY" Atk = "FIRE"'
    lines.append(f"Values {{ Weapon Info {{ 1 {{ {pistol} }} }} }}")
    (folder / "weapons.ded").write_text("\n".join(lines) + "\n")
