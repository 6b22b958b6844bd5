"""Trains the two outline networks on what teach.py drew, and writes catalog/cutout/weights.bin.

python train_outlines.py PHOTOS CACHE
"""

import random
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import torch
from PIL import Image
from torch import Tensor, nn
from torch.nn import functional

import weights
from backbones import PATCH_PIXELS, pixels, read_cached
from outline_networks import CELLS, LAYERS, PatchNetwork, PixelNetwork, patch_inputs, pixel_inputs
from teach import read_outlines

PATCH_STEPS = 4000
PIXEL_STEPS = 1200
CROP, CROPS = 32, 16
# One photo in this many is held out, to report on.
HELD_OUT = 15


@dataclass
class Example:
    """A photo with its outline, at the pixel network's size."""

    patches: Tensor
    photo: Tensor
    mask: Tensor
    # A hand, a shoe box or a blanket misled the teacher.
    hard: bool


def read_examples(folder: Path, cache: Path) -> list[Example]:
    """Return the photos that have an outline."""
    examples = []
    for photo, mask, corrected in read_outlines(folder, cache):
        patches = patch_inputs(read_cached(cache, "outlines", photo.path, *LAYERS))
        examples.append(Example(patches, pixels(Image.open(photo.path), mask.shape[1], mask.shape[0]), mask, corrected))
    return examples


def fit(network: nn.Module, steps: int, rate: float, loss: Callable[[], Tensor]) -> None:
    """Train a network, and leave it ready for use."""
    optimizer = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, rate, total_steps=steps, pct_start=0.1)
    for _ in range(steps):
        optimizer.zero_grad()
        torch.autograd.backward(loss())
        nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimizer.step()
        schedule.step()
    network.eval().requires_grad_(False)


def patch_loss(network: PatchNetwork, example: Example) -> Tensor:
    """Return the error of both of the patch network's answers."""
    shares = [functional.avg_pool2d(example.mask[None], side)[0] for side in (PATCH_PIXELS, PATCH_PIXELS // CELLS)]
    first, cells = map(functional.binary_cross_entropy_with_logits, network(example.patches), shares)
    return cells + 0.3 * first


def edge_crops(planes: Tensor) -> Tensor:
    """Cut out squares along the outline, which is the last plane."""
    mask = planes[-1]
    edge = torch.nonzero((mask[1:, 1:] != mask[:-1, 1:]) | (mask[1:, 1:] != mask[1:, :-1]))
    corners = (edge[torch.randint(len(edge), (24,))] - torch.randint(CROP // 4, 3 * CROP // 4, (24, 2))).clamp(min=0)
    corners = corners.minimum(torch.tensor(mask.shape) - CROP)
    return torch.stack([planes[:, y : y + CROP, x : x + CROP] for y, x in corners.tolist()])


def pixel_loss(network: PixelNetwork, crops: Tensor) -> Tensor:
    """Return the error on a batch of crops, turned at random."""
    batch = crops[torch.randint(len(crops), (CROPS,))].rot90(random.randrange(4), (2, 3))
    return functional.binary_cross_entropy_with_logits(network(batch[:, :-1]), batch[:, -1])


def mean_overlap(logits: list[Tensor], examples: list[Example]) -> float:
    """Return the mean intersection over union with the taught outlines."""
    pairs = [(logit > 0, example.mask > 0) for logit, example in zip(logits, examples, strict=True)]
    return sum(float((a & b).sum() / (a | b).sum()) for a, b in pairs) / len(pairs)


def main(folder: Path, cache: Path) -> None:
    """Train, report on the photos that were held out, and write the weights."""
    examples = read_examples(folder, cache)
    held_out, learned = examples[::HELD_OUT], [e for i, e in enumerate(examples) if i % HELD_OUT]
    patch, pixel = PatchNetwork(), PixelNetwork()
    lessons = learned + 3 * [e for e in learned if e.hard]
    fit(patch, PATCH_STEPS, 2e-3, lambda: patch_loss(patch, random.choice(lessons)))

    def inputs(example: Example) -> Tensor:
        return pixel_inputs(example.photo, patch(example.patches)[1])

    # With dropout, the patch network errs on photos that it has learned about as it does on new ones.
    patch.train()
    crops = torch.cat([edge_crops(torch.cat([inputs(e), e.mask[None]])) for e in learned])
    patch.eval()
    fit(pixel, PIXEL_STEPS, 5e-3, lambda: pixel_loss(pixel, crops))

    print("overlap of patches", mean_overlap([inputs(e)[0] for e in held_out], held_out))
    print("overlap of pixels", mean_overlap([pixel(inputs(e)[None])[0] for e in held_out], held_out))
    layers = [*patch.named_children(), *pixel.named_children()]
    trained = {name: layer for name, layer in layers if isinstance(layer, nn.Linear | nn.Conv2d)}
    weights.write(weights.CATALOG / "cutout" / "weights.bin", trained, {})


if __name__ == "__main__":
    random.seed(1)
    torch.manual_seed(1)
    main(Path(sys.argv[1]), Path(sys.argv[2]))
