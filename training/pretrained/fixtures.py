"""Records what the trained layers make of one drawing, which the Go tests must match.

python fixtures.py
"""

import json

import torch
from PIL import Image
from torch import nn

import backbones
import color_statistics
import weights
from features import describe
from outline_networks import PatchNetwork, PixelNetwork, patch_inputs, pixel_inputs
from train_fields import chances

DRAWING = weights.CATALOG / "recognize" / "testdata" / "t-shirt.png"


def fields(image: Image.Image) -> dict[str, list[float]]:
    """Return the chance of each value of each field."""
    layers = weights.read(weights.CATALOG / "recognize" / "heads.bin")
    vector, pixels, shares = describe(backbones.siglip()(image), image, layers["finder"])
    statistics = color_statistics.statistics(pixels[None], shares[None])
    answers = chances(layers, vector[None], statistics) | {"statistics": statistics}
    return {name: [round(v, 4) for v in values[0].tolist()] for name, values in answers.items()}


def outline(image: Image.Image) -> list[float]:
    """Return the logits along the middle row."""
    layers, patch, pixel = weights.read(weights.CATALOG / "cutout" / "weights.bin"), PatchNetwork(), PixelNetwork()
    for name, layer in [*patch.eval().named_children(), *pixel.named_children()]:
        weight = layers[name].weight
        if isinstance(layer, nn.Conv2d):
            weight = weight.view(len(weight), 3, 3, -1).permute(0, 3, 1, 2)
        layer.load_state_dict({"weight": weight, "bias": layers[name].bias})
    columns, rows = backbones.patch_grid(*image.size)
    photo = backbones.pixels(image, backbones.PATCH_PIXELS * columns, backbones.PATCH_PIXELS * rows)
    logits = pixel(pixel_inputs(photo, patch(patch_inputs(backbones.dino()(image)))[1])[None])[0]
    return [round(v, 2) for v in logits[len(logits) // 2].tolist()]


if __name__ == "__main__":
    torch.set_grad_enabled(False)
    drawing = Image.open(DRAWING).convert("RGB")
    small = drawing.resize((224 * drawing.width // drawing.height, 224), Image.Resampling.BILINEAR)
    DRAWING.with_name("t-shirt-fields.json").write_text(json.dumps(fields(small)) + "\n")
    (weights.CATALOG / "cutout" / "testdata" / "t-shirt-logits.json").write_text(json.dumps(outline(drawing)) + "\n")
