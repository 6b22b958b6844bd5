"""Resampling, step for step as in catalog/recognize/picture.go.

A picture is a photo squeezed into a square, 3 x SIDE x SIDE with values from 0 to 1. Its aspect is the photo's
width over its height. A window is a part of it: center x, center y, width and height, in fractions of the picture.
"""

from collections.abc import Iterable
from pathlib import Path

import numpy as np
import torch
from PIL import Image
from torch import Tensor

SIDE = 128
# What lies beyond a picture's edge.
GRAY = 0.5
UNIT = torch.tensor([0.5, 0.5, 1, 1])


def coverage(source: int, center: float, span: float, target: int) -> Tensor:
    """Return the share that each source pixel has in each target pixel, along one axis."""
    edges = (center + span * (torch.arange(target + 1).double() / target - 0.5)) * source
    pixels = torch.arange(source)
    overlap = torch.minimum(edges[1:, None], pixels + 1) - torch.maximum(edges[:-1, None], pixels)
    return (overlap.clamp(min=0) * target / (span * source)).float()


def view(planes: Tensor, window: Tensor, side: int, beyond: float = GRAY) -> Tensor:
    """Resample a window to side x side by area averaging."""
    x, y, width, height = window.tolist()
    rows, columns = coverage(planes.shape[1], y, height, side), coverage(planes.shape[2], x, width, side)
    return rows @ (planes - beyond) @ columns.T + beyond


def load(paths: Iterable[Path]) -> tuple[Tensor, Tensor]:
    """Decode photos into pictures and their aspects."""
    pictures, aspects = [], []
    for path in paths:
        with Image.open(path) as image:
            planes = torch.from_numpy(np.array(image.convert("RGB"))).permute(2, 0, 1).contiguous() / 255
            pictures.append(view(planes, UNIT, SIDE))
            aspects.append(image.width / image.height)
    return torch.stack(pictures), torch.tensor(aspects)


def whole(aspect: float) -> Tensor:
    """Return the smallest window that holds the whole picture and is square in the photo."""
    return torch.tensor([0.5, 0.5, max(1, 1 / aspect), max(1, aspect)])


def extent(mass: Tensor) -> tuple[float, float]:
    """Return the middle and the length, as fractions, of the span that holds all but 1% of mass at each end."""
    total = mass.cumsum(0)
    ends = []
    for share in (0.01, 0.99):
        i = int((total < share * total[-1]).sum())
        ends.append((i + 1 - float((total[i] - share * total[-1]) / mass[i])) / len(mass))
    return (ends[0] + ends[1]) / 2, ends[1] - ends[0]


def around(mask: Tensor, window: Tensor, aspect: float) -> Tensor:
    """Return a window, square in the photo, around the garment that a mask of another window shows."""
    x, y, width, height = window.tolist()
    mass = mask**4 + 1e-6
    (across, wide), (down, tall) = extent(mass.sum(0)), extent(mass.sum(1))
    size = max(1.2 * wide * width * aspect, 1.2 * tall * height, 0.3 * height)
    return torch.tensor([x + (across - 0.5) * width, y + (down - 0.5) * height, size / aspect, size])
