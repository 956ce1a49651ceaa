"""Walls, floors and the sky."""

import numpy as np

from canvas import Canvas, Mask, relief
from palette import AMBER, BLUE, CLAY, FIRE, LEAF, SKY, STONE, TEAL, WOOD, Field


def blocks(c: Canvas, width: int, height: int) -> Field:
    """The light on courses of bevelled blocks, around 0."""
    row = c.y // height
    x = (c.x + row % 2 * width // 2) % c.width
    tone = c.random.normal(size=c.pixels.shape)[row, x // width]
    joint = (x % width == 0) | (c.y % height == 0)
    grain = 0.016 * c.noise(40) + 0.012 * c.noise(3)
    return 0.035 * tone + grain + 0.05 * relief(~joint) - 0.17 * joint


def mosaic(c: Canvas, where: Mask, size: int = 16) -> None:
    """Glazed eight-pointed stars."""
    u, v = abs(c.x % size - (size - 1) / 2), abs(c.y % size - (size - 1) / 2)
    star = np.minimum(np.maximum(u, v), (u + v) / 1.42) / size
    glaze = 0.05 * c.noise(6)
    c.paint(BLUE, 0.6 + glaze, where)
    c.paint(STONE, 0.9 + glaze, where & (star < 0.37))
    c.paint(TEAL, 0.55 + glaze, where & (star < 0.28))
    c.paint(AMBER, 0.9, where & (star < 0.1))


def moulding(c: Canvas, top: int, height: int) -> None:
    """A rounded course of stone, and the shadow under it."""
    c.paint(
        STONE, 0.95 - 0.3 * (c.y - top) / height + 0.015 * c.noise(4), c.rows(top, top + height)
    )
    c.paint(STONE, 0.36, c.rows(top + height, top + height + 1))


def arch_distance(c: Canvas, half_width: float, spring: int) -> Field:
    """How far each pixel lies outside a pointed arch that springs from row `spring`."""
    offset = half_width / 4
    return np.hypot(abs(c.across) + offset, np.maximum(spring - c.y, 0)) - half_width - offset


def voussoirs(c: Canvas, half_width: float, spring: int, depth: int) -> None:
    """An arch's ring of wedges, red and white by turns."""
    outside = arch_distance(c, half_width, spring)
    ring = (outside < depth) & (c.y <= spring)
    wedge = np.floor(np.arctan2(abs(c.across), spring - c.y) / np.pi * 17 + 0.5)
    light = 0.02 * c.noise(4) + 0.08 * relief(ring & (outside > 0))
    c.paint(STONE, 0.42, (outside < depth + 1.5) & (c.y <= spring))
    c.paint(STONE, 0.88 + light, ring)
    c.paint(CLAY, 0.66 + light, ring & (wedge % 2 == 0))


def ashlar(width: int = 128, height: int = 128) -> Canvas:
    c = Canvas(width, height, seed=1)
    c.paint(STONE, 0.74 + blocks(c, 32, 16))
    return c


def cloister_wall(width: int = 128) -> Canvas:
    c = ashlar(width, 256)
    mosaic(c, c.rows(16, 48), 32)
    moulding(c, 0, 8)
    c.paint(STONE, np.where(c.x % 8 < 5, 0.84, 0.4), c.rows(9, 15))
    moulding(c, 48, 4)
    return c


def panelled_wall() -> Canvas:
    c = cloister_wall()
    mosaic(c, c.rows(192, 256))
    moulding(c, 187, 4)
    return c


def arch() -> Canvas:
    c = cloister_wall()
    voussoirs(c, 60, 140, 17)
    c.erase((arch_distance(c, 60, 140) < 0) | (c.y > 140))
    return c


def pier() -> Canvas:
    c = cloister_wall(32)
    flutes = 0.76 + 0.09 * np.cos(c.x * np.pi / 4) + 0.02 * c.noise(8)
    c.paint(STONE, flutes, c.rows(140, 256))
    mosaic(c, c.rows(144, 160))
    for top, height in ((138, 5), (160, 4), (232, 5), (240, 15)):
        moulding(c, top, height)
    return c


def tower() -> Canvas:
    c = ashlar(128, 512)
    c.paint(CLAY, 0.68 + blocks(c, 16, 8), (abs(c.across) < 48) & c.rows(60, 300))
    for spring, half_width, sill in ((110, 22, 170), (240, 9, 276)):
        outside = arch_distance(c, half_width, spring)
        c.paint(STONE, 0.86 - 0.03 * outside, (outside < 7) & (c.y < sill + 5))
        bars = (abs(c.across) < 1) | (c.y % 16 == 0)
        c.paint(FIRE, 0.75 + (c.y - sill) / 150, (outside < 0) & (c.y < sill))
        c.paint(WOOD, 0.3, (outside < 0) & (c.y < sill) & bars)
    mosaic(c, c.rows(16, 48), 32)
    for top, height in ((0, 14), (48, 6), (190, 7), (300, 7)):
        moulding(c, top, height)
    return c


def brick() -> Canvas:
    c = Canvas(64, 128, seed=8)
    c.paint(CLAY, 0.68 + blocks(c, 16, 8))
    return c


def hedge() -> Canvas:
    c = Canvas(64, 128, seed=9)
    c.paint(LEAF, 0.5 + 0.05 * c.noise(24) + 0.12 * relief(c.noise(5)))
    return c


def kerb() -> Canvas:
    c = Canvas(64, 64, seed=2)
    mosaic(c, c.rows(0, 64))
    return c


def paving() -> Canvas:
    c = Canvas(128, 128, seed=3)
    u, v = abs(c.x % 32 - 15.5), abs(c.y % 32 - 15.5)
    slab = (np.maximum(u, v) < 15) & (u + v < 24)
    tone = c.random.normal(size=(4, 4))[c.y // 32, c.x // 32]
    c.paint(STONE, 0.52)
    c.paint(STONE, 0.72 + 0.03 * tone + 0.018 * c.noise(20) + 0.03 * relief(slab), slab)
    c.paint(CLAY, 0.64 + 0.04 * c.noise(8), u + v > 25)
    return c


def grass() -> Canvas:
    c = Canvas(64, 64, seed=4)
    c.paint(LEAF, 0.68 + 0.05 * c.noise(20) + 0.07 * c.noise(2))
    return c


def roof() -> Canvas:
    c = Canvas(64, 64, seed=5)
    c.paint(TEAL, 0.42 + 0.1 * np.sin(c.x * np.pi / 8) + 0.01 * (c.y % 16) + 0.03 * c.noise(5))
    return c


def beams() -> Canvas:
    c = Canvas(64, 64, seed=6)
    beam = c.y % 32 < 10
    c.paint(WOOD, 0.5 + 0.25 * beam + 0.15 * relief(beam) + 0.06 * c.noise(3, 10))
    return c


def gate() -> Canvas:
    c = Canvas(32, 256)
    rings = abs(np.hypot(c.x % 16 - 8, c.y % 64 - 24) - 6.5) < 1
    c.paint(WOOD, 0.12, (c.x % 16 < 2) | (c.y % 64 // 2 == 7) | (c.y % 64 // 2 == 16) | rings)
    return c


def sky() -> Canvas:
    """The horizon is the middle row. Below it the picture is mirrored, for the pool to show."""
    c = Canvas(256, 256, seed=7)
    altitude = abs(c.y - 127.5) / 128
    clear = 1.06 - 1.0 * altitude**0.9
    cloud = c.noise(26, 9) + 0.25 * c.noise(5, 6)
    cloud = np.where(c.y < 128, cloud, cloud[::-1])
    cover = np.clip(cloud - 0.45, 0, 1) * np.clip(2.2 - 2.4 * altitude, 0, 1)
    c.paint(SKY, clear + 0.2 * cover)
    return c
