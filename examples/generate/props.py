"""Sprites."""

import numpy as np

from canvas import Canvas, relief
from palette import AMBER, BLOOM, BLUE, CLAY, FIRE, LEAF, STONE, TEAL, WOOD, Field, Ramp
from surfaces import arch_distance, blocks, mosaic, voussoirs


def dab(
    c: Canvas, ramp: Ramp, x: float, y: float, radius: float, light: float, squash: float = 1
) -> None:
    """A small ball, lit from the upper left."""
    slant = (c.x - x + (c.y - y) * squash) / radius
    c.paint(ramp, light - 0.1 * slant, c.distance(x, y, squash) < radius)


def bush(
    c: Canvas, ramp: Ramp, x: float, y: float, radius: float, leaves: int, light: float = 0.55
) -> None:
    """Leaves scattered over a ball."""
    for _ in range(leaves):
        reach, turn = np.sqrt(c.random.uniform()), c.random.uniform(0, 2 * np.pi)
        dx, dy = reach * np.cos(turn), reach * np.sin(turn)
        lit = light - 0.2 * (dx + dy) + c.random.normal(0, 0.07)
        dab(c, ramp, x + radius * dx, y + radius * dy, c.random.uniform(1.4, 2.6), lit)


def turned(c: Canvas, ramp: Ramp, profile: dict[int, float], light: float) -> None:
    """A thing from a lathe. `profile` gives its radius at some rows."""
    radius: Field = np.interp(c.y, list(profile), list(profile.values()))
    side = np.clip(c.across / radius, -1, 1)
    flare = np.clip(np.gradient(radius, axis=0), -1, 1)
    lit = light - 0.2 * side - 0.16 * side**2 + 0.13 * flare + 0.015 * c.noise(4)
    c.paint(ramp, lit, (abs(c.across) < radius) & c.rows(min(profile), max(profile) + 1))


def cypress() -> Canvas:
    c = Canvas(64, 256, seed=10)
    turned(c, WOOD, {220: 3, 255: 4}, 0.45)
    turned(c, LEAF, {20: 4, 90: 17, 150: 21, 222: 12}, 0.15)
    for y in np.sort(c.random.uniform(4, 234, 1700))[::-1]:
        side = c.random.uniform(-1, 1)
        radius = 25 * np.sin(np.pi * (y / 244) ** 1.35) ** 0.62
        lit = 0.4 - 0.24 * side + c.random.normal(0, 0.06)
        dab(c, LEAF, 32 + side * radius, y, c.random.uniform(1.4, 2.6), lit, squash=0.45)
    return c


def orange_tree() -> Canvas:
    c = Canvas(112, 176, seed=11)
    turned(c, WOOD, {70: 2, 140: 3}, 0.55)
    turned(c, CLAY, {134: 21, 139: 22, 140: 18, 150: 21, 172: 13, 175: 15}, 0.72)
    dab(c, LEAF, 56, 54, 38, 0.2)
    for x, y in ((74, 70), (40, 72), (82, 48), (66, 28), (28, 50), (44, 30), (56, 54)):
        bush(c, LEAF, x, y, 21, 170, 0.62 - (x + y - 105) / 330)
    for x, y in c.random.uniform((20, 20), (92, 86), (22, 2)):
        dab(c, AMBER, x, y, 2.9, 0.78)
    return c


def flowers() -> Canvas:
    c = Canvas(96, 48, seed=12)
    for x, y, radius in ((22, 34, 17), (74, 35, 16), (48, 28, 23)):
        bush(c, LEAF, x, y, radius, 240)
        bush(c, BLOOM, x, y - 3, radius - 3, 45, 0.75)
    return c


def creeper() -> Canvas:
    c = Canvas(128, 144, seed=13)
    for x, length in ((20, 40), (38, 85), (56, 128), (74, 70), (92, 100), (108, 36)):
        for y in range(length, 12, -8):
            radius = 4 + 12 * (1 - y / length)
            sway = x + 4 * np.sin(y / 14 + x)
            bush(c, LEAF, sway, y, radius, int(radius * 2.2), 0.48)
            bush(c, BLOOM, sway, y, radius, int(radius * 1.3), 0.68)
    return c


def lantern(frame: int) -> Canvas:
    c = Canvas(32, 96)
    c.paint(WOOD, 0.2, (abs(c.across) < 1) & (c.y < 56))
    turned(c, WOOD, {48: 1, 54: 4, 62: 13, 64: 11, 84: 8, 86: 9, 93: 1}, 0.35)
    panes = (abs(c.across) < 10 - (c.y - 64) / 7) & c.rows(65, 84) & (abs(abs(c.across) - 4) > 0.9)
    c.paint(FIRE, 1.1 - c.distance(15.5, 76 - frame, 0.7) / (15 - 2 * frame), panes)
    return c


def fountain(frame: int) -> Canvas:
    c = Canvas(128, 128, seed=14)
    profile: dict[int, float] = {
        38: 20,
        41: 20,
        50: 5,
        60: 4,
        68: 8,
        79: 5,
        80: 46,
        84: 46,
        98: 12,
        106: 8,
        118: 12,
        127: 22,
    }
    turned(c, STONE, profile, 0.8)
    jets = [(0, 36, 17, 30, 1.0), (20, 39, 12, 2, 5.0), (46, 81, 12, 2, 5.3)]
    for start, top, reach, rise, length in jets:
        for t in (np.arange(60) + frame / 3) / 60:
            y = top - rise * 4 * t * (1 - t) + (length > 1) * 9 * length * t * t
            for side in (-1, 1):
                x = 63.5 + side * (start + reach * t) + c.random.normal(0, 0.8)
                dab(c, TEAL, x, y, c.random.uniform(0.6, 1.2), c.random.uniform(0.8, 1))
    return c


def lily_pads() -> Canvas:
    c = Canvas(64, 64, seed=15)
    for x, y, radius in ((18, 18, 14), (46, 28, 11), (26, 47, 12)):
        dab(c, LEAF, x, y, radius, 0.62)
        c.erase((abs(c.y - y) < (c.x - x) / 4) & (c.distance(x, y) < radius))
    bush(c, BLOOM, 22, 20, 4, 14, 0.9)
    return c


def merlons() -> Canvas:
    c = Canvas(160, 24, seed=16)
    solid = abs(c.x % 32 - 15.5) < 4 + 4 * (c.y // 8)
    c.paint(STONE, 0.8 + 0.08 * relief(solid) + 0.02 * c.noise(6), solid)
    return c


def gable() -> Canvas:
    c = Canvas(320, 180, seed=17)
    depth = c.y - abs(c.across)
    c.paint(STONE, np.where(c.x % 8 < 5, 0.84, 0.4), (depth >= 0) & (depth < 24))
    c.paint(STONE, 1.0 - depth / 60, (depth >= 0) & (depth < 16))
    c.paint(TEAL, 0.55 + 0.1 * np.sin(c.x), (depth >= 0) & (depth < 7))
    return c


def portal() -> Canvas:
    c = Canvas(192, 224, seed=18)
    c.paint(STONE, 0.86 + blocks(c, 16, 16))
    mosaic(c, (abs(c.across) < 88) & c.rows(8, 112))
    voussoirs(c, 60, 112, 20)
    c.erase(arch_distance(c, 60, 112) < 0)
    return c


def rose_window() -> Canvas:
    c = Canvas(112, 112, seed=19)
    radius = c.distance(55.5, 55.5)
    turn = (np.arctan2(c.y - 55.5, c.across) / (2 * np.pi) * 12) % 1 - 0.5
    aside = turn * radius * np.pi / 6
    c.paint(STONE, 0.8 + 0.06 * relief(np.cos(radius * 0.8)), radius < 55)
    c.paint(BLUE, 0.25, radius < 46)
    c.paint(TEAL, 0.75, np.hypot(radius - 41, (0.5 - abs(turn)) * 21) < 3.5)
    c.paint(FIRE, 1.2 - radius / 44, np.hypot((radius - 27) / 2.4, aside) < 5.6)
    c.paint(FIRE, 1.0 - radius / 30, radius < 10)
    return c


def moon() -> Canvas:
    c = Canvas(48, 48)
    c.paint(FIRE, 1.0, (c.distance(24, 24) < 22) & (c.distance(32, 18) > 20))
    return c
