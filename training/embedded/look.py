"""How the trained network is applied to a photo, step for step as in catalog/recognize."""

from dataclasses import dataclass

import torch
from torch import Tensor

import picture
from network import SIDE, Network


@dataclass(frozen=True)
class Sight:
    """What the network makes of a picture."""

    logits: Tensor
    # Every other pixel of every other row, and the share that each has in the garment.
    pixels: Tensor
    shares: Tensor


def glance(network: Network, planes: Tensor, window: Tensor) -> tuple[Tensor, Tensor]:
    """Return the logits and the mask of a window, averaged with those of its mirror image."""
    view = picture.view(planes, window, SIDE)
    logits, masks = network(torch.stack((view, view.flip(2))))
    return logits.mean(0), ((masks[0, 0] + masks[1, 0].flip(1)) / 2).sigmoid()


def apportion(pixels: Tensor, mass: Tensor) -> Tensor:
    """Turn masses into shares, discounting colors that are common outside the mask: those are the floor's."""
    bins = (pixels * 7.999).long() @ torch.tensor([64, 8, 1])
    inside = torch.bincount(bins, mass)[bins] / torch.bincount(bins)[bins]
    shares = mass * inside.square()
    return shares / shares.sum()


@torch.no_grad()
def look(network: Network, planes: Tensor, aspect: float) -> Sight:
    """Glance at the whole picture, then closely at the garment found there."""
    whole = picture.whole(aspect)
    far, rough = glance(network, planes, whole)
    close = picture.around(rough, whole, aspect)
    near, mask = glance(network, planes, close)
    back = torch.cat((0.5 + (0.5 - close[:2]) / close[2:], 1 / close[2:]))
    mass = picture.view(mask[None], back, picture.SIDE // 2, beyond=0).flatten() ** 4 + 1e-6
    pixels = planes[:, ::2, ::2].flatten(1).T
    return Sight((far + 2 * near) / 3, pixels, apportion(pixels, mass))
