"""The residual network that names a garment's type and finds its outline."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from photos import LABELS

SIDE = 80
# The channels of each stage, and its residual layers. Each stage halves the picture.
STAGES = ((16, 0), (32, 1), (64, 2), (128, 3))


class Layer(nn.Module):
    """A 3 x 3 convolution. One of stride 1 is added to its own input."""

    def __init__(self, inputs: int, outputs: int, stride: int) -> None:
        super().__init__()
        self.stride = stride
        self.conv = nn.Conv2d(inputs, outputs, 3, stride, padding=1, bias=False)
        self.norm = nn.BatchNorm2d(outputs)
        if stride == 1:
            nn.init.constant_(self.norm.weight, 0.5)

    def forward(self, x: Tensor) -> Tensor:
        y: Tensor = self.norm(self.conv(x))
        return (y + x if self.stride == 1 else y).relu_()


class Network(nn.Module):
    """Maps pictures with values from 0 to 1 to logits: one for each label, and a mask a quarter as wide."""

    def __init__(self) -> None:
        super().__init__()
        self.stages = nn.ModuleList()
        inputs = 3
        for width, depth in STAGES:
            self.stages.append(nn.Sequential(Layer(inputs, width, 2), *(Layer(width, width, 1) for _ in range(depth))))
            inputs = width
        self.masks = nn.ModuleList(nn.Conv2d(width, 4**i, 1) for i, (width, _) in enumerate(STAGES[1:]))
        self.dropout = nn.Dropout(0.2)
        self.head = nn.Linear(inputs, len(LABELS))

    def forward(self, pictures: Tensor) -> tuple[Tensor, Tensor]:
        x = self.stages[0]((pictures * 4 - 2).contiguous(memory_format=torch.channels_last))
        mask = torch.zeros(())
        for i, head in enumerate(self.masks):
            x = self.stages[i + 1](x)
            mask = mask + functional.pixel_shuffle(head(x), 2**i)
        return self.head(self.dropout(x.mean((2, 3)))), mask


@torch.no_grad()
def predict(network: nn.Module, pictures: Tensor) -> tuple[Tensor, Tensor]:
    """Average the logits of each picture and its mirror image."""
    (logits, mask), (mirrored_logits, mirrored_mask) = network(pictures), network(pictures.flip(3))
    return (logits + mirrored_logits) / 2, (mask + mirrored_mask.flip(3)) / 2
