"""The level: a cloister garden at sunset, with a chapel at its north end. North is -y."""

from dataclasses import replace

from mapfile import (
    BLOCKING,
    EAST,
    NORTH,
    ON_FLOOR,
    ON_WALL,
    REFLECTION,
    WEST,
    Plane,
    Point,
    Sector,
    Sprite,
    box,
    edges,
    pack_map,
)
from palette import LAMPLIGHT_PAL
from tiles import Tile

SIDES = (-1, 1)
BAYS = range(-2304, 2560, 1280)  # The north end of each arch.
TERRACE = 256
SHADOW = 13
OPEN_AIR = Plane(2048, Tile.SKY)


def garden() -> list[Sector]:
    # The west wall's merlons throw a saw-toothed shadow.
    shadow_edge = [(-1152 + y // 128 % 2 * 128, y) for y in range(-2560, 2817, 128)]
    rim, water = box(-768, -896, 768, 1664), box(-640, -768, 640, 1536)
    west_lawn, east_lawn = (box(side * 1280, -2048, side * 2176, 2304) for side in SIDES)
    ramp = [(512, -1536), (-512, -1536), (-512, -2560), (512, -2560)]
    sunny = shadow_edge[::-1] + [ramp[2], ramp[1], ramp[0], ramp[3], (2560, -2560), (2560, 2816)]
    shady = [(-2560, 2816), (-2560, -2560)] + shadow_edge
    return [
        Sector(sunny, Plane(0, Tile.PAVING), OPEN_AIR, Tile.PANELLED_WALL, holes=[rim, east_lawn]),
        Sector(
            shady, Plane(0, Tile.PAVING, SHADOW), OPEN_AIR, Tile.PANELLED_WALL, holes=[west_lawn]
        ),
        Sector(west_lawn, Plane(32, Tile.GRASS, SHADOW), OPEN_AIR, face=Tile.ASHLAR),
        Sector(east_lawn, Plane(32, Tile.GRASS), OPEN_AIR, face=Tile.ASHLAR),
        Sector(rim, Plane(64, Tile.KERB), OPEN_AIR, face=Tile.ASHLAR, holes=[water]),
        Sector(water, Plane(0, Tile.SKY, 4), OPEN_AIR),
        Sector(ramp, Plane(0, Tile.PAVING, 2, rise=TERRACE / 1024), OPEN_AIR, face=Tile.ASHLAR),
    ]


def gallery(side: int) -> list[Sector]:
    arches = [
        Sector(
            box(side * 2560, y, side * 2816, y + 1024),
            Plane(0, Tile.PAVING, 7),
            Plane(1600, Tile.ASHLAR, 12),
            face=Tile.ARCH,
            mask=Tile.ARCH,
        )
        for y in BAYS
    ]
    walk = box(side * 2816, -2560, side * 3840, 2816)
    return arches + [
        Sector(
            walk,
            Plane(0, Tile.PAVING, 7),
            Plane(2048, Tile.BEAMS, 6),
            Tile.PANELLED_WALL,
            pal=LAMPLIGHT_PAL,
        )
    ]


def mirrored(side: int, loop: list[Point]) -> list[Point]:
    """An outline of the east half for either half. Its first wall stays first."""
    return loop if side > 0 else [(-x, y) for x, y in loop[1::-1] + loop[:1:-1]]


def terrace(side: int) -> list[Sector]:
    """Half of it, with a tower.

    A wall is only as tall as the sky before it. So the sky slopes over the porch, which gives the
    chapel its gable; it is high on an apron round the tower, and touches the ground behind it.
    """
    floor, high_sky = Plane(TERRACE, Tile.PAVING, 2), Plane(8192, Tile.SKY)
    porch = [(0, -3008), (0, -4096), (1280, -4096), (1216, -3008)]
    apron = [
        (1216, -3008),
        (1280, -4096),
        (1280, -3072),
        (2304, -3072),
        (2304, -4096),
        (2368, -3008),
    ]
    front = [(0, -2560), (0, -3008), (2368, -3008), (2304, -4096), (2560, -4096), (2560, -2560)]
    spire = [
        Sector(
            [a, b, (side * 1792, -3584)],
            Plane(4096, Tile.ROOF, 10 * (a[1] < b[1]), rise=2.5),
            high_sky,
            face=Tile.TOWER,
        )
        for a, b in edges(box(side * 1280, -4096, side * 2304, -3072))
    ]
    return spire + [
        Sector(mirrored(side, porch), floor, Plane(4352, Tile.SKY, rise=-1)),
        Sector(mirrored(side, apron), floor, high_sky),
        Sector(mirrored(side, front), floor, OPEN_AIR, Tile.PANELLED_WALL, face=Tile.KERB),
        Sector(box(side * 1280, -4352, side * 2304, -4096), floor, Plane(TERRACE, Tile.SKY)),
    ]


def chapel() -> list[Sector]:
    """The vestry overlaps the nave on the plan, and both look out of one window."""
    floor, ceiling = Plane(TERRACE, Tile.PAVING, 3), Plane(2304, Tile.BEAMS, 4)
    nave = Sector(
        box(-1024, -7168, 1024, -4352), floor, ceiling, Tile.PANELLED_WALL, pal=LAMPLIGHT_PAL
    )
    passage = [
        (1024, -5632),
        (3072, -5632),
        (3072, -7680),
        (2304, -7680),
        (2304, -7168),
        (1792, -7168),
        (1792, -8192),
        (3584, -8192),
        (3584, -5120),
        (1024, -5120),
    ]
    return [
        Sector(
            box(-512, -4352, 512, -4096),
            floor,
            Plane(1792, Tile.ASHLAR),
            mask=Tile.GATE,
            pal=LAMPLIGHT_PAL,
        ),
        nave,
        Sector(passage, replace(floor, shade=12), Plane(1280, Tile.BEAMS, 14)),
        Sector(box(-1024, -7168, 2304, -6144), replace(floor, shade=8), ceiling),
        Sector(box(-384, -7424, 384, -7168), Plane(640, Tile.KERB), Plane(1664, Tile.ASHLAR)),
        Sector(box(-1536, -7680, 1536, -7424), Plane(0, Tile.GRASS), OPEN_AIR),
        Sector(box(-1536, -9472, 1536, -7680), Plane(0, Tile.GRASS), Plane(512, Tile.SKY)),
    ]


def furnishings(side: int) -> list[Sprite]:
    shade, facing = (SHADOW, EAST) if side < 0 else (0, WEST)
    on_wall = {"shade": shade, "cstat": ON_WALL, "facing": facing}
    return [
        *(Sprite(Tile.MERLONS, (side * 2556, y + 512), 2048, **on_wall) for y in BAYS),
        *(
            Sprite(Tile.CREEPER, (side * 2540, y), 1050, **on_wall)
            for y in (-1150, 150 - 1200 * min(side, 0))
        ),
        *(Sprite(Tile.LANTERN, (side * 2688, y + 512), 900, 7) for y in BAYS),
        *(
            Sprite(Tile.FLOWERS, (side * 1560, y), texel=6, shade=shade // 2)
            for y in (-900, 300, 1000, 1700)
        ),
        Sprite(Tile.CYPRESS, (side * 2000, -1750), texel=10, shade=shade // 2, cstat=BLOCKING),
        Sprite(Tile.ORANGE_TREE, (side * 960, -2780), texel=7, cstat=BLOCKING),
        Sprite(Tile.ORANGE_TREE, (side * 1850, -300), texel=7, shade=shade // 2, cstat=BLOCKING),
        Sprite(Tile.LILY_PADS, (side * 340, 700 + side * 400), 8, 6, cstat=ON_FLOOR),
        Sprite(Tile.LANTERN, (side * 640, -6600), 1152, 12),
    ]


def cloister() -> bytes:
    sectors = garden() + [s for side in SIDES for s in gallery(side) + terrace(side)] + chapel()
    sprites = [s for side in SIDES for s in furnishings(side)] + [
        Sprite(Tile.FOUNTAIN, (0, -200), texel=6, cstat=BLOCKING),
        Sprite(Tile.FOUNTAIN, (0, -200), -768, 6, shade=6, cstat=REFLECTION),
        Sprite(Tile.PORTAL, (1, -4080), cstat=ON_WALL),
        Sprite(Tile.ROSE_WINDOW, (1, -4080), 2400, 9, cstat=ON_WALL),
        Sprite(Tile.GABLE, (1, -4070), 2950, cstat=ON_WALL),
        Sprite(Tile.CYPRESS, (700, -8900), texel=9),
        Sprite(Tile.ORANGE_TREE, (-300, -8500)),
        Sprite(Tile.MOON, (2500, -2600), 4000, 9),
    ]
    return pack_map(sectors, sprites, (0, 2560), NORTH)
