"""Rough outlines of the garments, found from color alone. The network learns to draw better ones from them."""

import torch
from torch import Tensor
from torch.nn import functional

SIDE = 48


def blur(masks: Tensor, size: int) -> Tensor:
    return functional.avg_pool2d(masks, size, 1, size // 2, count_include_pad=False)


def likeness(picture: Tensor) -> Tensor:
    """Return how much each pixel is like each of a sample of pixels. Shadows count for less than hue."""
    red, green, blue = (picture.flatten(1) + 0.08).log()
    features = torch.stack(((red + green + blue) * 2.2, (red - blue) * 14, (2 * green - red - blue) * 10), 1)
    return 1 / (1 + torch.cdist(features, features[::5]).square()).square()


def outline(alike: Tensor, strictness: float) -> Tensor:
    """Sort pixels by whether their color is commoner in the middle or around it, and repeat with the result."""
    axis = torch.linspace(-1, 1, SIDE).abs()
    radius = ((axis[:, None] ** 3 + axis**3) ** (1 / 3)).flatten()
    inside, outside = (radius < 0.5).float(), (radius > 0.92).float()
    for _ in range(4):
        odds = (alike @ inside[::5] / inside.sum()).log() - (alike @ outside[::5] / outside.sum()).log()
        odds = (odds - strictness).clamp(-3, 3).view(1, SIDE, SIDE)
        inside = (2 * ((odds + blur(odds, 5)).flatten() + (0.75 - radius) * 2.6)).sigmoid()
        outside = 1 - inside
    return fill(inside.view(1, SIDE, SIDE))


def fill(mask: Tensor) -> Tensor:
    """Count as garment what the border cannot reach, such as a print."""
    reached = 1 - mask
    reached[:, 1:-1, 1:-1] = 0
    for _ in range(SIDE // 2):
        padded = functional.pad(reached, (1, 1, 1, 1))
        beside = padded[:, 1:-1, :-2].maximum(padded[:, 1:-1, 2:])
        reached = reached.maximum(beside).maximum(padded[:, :-2, 1:-1]).maximum(padded[:, 2:, 1:-1]).minimum(1 - mask)
    return 1 - reached


def outlines(pictures: Tensor) -> Tensor:
    """Return a mask for each picture, 1 on the garment, 0 off it, and a half where two attempts disagree."""
    likenesses = map(likeness, functional.adaptive_avg_pool2d(pictures, SIDE))
    masks = torch.stack([(outline(alike, -0.1) + outline(alike, 0.6)) / 2 for alike in likenesses])
    smooth = functional.interpolate(masks, pictures.shape[2:], mode="bilinear")
    return ((smooth - 0.5) * 2 + 0.5).clamp(0, 1)


def clean(masks: Tensor) -> Tensor:
    """Tell which masks are likely right: of a sensible size, clear of the border, and not in dispute."""
    area = masks.mean((1, 2, 3))
    border = (masks[..., (0, -1), :].mean((1, 2, 3)) + masks[..., (0, -1)].mean((1, 2, 3))) / 2
    disputed = (4 * masks * (1 - masks)).mean((1, 2, 3))
    return (area > 0.04) & (border < 0.2) & (disputed < 0.16 * area)
