"""Draws the outlines that the cut-out networks learn from, and keeps them in the cache.

python teach.py PHOTOS CACHE

SAM draws good edges but does not know which thing is the garment. DINOv2 knows that, but only by the patch.
So a linear head on DINOv2 learns from SAM's first guesses, and SAM is asked again where that head points.

corrections.csv is model-labelled. For each photo whose outline was still wrong, it gives SAM a box and points,
in percent of the photo's sides. A row without a box leaves the photo out.
"""

import csv
import sys
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from scipy import ndimage
from torch import Tensor
from torch.nn import functional
from transformers import Sam2Model

from backbones import PATCH_PIXELS, SAM_SIDE, Outputs, cached, load_sam, read_cached
from labels import Photo, for_outlines, read_photos

SAM_INPUTS = ("last", "sam0", "sam1", "sam2")
ROUNDS = 2
# The overlap of SAM's outline with the head's, from which the head learns it in the next round.
LEAST_AGREEMENT = 0.8
# A piece or a hole smaller than this share of the garment is a speck.
SPECK = 0.03

type Mask = NDArray[np.bool_]
type Points = list[tuple[float, float]]


def ask(sam: Sam2Model, outputs: Outputs, box: list[float], points: Points, off: Points | None = None) -> Tensor:
    """Return the logits of SAM's three outlines, given a box and points on and off the garment, from 0 to 1."""
    off = off or []
    answer = sam(
        image_embeddings=[outputs[f"sam{i}"].float() for i in range(3)],
        input_boxes=SAM_SIDE * torch.tensor([[box]], dtype=torch.float32),
        input_points=SAM_SIDE * torch.tensor([[points + off]], dtype=torch.float32),
        input_labels=torch.tensor([[[1] * len(points) + [0] * len(off)]]),
    )
    rows, columns, _ = outputs["last"].shape
    best_first = answer.pred_masks[0, 0][answer.iou_scores[0, 0].argsort(descending=True)]
    return resize(best_first, PATCH_PIXELS * rows, PATCH_PIXELS * columns)


def resize(planes: Tensor, height: int, width: int) -> Tensor:
    """Interpolate a stack of planes."""
    return functional.interpolate(planes[None], (height, width), mode="bilinear")[0]


def pieces(mask: Mask, least: float) -> list[Mask]:
    """Return the connected pieces that have at least that share of the largest one's area."""
    labels, count = ndimage.label(mask)
    areas = np.bincount(labels.ravel())[1:]
    return [labels == i + 1 for i in range(count) if areas[i] >= least * areas.max()]


def tidy(mask: Mask) -> Mask:
    """Remove specks and fill small holes."""
    kept: Mask = np.any([np.zeros_like(mask), *pieces(mask, SPECK)], axis=0)
    labels, _ = ndimage.label(ndimage.binary_fill_holes(kept) & ~kept)
    filled: Mask = kept | ((labels > 0) & (np.bincount(labels.ravel())[labels] < SPECK * kept.sum()))
    return filled


def overlap(a: Mask, b: Mask) -> float:
    """Return the intersection over the union."""
    return int((a & b).sum()) / max(int((a | b).sum()), 1)


def plausible(mask: Mask) -> bool:
    """Report whether an outline has a garment's size, and keeps clear of the border."""
    return bool(0.1 < mask.mean() < 0.8 and np.concatenate([mask[0], mask[-1], mask[:, 0], mask[:, -1]]).mean() < 0.15)


def inner_points(piece: Mask, count: int) -> Points:
    """Return points that are deep inside a piece and far from each other."""
    height, width = piece.shape
    depth = ndimage.distance_transform_edt(np.pad(piece, 1))[1:-1, 1:-1]
    deep = np.argwhere(depth >= 0.5 * depth.max())
    chosen = [np.array(np.unravel_index(depth.argmax(), depth.shape))]
    while len(chosen) < count:
        chosen.append(deep[np.min([((deep - c) ** 2).sum(1) for c in chosen], axis=0).argmax()])
    return [((x + 0.5) / width, (y + 0.5) / height) for y, x in chosen]


def outline_near(sam: Sam2Model, outputs: Outputs, rough: Mask) -> Mask:
    """Ask SAM about each piece of a rough outline, such as each shoe, and join the answers that fit best."""
    height, width = rough.shape
    joined = np.zeros_like(rough)
    for piece in pieces(rough, 0.2):
        [(ys, xs)] = ndimage.find_objects(piece.astype(int))
        box = [xs.start / width, ys.start / height, xs.stop / width, ys.stop / height]
        answers = [tidy(m) for m in (ask(sam, outputs, box, inner_points(piece, 4)) > 0).numpy()]
        joined |= answers[int(np.argmax([overlap(m, piece) for m in answers]))]
    return joined


def rough_outlines(photos: list[Outputs], masks: list[Mask], trusted: list[bool]) -> list[Mask]:
    """Fit a linear head to the trusted outlines, and return its outline of every photo."""
    products, sums = torch.zeros(769, 769), torch.zeros(769)
    for outputs, mask, use in zip(photos, masks, trusted, strict=True):
        if use:
            x = _with_center(outputs["last"]).flatten(0, 1)
            products += x.T @ x
            sums += x.T @ functional.avg_pool2d(torch.from_numpy(mask)[None].float(), PATCH_PIXELS).flatten()
    weights = torch.linalg.solve(products + 1e3 * torch.eye(769), sums)
    shares = [_with_center(outputs["last"]) @ weights for outputs in photos]
    return [tidy((resize(s[None], *m.shape)[0] > 0.5).numpy()) for s, m in zip(shares, masks, strict=True)]


def _with_center(patches: Tensor) -> Tensor:
    """Give each patch its product with how the middle of the photo differs from its border, and a constant."""
    x = patches.float()
    rows, columns, _ = x.shape
    middle = x[rows // 4 : -rows // 4, columns // 4 : -columns // 4].mean((0, 1))
    border = torch.cat([x[0], x[-1], x[:, 0], x[:, -1]]).mean(0)
    return torch.cat([x, x * (middle - border) / 2, torch.full((rows, columns, 1), 10.0)], 2)


def correct(sam: Sam2Model, cache: Path) -> None:
    """Draw again, or remove, the outlines that corrections.csv names."""
    with Path(__file__).with_name("corrections.csv").open(newline="", encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    for row in rows:
        photo = Path(row["photo"])
        box, on, off = ([int(n) / 100 for n in row[column].split()] for column in ("box", "garment", "background"))
        cached(cache, "masks", photo).unlink(missing_ok=True)
        if box:
            outputs = read_cached(cache, "outlines", photo, *SAM_INPUTS)
            points = [list(zip(numbers[::2], numbers[1::2], strict=True)) for numbers in (on, off)]
            mask = tidy((ask(sam, outputs, box, *points)[0] > 0).numpy())
            np.savez_compressed(cached(cache, "masks", photo), mask=mask, corrected=True)


def read_outlines(folder: Path, cache: Path) -> list[tuple[Photo, Tensor, bool]]:
    """Return each photo that has an outline, the outline, and whether it needed correcting."""
    photos = [photo for photo in for_outlines(read_photos(folder)) if cached(cache, "masks", photo.path).exists()]
    kept = [read_cached(cache, "masks", photo.path, "mask", "corrected") for photo in photos]
    return [(photo, k["mask"].float(), bool(k["corrected"])) for photo, k in zip(photos, kept, strict=True)]


def main(folder: Path, cache: Path) -> None:
    """Write each photo's outline."""
    sam, photos = load_sam(), for_outlines(read_photos(folder))
    outputs = [read_cached(cache, "outlines", photo.path, *SAM_INPUTS) for photo in photos]
    masks = [tidy((ask(sam, o, [0.02, 0.02, 0.98, 0.98], [(0.5, 0.5)])[0] > 0).numpy()) for o in outputs]
    trusted = [plausible(mask) for mask in masks]
    for _ in range(ROUNDS):
        roughs = rough_outlines(outputs, masks, trusted)
        masks = [outline_near(sam, o, rough) for o, rough in zip(outputs, roughs, strict=True)]
        trusted = [overlap(mask, rough) >= LEAST_AGREEMENT for mask, rough in zip(masks, roughs, strict=True)]
        print(f"{sum(trusted)} of {len(photos)} outlines agree", flush=True)
    (cache / "masks").mkdir(exist_ok=True)
    for photo, mask in zip(photos, masks, strict=True):
        np.savez_compressed(cached(cache, "masks", photo.path), mask=mask, corrected=False)
    correct(sam, cache)


if __name__ == "__main__":
    torch.set_grad_enabled(False)
    main(Path(sys.argv[1]), Path(sys.argv[2]))
