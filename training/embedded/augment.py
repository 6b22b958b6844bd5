"""Random changes to a batch of pictures, which leave the garment's type as it is."""

import math

import torch
from torch import Tensor
from torch.nn import functional

from picture import GRAY


def uniform(count: int, low: float, high: float) -> Tensor:
    return torch.empty(count).uniform_(low, high)


def chance(count: int, probability: float) -> Tensor:
    return (torch.rand(count) < probability).float()


def warp(pictures: list[Tensor], windows: Tensor, side: int) -> Tensor:
    """Cut out each window, zoomed, stretched, shifted, mirrored, tilted and bent, and now and then on its side."""
    n = len(pictures)
    angle = torch.randn(n) * 0.12 + chance(n, 0.1) * torch.randint(1, 4, (n,)) * math.pi / 2
    zoom, stretch = (uniform(n, -0.17, 0.15) + chance(n, 0.12) * uniform(n, 0, 0.5)).exp(), uniform(n, -0.1, 0.1).exp()
    x, y = zoom * stretch * (1 - 2 * chance(n, 0.5)), zoom / stretch
    across = (x * angle.cos(), -y * angle.sin(), uniform(n, -0.1, 0.1))
    down = (x * angle.sin(), y * angle.cos(), uniform(n, -0.1, 0.1))
    matrix = torch.stack((*across, *down), 1).view(n, 2, 3)
    coarse = functional.affine_grid(matrix, [n, 3, 4, 4], align_corners=True) + torch.randn(n, 4, 4, 2) * 0.03
    coarse = coarse * windows[:, None, None, 2:] + windows[:, None, None, :2] * 2 - 1
    grid = functional.interpolate(coarse.permute(0, 3, 1, 2), (side, side), mode="bilinear", align_corners=True)
    pairs = zip(pictures, grid.permute(0, 2, 3, 1).contiguous(), strict=True)
    return torch.cat([functional.grid_sample(p[None], g[None], align_corners=False) for p, g in pairs])


def recolor(pictures: Tensor) -> Tensor:
    """Change hue, saturation, contrast and brightness, and turn a few pictures into negatives."""
    n = len(pictures)
    identity = torch.eye(3).expand(n, 3, 3)
    shuffled = torch.eye(3)[torch.rand(n, 3).argsort(1)]
    hue = torch.lerp(identity, shuffled, chance(n, 0.5).view(n, 1, 1))
    saturation = (uniform(n, 0.5, 1.5) * chance(n, 0.85)).view(n, 1, 1)
    contrast = (uniform(n, -0.4, 0.35).exp() * (1 - 2 * chance(n, 0.08))).view(n, 1, 1)
    matrix = contrast * torch.lerp(torch.full((n, 3, 3), 1 / 3), hue, saturation)
    offset = 0.5 - 0.5 * contrast + torch.randn(n, 1, 1) * 0.08 + torch.randn(n, 3, 1) * 0.02
    return torch.baddbmm(offset, matrix, pictures.flatten(2)).clamp_(0, 1).view_as(pictures)


def nothing(cutout: Tensor) -> Tensor:
    """Make a cutout of no garment: a stretched edge of the photo, tiles, or noise of some grain and strength."""
    side, kind = cutout.shape[-1], float(torch.rand(1))
    if kind < 0.35:
        source = cutout.rot90(int(torch.randint(4, (1,))), (1, 2))[:, : side // 12]
    elif kind < 0.6:
        source = (torch.rand(4, 2, 2) - GRAY).repeat(1, *torch.randint(2, 12, (2,)).tolist())
    else:
        grain = int(side ** float(torch.rand(1)))
        source = torch.rand(4, 1, 1) - GRAY + torch.randn(4, grain, grain) * torch.rand(1) * 0.4
    mode = "nearest" if torch.rand(1) < 0.5 else "bilinear"
    stretched: Tensor = functional.interpolate(source[None], (side, side), mode=mode)
    return stretched[0].clamp(-GRAY, GRAY)


def backdrops(pictures: Tensor) -> Tensor:
    """Make things to lay a garment on: a patch of a photo, mirrored over and over."""
    n = len(pictures)
    axis, slopes = torch.linspace(-1, 1, pictures.shape[-1]), torch.randn(2, n, 2, 1, 1) * 0.8
    grid = slopes[0] * axis + slopes[1] * axis[:, None]
    center = torch.empty(n, 2, 1, 1).uniform_(-1.2, 1.2).clamp(-0.75, 0.75)
    patch = ((grid - grid.round()).abs() * 0.6 + (center - 0.15)).permute(0, 2, 3, 1).contiguous()
    return functional.grid_sample(pictures, patch, align_corners=False)


def vary(cutouts: list[Tensor], windows: Tensor, clean: Tensor, side: int) -> tuple[Tensor, Tensor]:
    """Return varied pictures and their masks, given cutouts: pictures less GRAY, with a mask as fourth channel.

    A garment whose mask is clean may get colors and a backdrop of its own.
    """
    n = len(cutouts)
    warped = warp(cutouts, windows, side)
    pictures, masks = warped[:, :3] + GRAY, warped[:, 3:]
    borrowed, tinted, white = n * 3 // 10, n * 2 // 10, n // 10
    behind = torch.cat((backdrops(pictures[-borrowed:]), pictures[borrowed : borrowed + tinted]))
    behind = torch.cat((recolor(behind), torch.ones(white, 3, side, side)))
    pictures, moved = recolor(pictures), len(behind)
    pictures[:moved].lerp_(behind, (1 - masks[:moved]) * clean[:moved].view(-1, 1, 1, 1))
    return pictures, masks
