"""The two networks that draw an outline. Package catalog/cutout follows them step for step."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from backbones import PATCH_PIXELS

# DINOv2's outputs that the patch network reads, each normalized.
LAYERS = ("l3", "l6", "last")
WIDTH = 64
# The patch network gives this many logits along each side of a patch.
CELLS = 4
# The colors of garment and background near a pixel are averaged over this many pixels each way.
COLOR_RADIUS = 10


def patch_inputs(outputs: dict[str, Tensor]) -> Tensor:
    """Return the patch network's input, as rows, columns and channels."""
    return torch.cat([functional.layer_norm(outputs[name].float(), (384,)) for name in LAYERS], 2)


class PatchNetwork(nn.Module):
    """Finds the garment among DINOv2's patches."""

    def __init__(self) -> None:
        super().__init__()
        self.reduce = nn.Linear(384 * len(LAYERS), WIDTH)
        self.first = nn.Linear(WIDTH + 1, 1)
        self.compare = nn.Linear(WIDTH + 4, WIDTH)
        self.near = nn.Conv2d(WIDTH, WIDTH, 3, padding=1, padding_mode="replicate")
        self.far = nn.Conv2d(WIDTH, WIDTH, 3, padding=2, dilation=2, padding_mode="replicate")
        self.cells = nn.Conv2d(WIDTH, CELLS * CELLS, 3, padding=1, padding_mode="replicate")

    def forward(self, x: Tensor) -> tuple[Tensor, Tensor]:
        """Return a first logit for each patch, and the final one for each cell."""
        rows, columns, _ = x.shape
        hidden = self.reduce(functional.dropout(x, 0.25, self.training)).relu()
        ys, xs = ((torch.arange(n) + 0.5) / n * 2 - 1 for n in (rows, columns))
        off_center = (ys[:, None] ** 2 + xs[None] ** 2)[..., None]
        first = self.first(torch.cat([hidden, off_center], 2))
        chance = first.detach().sigmoid()
        # How like the garment as a whole, and the background as a whole, each patch is.
        means = torch.stack([(x * weight**2).sum((0, 1)) for weight in (chance, 1 - chance)])
        likeness = 4 * x @ functional.normalize(means, dim=1).T / x.shape[2] ** 0.5
        hidden = self.compare(torch.cat([hidden, off_center, chance, likeness], 2)).relu().permute(2, 0, 1)[None]
        hidden = hidden + self.near(hidden).relu()
        hidden = hidden + self.far(hidden).relu()
        return first[..., 0], functional.pixel_shuffle(self.cells(hidden), CELLS)[0, 0]


def pixel_inputs(photo: Tensor, cells: Tensor) -> Tensor:
    """Return the pixel network's input channels: the logit first, then the photo and the colors near each pixel."""
    logit = functional.interpolate(cells[None, None], scale_factor=PATCH_PIXELS // CELLS, mode="bilinear")[0]
    chance = logit.sigmoid()
    garment, background = (_mean_near(photo, weight**4) for weight in (chance, 1 - chance))
    to_garment, to_background = ((photo - mean).norm(dim=0, keepdim=True) for mean in (garment, background))
    nearer = (to_background - to_garment) / (to_background + to_garment + 0.05)
    return torch.cat(
        [logit.clamp(-8, 8) / 4, 4 * (photo - garment), 4 * to_garment, 4 * to_background, 2 * nearer, chance]
    )


def _mean_near(photo: Tensor, weight: Tensor) -> Tensor:
    side = 2 * COLOR_RADIUS + 1
    sums = torch.cat([photo, torch.ones_like(weight)]) * (weight + 1e-4)
    sums = functional.avg_pool2d(sums, (1, side), 1, (0, COLOR_RADIUS))
    sums = functional.avg_pool2d(sums, (side, 1), 1, (COLOR_RADIUS, 0))
    return sums[:3] / sums[3:]


class PixelNetwork(nn.Module):
    """Moves the outline onto the garment's edge in the photo."""

    def __init__(self) -> None:
        super().__init__()
        self.pixels = nn.Conv2d(8, 16, 3, padding=1, padding_mode="replicate")
        self.wider = nn.Conv2d(16, 16, 3, padding=2, dilation=2, padding_mode="replicate")
        self.widest = nn.Conv2d(16, 16, 3, padding=4, dilation=4, padding_mode="replicate")
        self.edge = nn.Conv2d(16, 1, 3, padding=1, padding_mode="replicate")

    def forward(self, x: Tensor) -> Tensor:
        """Return a logit for each pixel of a batch."""
        hidden = self.pixels(x).relu()
        hidden = hidden + self.wider(hidden).relu()
        hidden = hidden + self.widest(hidden).relu()
        logits: Tensor = 4 * x[:, 0] + self.edge(hidden)[:, 0]
        return logits
