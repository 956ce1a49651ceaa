"""Repaints the examples' PNGs, palette files and map. Needs NumPy and Pillow.

Usage: python3 examples/generate
"""

from pathlib import Path

import doom_level
import level
import palette
import props
import surfaces
from tiles import PICTURES

EXAMPLES = Path(__file__).resolve().parent.parent


def write_add_on(folder: Path) -> None:
    for tile, frames in PICTURES.items():
        for number, frame in enumerate(frames, start=tile):
            frame.save(folder / "art" / f"{number}-{tile.name.lower().replace('_', '-')}.png")
    (folder / "PALETTE.DAT").write_bytes(palette.palette_dat())
    (folder / "LOOKUP.DAT").write_bytes(palette.lookup_dat())
    (folder / "CLOISTER.MAP").write_bytes(level.cloister())


def write_texture_packs(folder: Path) -> None:
    """Both packs call a picture WALL01, as packs by different authors do."""
    patches = {
        "base/patches/ashlar": surfaces.ashlar(64),
        "masonry/patches/wall01": surfaces.brick(),
        "masonry/patches/mosaic": surfaces.kerb(),
        "masonry/patches/rose": props.rose_window(),
        "garden/patches/wall01": surfaces.hedge(),
        "garden/patches/creeper": props.creeper(),
        "garden/patches/flowers": props.flowers(),
    }
    for name, picture in patches.items():
        picture.save(folder / f"{name}.png")
    (folder / "base/lumps").mkdir(exist_ok=True)
    (folder / "base/lumps/playpal.lmp").write_bytes(palette.COLOURS.tobytes())
    (folder / "hall.wad").write_bytes(doom_level.hall(folder / "base/patches/ashlar.png"))


write_add_on(EXAMPLES / "cloister")
write_texture_packs(EXAMPLES / "textures")
