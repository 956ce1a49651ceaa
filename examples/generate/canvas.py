"""A picture that is painted a material at a time: where, in which ramp, and how light."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from palette import COLOURS, HOLE, Field, Ramp

Mask = NDArray[np.bool_]

BAYER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) / 16


class Canvas:
    def __init__(self, width: int, height: int, seed: int = 0) -> None:
        self.width, self.height = width, height
        self.pixels = np.full((height, width), HOLE, dtype=np.uint8)
        self.y, self.x = np.mgrid[:height, :width]
        self.across: Field = self.x - (width - 1) / 2  # From the middle.
        self.random = np.random.RandomState(seed)  # Its numbers never change between versions.

    def paint(self, ramp: Ramp, light: Field | float, where: Mask | bool = True) -> None:
        step = light * (ramp.length - 1) + BAYER[self.y % 4, self.x % 4]
        index = ramp.first + np.clip(step, 0, ramp.length - 1).astype(np.uint8)
        self.pixels = np.where(where, index, self.pixels).astype(np.uint8)

    def erase(self, where: Mask) -> None:
        self.pixels[where] = HOLE

    def rows(self, top: int, bottom: int) -> Mask:
        return (self.y >= top) & (self.y < bottom)

    def distance(self, x: float, y: float, squash: float = 1) -> Field:
        return np.hypot(self.x - x, (self.y - y) * squash)

    def noise(self, size: float, stretch: float = 1) -> Field:
        """Blotches of about `size` pixels that tile, with a deviation of 1."""
        fy = np.fft.fftfreq(self.height, 1.0)[:, None]
        fx = np.fft.fftfreq(self.width, 1.0)[None, :] * stretch
        white = np.fft.fft2(self.random.normal(size=self.pixels.shape))
        field = np.fft.ifft2(white / (1 + (np.hypot(fx, fy) * size) ** 2) ** 1.1).real
        return (field - field.mean()) / field.std()

    def save(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        image = Image.frombytes("P", (self.width, self.height), self.pixels.tobytes())
        image.putpalette(COLOURS.tobytes())
        image.save(path, transparency=HOLE, optimize=False, compress_level=9)


def relief(height: Field | Mask) -> Field:
    """How much lighter a surface of this height is for a sun at the upper left."""
    level = height.astype(float)
    return np.roll(level, (-1, -1), (0, 1)) - np.roll(level, (1, 1), (0, 1))
