"""How sure an answer must be to go unmarked, learned from held-out contributors."""

import torch
from torch import Tensor
from torch.nn import functional

from photos import CLASSES

CATEGORIES = ("top", "mid", "bottom", "dress", "outer", "shoes", "accessory")
# Class by category: whether it is the type's own, and whether it counts as right.
OWN = torch.tensor([[[c] == right[:1] for c in CATEGORIES] for _, right in CLASSES.values()]).float()
RIGHT = torch.tensor([[c in right for c in CATEGORIES] for _, right in CLASSES.values()]).float()


def temperature(logits: Tensor, labels: Tensor) -> float:
    """Return the divisor of the logits that makes the labels most likely."""
    return min((t / 100 for t in range(30, 200, 2)), key=lambda t: float(functional.cross_entropy(logits / t, labels)))


def threshold(name: str, confidence: Tensor, right: Tensor, precision: float, floor: float) -> float:
    """Return the least confidence, not below floor, from which answers were right as often as precision asks."""
    for percent in range(round(floor * 100), 100):
        sure = confidence >= percent / 100
        if right[sure].float().mean() >= precision:
            break
    print(f"{name}: {right.sum()}/{len(right)} right; at {percent}% or more, {right[sure].sum()}/{sure.sum()}")
    return percent / 100


def calibrate(logits: Tensor, labels: Tensor, votes: Tensor, colors: Tensor) -> dict[str, float]:
    """Return the temperature and the thresholds. The category's aims above the 95% promised, for a margin."""
    divisor = temperature(logits, labels)
    chances = (logits / divisor).softmax(1)
    category = (chances @ OWN).argmax(1)
    category_chance = (chances * RIGHT.T[category]).sum(1)
    type_chance, kind = (chances * OWN.T[category]).max(1)
    share, color = votes.max(1)
    return {
        "temperature": divisor,
        "category": threshold("category", category_chance, RIGHT[labels, category] > 0, 0.975, floor=0.85),
        "type": threshold("type", type_chance, kind == labels, 0.9, floor=0.6),
        "color": threshold("color", share, colors[torch.arange(len(color)), color] > 0, 0.93, floor=0.5),
    }
