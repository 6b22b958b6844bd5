"""The small network that names colors. Each pixel of the garment votes, knowing the light of the whole photo."""

import csv
from pathlib import Path

import torch
from torch import Tensor, nn

from augment import chance, uniform
from look import Sight

# Each color as it looks in good light. The labelled photos are dim, and hold few of the rarer colors.
SWATCHES = {
    "black": "050505 1c1c1e",
    "white": "ffffff f5f3ec",
    "gray": "55575a 888888 b0b2b5",
    "beige": "d6c3a1 c19a6b b3a58b",
    "brown": "6f4a2f 45301f 8b5a2b",
    "red": "c62f2f f01010 b01820",
    "burgundy": "6d1f32 701018 501824",
    "pink": "eba3b8 ff69b4 d6337f",
    "orange": "e07b2c ff9010 c85a20",
    "yellow": "e8c547 f8f020 c9a227 f5e99b",
    "green": "2f7d4a 20b030 1c4a30 a5d6b0",
    "olive": "6b6f3a 787818 454a2c",
    "teal": "1f7f82 40d0c8 13565a",
    "blue": "3b6fb6 1030e8 a8c8e8 5b7a9d",
    "navy": "1f2a4d 101868",
    "purple": "6e4a9e 781880 c3b1e1 45264f",
}
COLORS = tuple(SWATCHES)
STEPS, BATCH, SWATCH_BATCH, SAMPLE = 3000, 64, 16, 48


def read_labels() -> dict[str, Tensor]:
    """Return the model-labelled colors by file name: 2 for the best name, 1 for others that count as right."""
    labels = {}
    with Path(__file__).with_name("colors.csv").open(newline="", encoding="utf-8") as file:
        for row in csv.DictReader(file):
            names = row["colors"].split("|")
            labels[row["file"]] = torch.tensor([(color in names) + (color == names[0]) for color in COLORS])
    return labels


def describe(rgb: Tensor) -> Tensor:
    """Return brightness and two opponent hues, and the hues again relative to brightness."""
    red, green, blue = rgb.unbind(-1)
    light, warm, sunny = (red + green + blue) / 3, red - green, (red + green) / 2 - blue
    dim = light + 0.15
    return torch.stack((4 * light - 2, 6 * warm, 6 * sunny, 4 * warm / dim, 4 * sunny / dim), -1)


class Namer(nn.Module):
    """Maps a pixel, the garment's mean color and the photo's to a probability for each color."""

    def __init__(self) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            nn.Linear(15, 48), nn.ReLU(), nn.Linear(48, 32), nn.ReLU(), nn.Linear(32, len(COLORS))
        )

    def forward(self, pixels: Tensor, garment: Tensor, scene: Tensor) -> Tensor:
        context = torch.cat((describe(garment) / 2, describe(scene) / 4), -1)[..., None, :]
        logits: Tensor = self.layers(torch.cat((describe(pixels), context.expand(*pixels.shape[:-1], -1)), -1))
        return logits.softmax(-1)


@torch.no_grad()
def votes(namer: Namer, sight: Sight) -> Tensor:
    """Return each color's share of the garment."""
    each: Tensor = namer(sight.pixels, sight.shares @ sight.pixels, sight.pixels.mean(0))
    return sight.shares @ each


def swatches() -> tuple[Tensor, Tensor, Tensor]:
    """Return the pixels, scene colors and labels of a batch of plain garments in good light."""
    shades = [(i, list(bytes.fromhex(s))) for i, color in enumerate(COLORS) for s in SWATCHES[color].split()]
    chosen = [shades[i] for i in torch.randint(len(shades), (SWATCH_BATCH,))]
    rgb = torch.tensor([shade for _, shade in chosen]) / 255
    shading = 1 - torch.rand(SWATCH_BATCH, SAMPLE, 1) * uniform(SWATCH_BATCH, 0, 0.15).view(-1, 1, 1)
    backdrop = torch.maximum(torch.rand(SWATCH_BATCH, 3), chance(SWATCH_BATCH, 0.5)[:, None])
    scene = torch.lerp(backdrop, rgb, uniform(SWATCH_BATCH, 0.2, 0.8)[:, None])
    return rgb[:, None] * shading, scene, 2 * torch.eye(len(COLORS))[[i for i, _ in chosen]]


def train(sights: list[Sight], labels: Tensor) -> Namer:
    """Learn to name colors, under light that varies a little from each photo's own."""
    pools = torch.stack([s.pixels[torch.multinomial(s.shares, 1024, replacement=True)] for s in sights])
    scenes = torch.stack([s.pixels.mean(0) for s in sights])
    namer = Namer()
    optimizer = torch.optim.AdamW(namer.parameters(), weight_decay=0.1)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 1e-2, total_steps=STEPS)
    for _ in range(STEPS):
        batch = torch.randint(len(sights), (BATCH,))
        real = pools[batch[:, None], torch.randint(1024, (BATCH, SAMPLE))], scenes[batch], labels[batch]
        pixels, scene, right = (torch.cat(pair) for pair in zip(real, swatches(), strict=True))
        light = (torch.randn(len(pixels), 1) * 0.08 + torch.randn(len(pixels), 3) * 0.015).exp()
        pixels, scene = (pixels * light[:, None]).clamp(0, 1), (scene * light).clamp(0, 1)
        scene = scene + torch.randn_like(scene) * 0.04
        # Some pixels are shown as one part of a two-colored garment, so that its mean does not drown them out.
        garment, other = pixels.mean(1), chance(len(pixels), 0.25) * uniform(len(pixels), 0.2, 0.7)
        garment = garment.lerp(garment[torch.randperm(len(garment))], other[:, None])
        shares = namer(pixels, garment, scene.clamp(0, 1)).mean(1) + 1e-6
        loss = -((shares * (right > 0)).sum(1).log() + (shares * (right > 1)).sum(1).log()).mean()
        optimizer.zero_grad()
        torch.autograd.backward(loss)
        optimizer.step()
        schedule.step()
    return namer
