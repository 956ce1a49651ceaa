"""The add-on's tile numbers. They start at 3584, where Duke3D leaves room for users' art."""

from enum import IntEnum, auto

import props
import surfaces
from canvas import Canvas


class Tile(IntEnum):
    ASHLAR = 3584
    PANELLED_WALL = auto()
    ARCH = auto()
    PIER = auto()
    TOWER = auto()
    KERB = auto()
    PAVING = auto()
    GRASS = auto()
    ROOF = auto()
    BEAMS = auto()
    GATE = auto()
    SKY = auto()
    CYPRESS = auto()
    ORANGE_TREE = auto()
    FLOWERS = auto()
    CREEPER = auto()
    LILY_PADS = auto()
    MERLONS = auto()
    GABLE = auto()
    PORTAL = auto()
    ROSE_WINDOW = auto()
    MOON = auto()
    LANTERN = 3610
    FOUNTAIN = 3613


ANIMATED = (Tile.LANTERN, Tile.FOUNTAIN)
FRAMES = 3


def paint(tile: Tile) -> list[Canvas]:
    """A tile's frames, from the function of its name."""
    painter = (vars(surfaces) | vars(props))[tile.name.lower()]
    return [painter(frame) for frame in range(FRAMES)] if tile in ANIMATED else [painter()]


PICTURES = {tile: paint(tile) for tile in Tile}
