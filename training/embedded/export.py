"""Train the color namer, calibrate, and write the weights and the test fixture for catalog/recognize."""

import argparse
import json
from pathlib import Path

import torch
from PIL import Image, ImageDraw
from torch import Tensor, nn
from torch.nn.utils.fusion import fuse_conv_bn_eval

import colors
import photos
import picture
from calibrate import calibrate
from look import Sight, look
from network import SIDE, Layer, Network

PACKAGE = Path(__file__).parents[2] / "catalog" / "recognize"


def freeze(checkpoint: Path) -> Network:
    """Load the network as Go will run it: norms folded into the convolutions, weights rounded to 16 bits."""
    network = Network()
    network.load_state_dict(torch.load(checkpoint)["network"])
    for layer in list(network.eval().modules()):
        if isinstance(layer, Layer):
            layer.conv = fuse_conv_bn_eval(layer.conv, layer.norm)
            layer.add_module("norm", nn.Identity())
    return network.half().float()


def look_at(network: Network, chosen: list[photos.Photo]) -> list[Sight]:
    pictures, aspects = picture.load(photo.path for photo in chosen)
    return [look(network, planes, aspect) for planes, aspect in zip(pictures, aspects.tolist(), strict=True)]


def write_weights(network: Network, namer: colors.Namer, calibration: dict[str, float]) -> None:
    """Write a line of JSON, then each layer's kernels (output, y, x, input) and biases as little-endian float16."""
    values: list[Tensor] = []

    def layers(module: nn.Module) -> list[dict[str, int]]:
        shapes = []
        for layer in module.modules():
            if isinstance(layer, nn.Conv2d | nn.Linear) and layer.bias is not None:
                kernels = layer.weight if isinstance(layer, nn.Conv2d) else layer.weight[..., None, None]
                values.extend((kernels.permute(0, 2, 3, 1).flatten(), layer.bias))
                outputs, inputs, size, _ = kernels.shape
                stride = layer.stride[0] if isinstance(layer, nn.Conv2d) else 1
                shapes.append({"outputs": outputs, "inputs": inputs, "size": size, "stride": stride})
        return shapes

    header = {
        "side": SIDE,
        "classes": [{"type": name, "categories": right} for name, right in photos.CLASSES.values()],
        "colors": colors.COLORS,
        "calibration": calibration,
        "stages": [layers(stage) for stage in network.stages],
        "masks": layers(network.masks),
        "head": layers(network.head)[0],
        "namer": layers(namer),
    }
    data = torch.cat(values).detach().numpy().astype("<f2").tobytes()
    (PACKAGE / "weights.bin").write_bytes(json.dumps(header).encode() + b"\n" + data)


def write_fixture(network: Network, namer: colors.Namer) -> None:
    """Draw a lopsided T-shirt on floorboards, and record what both networks make of it."""
    image = Image.new("RGB", (201, 263), "#b08d62")
    draw = ImageDraw.Draw(image)
    for x in range(0, image.width, 23):
        draw.line((x, 0, x + 9, image.height), "#8a6a45")
    left = [(70, 60), (42, 68), (12, 104), (34, 120), (50, 102), (48, 206)]
    right = [(136, 208), (134, 102), (152, 118), (172, 100), (142, 66), (114, 60), (92, 72)]
    draw.polygon(left + right, "#24407a")
    draw.rectangle((100, 100, 124, 122), "#e8e4da")
    path = PACKAGE / "testdata" / "t-shirt.png"
    image.save(path, optimize=True)
    (sight,) = look_at(network, [photos.Photo(path, 0, 0)])
    answers = {"logits": sight.logits, "votes": colors.votes(namer, sight)}
    rounded = {name: [round(value, 5) for value in tensor.tolist()] for name, tensor in answers.items()}
    path.with_suffix(".json").write_text(json.dumps(rounded) + "\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("index", type=Path, help="the training photos' CSV file")
    parser.add_argument("checkpoint", type=Path, help="what train.py wrote")
    args = parser.parse_args()
    torch.set_num_threads(1)
    torch.manual_seed(1)

    network, named = freeze(args.checkpoint), colors.read_labels()
    learn, held = photos.split(photos.read_index(args.index))
    learn = [photo for photo in learn if photo.path.name in named]
    namer = colors.train(look_at(network, learn), torch.stack([named[p.path.name] for p in learn])).half().float()

    sights = look_at(network, held)
    colored = [(s, named[p.path.name]) for s, p in zip(sights, held, strict=True) if p.path.name in named]
    calibration = calibrate(
        torch.stack([sight.logits for sight in sights]),
        torch.tensor([photo.label for photo in held]),
        torch.stack([colors.votes(namer, sight) for sight, _ in colored]),
        torch.stack([right for _, right in colored]),
    )
    write_weights(network, namer, calibration)
    write_fixture(network, namer)


if __name__ == "__main__":
    main()
