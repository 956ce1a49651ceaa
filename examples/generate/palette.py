"""The palette: ramps of one material each, and the shade, blend and pal tables made from them."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Field = NDArray[np.float64]
Indices = NDArray[np.uint8]

HOLE = 255
SHADES = 32


@dataclass(frozen=True)
class Ramp:
    """A run of palette entries from dark to light, through the given colours."""

    first: int
    length: int
    stops: str

    def entries(self) -> slice:
        return slice(self.first, self.first + self.length)

    def colours(self) -> Field:
        stops = np.array([list(bytes.fromhex(stop)) for stop in self.stops.split()], dtype=float)
        places = np.linspace(0, len(stops) - 1, self.length)
        return np.stack([np.interp(places, range(len(stops)), c) for c in stops.T], axis=1)


STONE = Ramp(0, 32, "0a0814 2a2036 58424e 92695c c8966c ecc48c fff0c4")
DUSK = Ramp(32, 24, "100c1c 2c2440 504060 786078 a48894 d4bcb4")
CLAY = Ramp(56, 24, "140a18 3c1a2a 702c30 a8482c d87440 f4ac6c")
WOOD = Ramp(80, 16, "0c080c 34201c 6c4024 b07838")
LEAF = Ramp(96, 24, "060c14 0e262c 1c4634 3c6c34 789438 c8c458")
TEAL = Ramp(120, 16, "081020 104058 1c8490 60c4b4 d0f4dc")
BLUE = Ramp(136, 16, "080a20 18205c 2c4898 6488cc")
BLOOM = Ramp(152, 16, "1c0a24 58144c a82468 ec548c ffb0c0")
AMBER = Ramp(168, 24, "1c0c10 50241c 8c4420 c8782c f0a840 ffd470")
SKY = Ramp(192, 48, "14184c 282c70 4c3c88 844c94 c45c88 f08070 fcb068 ffe09c")
FIRE = Ramp(240, 15, "a02810 e86014 ffa428 ffdc68 fffce0")  # Never shaded, as in Duke3D.

RAMPS = (STONE, DUSK, CLAY, WOOD, LEAF, TEAL, BLUE, BLOOM, AMBER, SKY, FIRE)
VGA = (np.vstack([ramp.colours() for ramp in RAMPS] + [[255, 0, 255]]) / 4).astype(np.uint8)
COLOURS = VGA << 2 | VGA >> 4

LAMPLIGHT_PAL = 1


def nearest(colours: Field, among: slice = slice(0, FIRE.first)) -> Indices:
    distances = (colours[..., None, :] - COLOURS[among]) ** 2 @ np.array([3.0, 4.0, 2.0])
    return (among.start + distances.argmin(axis=-1)).astype(np.uint8)


def remap(colours: Field, to_amber: Ramp) -> bytes:
    """A table that sends each entry to its new colour, but leaves fire and the hole alone.

    Lamplit stone keeps to one ramp, since it would look blotchy if it strayed between several.
    """
    table = nearest(colours)
    table[to_amber.entries()] = nearest(colours[to_amber.entries()], AMBER.entries())
    return table[: FIRE.first].tobytes() + bytes(range(FIRE.first, 256))


def shade(level: int) -> bytes:
    """Red fades first and blue last, so shadows take the colour of the evening sky."""
    return remap(COLOURS * (1 - level / SHADES) ** np.array([1.2, 1.2, 0.75]), AMBER)


def palette_dat() -> bytes:
    blend = [nearest(old / 3 + COLOURS * (2 / 3), slice(0, HOLE)).tobytes() for old in COLOURS]
    shades = [shade(level) for level in range(SHADES)]
    return VGA.tobytes() + SHADES.to_bytes(2, "little") + b"".join(shades + blend)


def lookup_dat() -> bytes:
    """One pal, then the palettes for under water, night vision and three screens."""
    lamplight = remap(COLOURS * np.array([1.15, 0.88, 0.55]), STONE)
    tints = [(0.5, 0.8, 1.0), (0.3, 1.0, 0.3)] + [(1.0, 1.0, 1.0)] * 3
    palettes = [(VGA * np.array(tint)).astype(np.uint8).tobytes() for tint in tints]
    return bytes([1, LAMPLIGHT_PAL]) + lamplight + b"".join(palettes)
