"""Turns outlines into a Build map: joins the walls that meet, aligns textures and lights them.

Lengths and heights are in Build's x and y units, with heights upward. A texel is 8 units.
"""

import math
import struct
from dataclasses import dataclass, field

from tiles import PICTURES, Tile

Point = tuple[int, int]
Edge = tuple[Point, Point]

TEXEL = 8
Z_PER_UNIT = -16
EAST, SOUTH, WEST, NORTH = 0, 512, 1024, 1536
SUN = (-0.75, 0.66)
PIER_WIDTH = 256
SLOW_FADE = 244  # A sector's visibility.

PARALLAX, SLOPED, DOUBLE_SCALE, RELATIVE = 1, 2, 8, 64  # Of a floor or ceiling.
BLOCKING, ALIGN_TO_OWN_CEILING, MASKED = 1, 4, 16  # Of a wall.
ON_WALL, ON_FLOOR = 16, 32  # Of a sprite.
REFLECTION = 2 | 512 | 8  # Faint and upside down.


@dataclass(frozen=True)
class Plane:
    height: int
    tile: Tile
    shade: int = 0
    rise: float = 0  # For each unit away from the sector's first wall.

    def stat(self) -> int:
        slope = SLOPED | RELATIVE if self.rise else 0
        return slope | (PARALLAX if self.tile == Tile.SKY else DOUBLE_SCALE)

    def pack(self, pal: int) -> bytes:
        return struct.pack("<hhbBxx", self.tile, round(-4096 * self.rise), self.shade, pal)


@dataclass
class Sector:
    outline: list[Point]  # Clockwise, with y downward.
    floor: Plane
    ceiling: Plane
    walls: Tile = Tile.ASHLAR
    face: Tile | None = None  # What neighbours see of its steps, if not their own walls.
    mask: Tile | None = None  # Hangs in the openings to its neighbours.
    pal: int = 0
    holes: list[list[Point]] = field(default_factory=list)

    def holds(self, point: Point) -> bool:
        x, y = point
        sides = [side for loop in [self.outline, *self.holes] for side in edges(loop)]
        spanning = [(a, b) for a, b in sides if (a[1] > y) != (b[1] > y)]
        return (
            sum(x < a[0] + (y - a[1]) * (b[0] - a[0]) / (b[1] - a[1]) for a, b in spanning) % 2 == 1
        )


@dataclass(frozen=True)
class Sprite:
    tile: Tile
    place: Point
    height: int | None = None  # Of its foot; by default it stands on the floor.
    texel: int = TEXEL
    shade: int = 0
    cstat: int = 0
    facing: int = SOUTH


def box(left: int, top: int, right: int, bottom: int) -> list[Point]:
    left, right = sorted((left, right))
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def edges(loop: list[Point]) -> list[Edge]:
    return list(zip(loop, loop[1:] + loop[:1]))


def split(loop: list[Point], corners: set[Point]) -> list[Edge]:
    """The loop's edges, cut wherever another sector has a corner on them."""
    points = []
    for a, b in edges(loop):
        between = [p for p in corners if math.dist(a, p) + math.dist(p, b) - math.dist(a, b) < 1e-6]
        points += sorted(between, key=lambda p: math.dist(a, p))[:-1]
    return edges(points)


def wall_look(edge: Edge, own: Sector, other: Sector | None) -> bytes:
    (x0, y0), (x1, y1) = edge
    length = math.dist(*edge)
    dx, dy = (x1 - x0) / length, (y1 - y0) / length
    tile = (other.face if other else None) or own.walls
    if not other and length == PIER_WIDTH:
        tile = Tile.PIER
    mask = (own.mask or other.mask) if other else None
    cstat = (ALIGN_TO_OWN_CEILING if other else 0) | (MASKED if mask else 0)

    sunlight = max(0.0, -dy * SUN[0] + dx * SUN[1])
    outdoors = own.ceiling.tile == Tile.SKY
    shade = round(13 - 18 * sunlight) if outdoors else own.floor.shade + round(2 * abs(dx))
    picture = PICTURES[tile][0]
    fits = length == picture.width * TEXEL
    xpanning = 0 if fits else round((x0 * dx + y0 * dy) / TEXEL) % picture.width
    headroom = own.ceiling.height - (0 if outdoors else own.floor.height)
    ypanning = 0 if mask else -headroom // TEXEL * 256 // picture.height % 256
    repeats = max(1, round(length / TEXEL / 8)), 128 // TEXEL
    return struct.pack(
        "<HhhbB4Bhhh",
        cstat,
        tile,
        mask or 0,
        shade,
        own.pal,
        *repeats,
        xpanning,
        ypanning,
        0,
        0,
        -1
    )


def pack_sectors_and_walls(sectors: list[Sector]) -> bytes:
    corners = {p for s in sectors for loop in [s.outline, *s.holes] for p in loop}
    walls: list[tuple[Edge, int, int]] = []  # Each with its sector and the next wall of its loop.
    records = []
    for number, s in enumerate(sectors):
        first = len(walls)
        for loop in [s.outline] + [hole[::-1] for hole in s.holes]:
            start, cut = len(walls), split(loop, corners)
            walls += [(edge, number, start + (i + 1) % len(cut)) for i, edge in enumerate(cut)]
        heights = s.ceiling.height * Z_PER_UNIT, s.floor.height * Z_PER_UNIT
        records.append(
            struct.pack(
                "<hhiiHH", first, len(walls) - first, *heights, s.ceiling.stat(), s.floor.stat()
            )
            + s.ceiling.pack(s.pal)
            + s.floor.pack(s.pal)
            + struct.pack("<Bxhhh", SLOW_FADE, 0, 0, -1)
        )

    # Where two sectors share an edge, the first owns it and the second looks through it as a guest.
    owner = {edge: index for index, (edge, _, _) in reversed(list(enumerate(walls)))}
    records.append(struct.pack("<h", len(walls)))
    for edge, number, point2 in walls:
        nextwall = owner.get((edge[1], edge[0]), -1)
        nextsector = walls[nextwall][1] if nextwall >= 0 else -1
        look = wall_look(edge, sectors[number], sectors[nextsector] if nextwall >= 0 else None)
        records.append(struct.pack("<iihhh", *edge[0], point2, nextwall, nextsector) + look)
    return struct.pack("<h", len(sectors)) + b"".join(records)


def sector_at(sectors: list[Sector], point: Point) -> int:
    return next(number for number, sector in enumerate(sectors) if sector.holds(point))


def pack_sprite(s: Sprite, sectors: list[Sector]) -> bytes:
    number = sector_at(sectors, s.place)
    z = (sectors[number].floor.height if s.height is None else s.height) * Z_PER_UNIT
    repeats = s.texel * (4 if s.cstat & (ON_WALL | ON_FLOOR) else 5), s.texel * 4
    return struct.pack(
        "<iiiHhbxBxBBxxhxxhh10xh",
        *s.place,
        z,
        s.cstat,
        s.tile,
        s.shade,
        32,
        *repeats,
        number,
        s.facing,
        -1,
        -1
    )


def pack_map(sectors: list[Sector], sprites: list[Sprite], start: Point, facing: int) -> bytes:
    eye_height = 640
    number = sector_at(sectors, start)
    z = (sectors[number].floor.height + eye_height) * Z_PER_UNIT
    return (
        struct.pack("<iiiihh", 7, *start, z, facing, number)
        + pack_sectors_and_walls(sectors)
        + struct.pack("<h", len(sprites))
        + b"".join(pack_sprite(sprite, sectors) for sprite in sprites)
    )
