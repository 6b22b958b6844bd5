"""Turns SigLIP's outputs into the vector that the heads read. catalog/recognize/features.go follows this."""

from dataclasses import dataclass
from pathlib import Path

import torch
from PIL import Image
from torch import Tensor, nn
from torch.nn import functional

import color_statistics
from backbones import Outputs, pixels, read_cached
from labels import Photo
from teach import read_outlines
from weights import linear

GRID, WIDTH = 14, 768
# The layers whose patches are averaged over the garment. Color shows best in the early ones.
LAYERS = ("l1", "l3", "l6", "l9")


@dataclass
class Features:
    """What the heads read, with a row for each photo."""

    # SigLIP's pooled output, then the garment's mean in each of LAYERS.
    vectors: Tensor
    pixels: Tensor
    shares: Tensor


def _normalized(patches: Tensor) -> Tensor:
    return functional.layer_norm(patches.float(), (WIDTH,))


def fit_finder(folder: Path, cache: Path) -> nn.Linear:
    """Fit the layer that says how much of a patch is garment."""
    products, sums = torch.zeros(WIDTH + 1, WIDTH + 1), torch.zeros(WIDTH + 1)
    for photo, mask, _ in read_outlines(folder, cache):
        x = functional.pad(_normalized(read_cached(cache, "siglip", photo.path, "l9")["l9"]), (0, 1), value=1)
        products += x.T @ x
        sums += x.T @ functional.adaptive_avg_pool2d(mask[None], GRID).flatten()
    solution = torch.linalg.solve(products + 100 * torch.eye(WIDTH + 1), sums)
    return linear(solution[None, :-1], solution[-1:])


def describe(outputs: Outputs, image: Image.Image, finder: nn.Linear) -> tuple[Tensor, Tensor, Tensor]:
    """Return one row of Features."""
    layers = {name: _normalized(outputs[name]) for name in LAYERS}
    weights = finder(layers["l9"])[:, 0].clamp(0, 1) ** 4 + 1e-6
    shares = weights / weights.sum()
    vector = torch.cat([outputs["pooled"], *(shares @ layers[name] for name in LAYERS)])
    zoom = color_statistics.SIDE // GRID
    # Every fourth pixel, not their mean: stripes of navy and white are not gray.
    colors = pixels(image, 224, 224)[:, 2::4, 2::4].flatten(1).T
    return vector, colors, shares.view(GRID, GRID).kron(torch.ones(zoom, zoom)).flatten() / zoom**2


def read_features(photos: list[Photo], cache: Path, finder: nn.Linear) -> Features:
    """Describe each photo."""
    outputs = (read_cached(cache, "siglip", photo.path, "pooled", *LAYERS) for photo in photos)
    rows = [describe(o, Image.open(photo.path), finder) for o, photo in zip(outputs, photos, strict=True)]
    return Features(*map(torch.stack, zip(*rows, strict=True)))
