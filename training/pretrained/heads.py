"""The heads that tell each field, and how they are fitted."""

from collections.abc import Callable
from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

import color_statistics
from features import WIDTH, Features
from weights import linear

# Types that dress a person alike. A record with one for another is not counted as wrong, and is not asked about.
ALIKE = (
    ("t-shirt", "crop top", "sports jersey"),
    ("tank top", "camisole", "sleeveless top"),
    ("shirt", "flannel shirt", "overshirt"),
    ("blouse", "tunic"),
    ("sweater", "turtleneck"),
    ("sweatshirt", "hoodie", "zip hoodie"),
    ("gilet", "vest"),
    ("trousers", "chinos", "dress pants", "cargo pants"),
    ("shorts", "athletic shorts"),
    ("dress", "sundress", "sweater dress"),
    ("jacket", "bomber jacket", "windbreaker", "rain jacket"),
    ("puffer jacket", "quilted jacket"),
    ("coat", "parka", "trench coat"),
    ("sneakers", "running shoes"),
    ("loafers", "dress shoes"),
    ("sandals", "flip-flops"),
    ("boots", "snow boots"),
    ("hat", "sun hat"),
)


@dataclass(frozen=True)
class Recipe:
    """How a linear head is fitted. All were chosen by cross-validation on the training photos."""

    # How much each part of the feature vector counts: the pooled output, then each layer. The rest are not read.
    parts: tuple[float, ...]
    decay: float
    # The factor from the cosine with a phrase to a logit.
    text: float


RECIPES = {
    "type": Recipe((1,), 0.03, 95),
    "color": Recipe((1, 0.5, 0.6, 0.5), 0.07, 90),
    "pattern": Recipe((1,), 0.02, 60),
    "material": Recipe((1,), 0.02, 60),
    "sleeves": Recipe((1,), 0.01, 60),
}


def answer_loss(logits: Tensor, allowed: Tensor) -> Tensor:
    """Reward any of the allowed answers, and a little each of them."""
    logs = logits.log_softmax(1)
    any_of = logs.masked_fill(~allowed, -1e4).logsumexp(1)
    each = (logs * allowed).sum(1) / allowed.sum(1)
    return -(0.7 * any_of + 0.3 * each).mean()


def minimize(parameters: list[Tensor], loss: Callable[[], Tensor], steps: int) -> None:
    """Solve a convex problem."""
    optimizer = torch.optim.LBFGS(parameters, max_iter=steps, history_size=8, line_search_fn="strong_wolfe")

    def closure() -> Tensor:
        optimizer.zero_grad()
        value = loss()
        torch.autograd.backward(value)
        return value

    optimizer.step(closure)  # type: ignore[no-untyped-call]


def fit_linear(vectors: Tensor, allowed: Tensor, recipe: Recipe, prior: Tensor) -> nn.Linear:
    """Fit a logistic regression. Weight decay pulls it toward the prior: a unit vector from text for each answer."""
    parts = torch.tensor(recipe.parts).repeat_interleave(WIDTH)
    vectors = vectors[:, : len(parts)]
    mean, scale = vectors.mean(0), parts / vectors.std(0)
    x = (vectors - mean) * scale
    start = functional.pad(recipe.text * prior / vectors[:, :WIDTH].norm(dim=1).mean(), (0, len(parts) - WIDTH))
    from_text = (vectors - mean) @ start.T
    weight, bias = torch.zeros_like(start, requires_grad=True), torch.zeros(len(start), requires_grad=True)

    def loss() -> Tensor:
        return answer_loss(x @ weight.T + bias + from_text, allowed) + recipe.decay * weight.square().sum()

    minimize([weight, bias], loss, 40)
    fitted = start + weight.detach() * scale
    return linear(fitted, bias.detach() - fitted @ mean)


def relit_statistics(features: Features, copies: int) -> Tensor:
    """Return the color statistics of each photo as it is, then in other lights."""

    def of_all(change: Callable[[Tensor], Tensor]) -> Tensor:
        batches = zip(torch.split(features.pixels, 16), torch.split(features.shares, 16), strict=True)
        return torch.cat([color_statistics.statistics(change(pixels), shares) for pixels, shares in batches])

    return torch.stack([of_all(torch.clone), *(of_all(color_statistics.relit) for _ in range(copies))])


def fit_color_namer(statistics: Tensor, allowed: Tensor, steps: int = 900) -> tuple[nn.Linear, nn.Linear]:
    """Fit the two layers that name the daylight color from relit_statistics."""
    hidden, last = nn.Linear(statistics.shape[2], 96), nn.Linear(96, allowed.shape[1])
    namer = nn.Sequential(hidden, nn.ReLU(), nn.Dropout(0.3), last)
    optimizer = torch.optim.AdamW(namer.parameters(), weight_decay=0.1, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 1e-2, total_steps=steps)
    for _ in range(steps):
        lights, photos = (torch.randint(count, (128,)) for count in statistics.shape[:2])
        optimizer.zero_grad()
        torch.autograd.backward(answer_loss(namer(statistics[lights, photos]), allowed[photos]))
        optimizer.step()
        schedule.step()
    return hidden.requires_grad_(False), last.requires_grad_(False)
