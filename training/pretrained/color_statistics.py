"""Figures about a garment's pixels and the light on them. catalog/recognize/color_statistics.go follows this."""

import torch
from torch import Tensor

# Pixels are read from a square of this side: four for each of SigLIP's patches.
SIDE = 56
# The garment's pixels are sorted by brightness, and averaged between these shares of it.
GARMENT_PARTS = (0.0, 0.1, 0.3, 0.5, 0.7, 0.9, 1.0)
PHOTO_PARTS = (0.0, 0.05, 0.5, 0.85, 0.97, 1.0)
# The garment's colors are also counted at the corners of a cube with this many along each side.
CORNERS = 4


def statistics(pixels: Tensor, shares: Tensor) -> Tensor:
    """Describe a batch of photos. Each is a list of pixels, with the share that each has in the garment."""
    order = pixels.sum(2).argsort(dim=1, stable=True)
    pixels, shares = pixels.gather(1, order[..., None].expand(-1, -1, 3)), shares.gather(1, order)
    even = torch.full_like(shares, 1 / shares.shape[1])
    means = torch.cat([_parts(pixels, shares, GARMENT_PARTS), _parts(pixels, even, PHOTO_PARTS)], 1)
    near = (1 - (pixels[..., None] * (CORNERS - 1) - torch.arange(CORNERS)).abs()).clamp(min=0)
    red, green, blue = near.unbind(2)
    counts = (red[..., None] * green[..., None, :]).flatten(2).mT @ (blue * shares[..., None])
    return torch.cat([_describe(means).flatten(1), 2 * counts.flatten(1).sqrt()], 1)


def _parts(pixels: Tensor, shares: Tensor, cuts: tuple[float, ...]) -> Tensor:
    low, high = torch.tensor(cuts[:-1])[:, None], torch.tensor(cuts[1:])[:, None]
    after = shares.cumsum(1)[:, None]
    inside = (after.minimum(high) - (after - shares[:, None]).maximum(low)).clamp(min=0)
    return inside @ pixels / (high - low)


def _describe(rgb: Tensor) -> Tensor:
    """Return brightness and two opponent hues, and the hues again relative to brightness."""
    red, green, blue = rgb.unbind(-1)
    light, warm, sunny = rgb.mean(-1), red - green, (red + green) / 2 - blue
    dim = light + 0.15
    return torch.stack([4 * light - 2, 6 * warm, 6 * sunny, 4 * warm / dim, 4 * sunny / dim], -1)


def relit(pixels: Tensor) -> Tensor:
    """Return a batch of photos as a camera might take them in another light."""
    exposure, warmth, tint, contrast = torch.randn(4, len(pixels), 1, 1)
    cast = 0.035 * warmth * torch.tensor([1.0, 0.0, -1.3]) + 0.012 * tint * torch.tensor([0.0, 1.0, 0.0])
    return torch.clamp(pixels ** (0.06 * contrast).exp() * (0.1 * exposure + cast).exp(), 0, 1)
