"""Fits the heads that tell the fields, sets their threshold, and writes catalog/recognize/heads.bin.

python train_fields.py PHOTOS CACHE

It learns from the photos that backbones.py has reached. The threshold comes from cross-validation by contributor.
"""

import sys
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor, nn

import text
import weights
from backbones import cached
from features import WIDTH, Features, fit_finder, read_features
from heads import ALIKE, RECIPES, fit_color_namer, fit_linear, relit_statistics
from labels import FIELDS, Photo, folds, read_photos
from weights import linear

FOLDS = 5
# How much the color namer counts beside the linear head.
NAMER_WEIGHT = 0.35
# The share of records that are to have nothing in doubt.
SURE_SHARE = 0.6
SIGNATURE_LENGTH = 192


@dataclass
class Lessons:
    """What the heads learn from."""

    features: Features
    color_statistics: Tensor
    values: dict[str, list[str]]
    # For each field, a row for each photo that says which values count as right.
    allowed: dict[str, Tensor]
    priors: dict[str, Tensor]


def gather(photos: list[Photo], features: Features, cache: Path) -> Lessons:
    """Put the labels beside the features."""
    values = {field: sorted({value for photo in photos for value in photo.answers[field]}) for field in FIELDS}
    allowed = {f: torch.tensor([[value in p.answers[f] for value in values[f]] for p in photos]) for f in FIELDS}
    priors = {field: text.priors(field, values[field], cache) for field in FIELDS}
    return Lessons(features, relit_statistics(features, 5), values, allowed, priors)


def fit(lessons: Lessons, chosen: Tensor) -> dict[str, nn.Linear]:
    """Fit every head to the chosen photos."""
    layers = {}
    for field, allowed in lessons.allowed.items():
        rows = chosen & allowed.any(1)
        layers[field] = fit_linear(lessons.features.vectors[rows], allowed[rows], RECIPES[field], lessons.priors[field])
    hidden, last = fit_color_namer(lessons.color_statistics[:, chosen], lessons.allowed["color"][chosen])
    return layers | {
        "color_hidden": hidden,
        "color_pixels": linear(NAMER_WEIGHT * last.weight, NAMER_WEIGHT * last.bias),
    }


def chances(layers: dict[str, nn.Linear], vectors: Tensor, color_statistics: Tensor) -> dict[str, Tensor]:
    """Return the chance of each value of each field."""
    logits = {field: layers[field](vectors[:, : layers[field].in_features]) for field in FIELDS}
    logits["color"] += layers["color_pixels"](layers["color_hidden"](color_statistics).relu())
    return {field: logit.softmax(1) for field, logit in logits.items()}


def cross_validate(lessons: Lessons, photos: list[Photo]) -> dict[str, tuple[Tensor, Tensor]]:
    """Return for each field how sure, and whether right, heads are that never saw the photo's contributor."""
    fold_of = torch.tensor(folds(photos, FOLDS))
    guessed = {field: torch.zeros(allowed.shape) for field, allowed in lessons.allowed.items()}
    for fold in range(FOLDS):
        rows = fold_of == fold
        answers = chances(fit(lessons, ~rows), lessons.features.vectors[rows], lessons.color_statistics[0, rows])
        for field, answer in answers.items():
            guessed[field][rows] = answer
    types = lessons.values["type"]
    alike = torch.tensor([[a == b or any(a in g and b in g for g in ALIKE) for a in types] for b in types]).float()
    guessed["type"] @= alike
    allowed = lessons.allowed | {"type": lessons.allowed["type"].float() @ alike > 0}
    return {f: (g.max(1).values, allowed[f].gather(1, g.argmax(1)[:, None])[:, 0]) for f, g in guessed.items()}


def threshold(outcomes: dict[str, tuple[Tensor, Tensor]]) -> float:
    """Return the least product of the chances of type, color and pattern at which none of them is in doubt."""
    asked = ("type", "color", "pattern")
    right = torch.stack([outcomes[field][1] for field in asked]).all(0).float()
    product = torch.stack([outcomes[field][0] for field in asked]).prod(0)
    least = float(product.quantile(1 - SURE_SHARE))
    for field in asked:
        print(f"{field}: {outcomes[field][1].float().mean():.1%}")
    print(f"all three: {right.mean():.1%}, and {right[product >= least].mean():.1%} where sure, from {least:.3f}")
    return least


def fit_signature(vectors: Tensor) -> nn.Linear:
    """Project the pooled output and the garment's early layers on their main directions, partly whitened."""
    x = vectors[:, : 3 * WIDTH]
    mean, scale = x.mean(0), torch.tensor([1.0, 0.5, 0.5]).repeat_interleave(WIDTH) / x.std(0)
    _, spreads, directions = torch.svd_lowrank((x - mean) * scale, SIGNATURE_LENGTH, niter=3)
    weight = (directions / spreads.sqrt()).T * scale
    return linear(weight, -weight @ mean)


def train(photos: list[Photo], features: Features, finder: nn.Linear, cache: Path) -> None:
    """Write the heads."""
    lessons = gather(photos, features, cache)
    sure = threshold(cross_validate(lessons, photos))
    phrase_layer, phrases = text.fit_phrases(lessons.values["type"], photos, features.vectors[:, :WIDTH], cache)
    layers = fit(lessons, torch.ones(len(photos), dtype=torch.bool))
    weights.write(
        weights.CATALOG / "recognize" / "heads.bin",
        {**layers, "finder": finder, "phrases": phrase_layer, "signature": fit_signature(features.vectors)},
        {
            "fields": lessons.values,
            "sure": sure,
            "alike": ALIKE,
            "phrases": phrases,
        },
    )


def main(folder: Path, cache: Path) -> None:
    """Read the features and train."""
    photos = [photo for photo in read_photos(folder) if cached(cache, "siglip", photo.path).exists()]
    finder = fit_finder(folder, cache)
    train(photos, read_features(photos, cache, finder), finder, cache)


if __name__ == "__main__":
    torch.manual_seed(1)
    main(Path(sys.argv[1]), Path(sys.argv[2]))
