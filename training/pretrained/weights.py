"""Writes and reads trained layers in the form that package catalog/weights reads."""

import json
from collections.abc import Mapping
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

CATALOG = Path(__file__).parents[2] / "catalog"


def linear(weight: Tensor, bias: Tensor) -> nn.Linear:
    """Return a layer with these values."""
    layer = nn.Linear(weight.shape[1], weight.shape[0]).requires_grad_(False)
    layer.load_state_dict({"weight": weight, "bias": bias})
    return layer


def write(path: Path, layers: Mapping[str, nn.Linear | nn.Conv2d], header: dict[str, object]) -> None:
    """Write a line of JSON, then each layer's weights (output, y, x, input) and biases as little-endian float32."""
    shapes, values = [], []
    for name, layer in layers.items():
        assert layer.bias is not None
        weight = layer.weight.permute(0, 2, 3, 1).flatten(1) if isinstance(layer, nn.Conv2d) else layer.weight
        shapes.append({"name": name, "outputs": weight.shape[0], "inputs": weight.shape[1]})
        values += [weight.flatten(), layer.bias]
    data = torch.cat(values).detach().numpy().astype("<f4").tobytes()
    path.write_bytes(json.dumps({"layers": shapes, **header}).encode() + b"\n" + data)


def read(path: Path) -> dict[str, nn.Linear]:
    """Return what write wrote, with each convolution as a linear layer."""
    header, data = path.read_bytes().split(b"\n", 1)
    rest, layers = torch.from_numpy(np.frombuffer(data, "<f4").copy()), {}
    for shape in json.loads(header)["layers"]:
        outputs, count = shape["outputs"], shape["outputs"] * shape["inputs"]
        layers[shape["name"]] = linear(rest[:count].view(outputs, -1), rest[count : count + outputs])
        rest = rest[count + outputs :]
    return layers
