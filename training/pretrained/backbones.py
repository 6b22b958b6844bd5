"""Runs the frozen models over the training photos, and keeps their outputs in a folder.

python backbones.py siglip|outlines PHOTOS CACHE

It can be stopped and started again.
"""

import math
import sys
from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch
from PIL import Image
from torch import Tensor
from transformers import Dinov2Model, Sam2Config, Sam2Model, SiglipVisionModel

from labels import for_outlines, read_photos

SIGLIP = "google/siglip-base-patch16-224"
DINO = "facebook/dinov2-small"
SAM = "facebook/sam2.1-hiera-tiny"
# Half of SAM's usual side: the photos are smaller still, and it is four times as fast.
SAM_SIDE = 512
# DINOv2 sees about this many patches, and our networks see this many pixels along each.
PATCHES = 588
PATCH_PIXELS = 8

type Outputs = dict[str, Tensor]


def patch_grid(width: int, height: int) -> tuple[int, int]:
    """Return the columns and rows of patches for a photo."""
    aspect = min(max(width / height, 0.4), 2.5)
    return round(math.sqrt(PATCHES * aspect)), round(math.sqrt(PATCHES / aspect))


def pixels(image: Image.Image, width: int, height: int) -> Tensor:
    """Return a photo at that size, as channels from 0 to 1."""
    resized = image.convert("RGB").resize((width, height), Image.Resampling.BILINEAR)
    return torch.from_numpy(np.array(resized)).permute(2, 0, 1) / 255


def _imagenet(x: Tensor) -> Tensor:
    mean, deviation = torch.tensor([0.485, 0.456, 0.406]), torch.tensor([0.229, 0.224, 0.225])
    return ((x - mean[:, None, None]) / deviation[:, None, None])[None]


def load_sam() -> Sam2Model:
    """Load the model that teaches the outlines. Users never need it."""
    config = Sam2Config.from_pretrained(SAM)
    config.prompt_encoder_config.image_size = SAM_SIDE
    config.vision_config.backbone_feature_sizes = [[SAM_SIDE // stride] * 2 for stride in (4, 8, 16)]
    return Sam2Model.from_pretrained(SAM, config=config).eval()


def siglip() -> Callable[[Image.Image], Outputs]:
    """Return a function that gives SigLIP's pooled output and the patches of some layers."""
    model = SiglipVisionModel.from_pretrained(SIGLIP).eval()

    def run(image: Image.Image) -> Outputs:
        out = model(pixel_values=2 * pixels(image, 224, 224)[None] - 1, output_hidden_states=True)
        layers = {f"l{n}": out.hidden_states[n][0].half() for n in (1, 3, 6, 9)}
        return {"pooled": out.pooler_output[0], **layers}

    return run


def dino() -> Callable[[Image.Image], Outputs]:
    """Return a function that gives the patches of some of DINOv2's layers, as rows, columns and channels."""
    model = Dinov2Model.from_pretrained(DINO).eval()

    def run(image: Image.Image) -> Outputs:
        columns, rows = patch_grid(*image.size)
        out = model(pixel_values=_imagenet(pixels(image, 14 * columns, 14 * rows)), output_hidden_states=True)
        layers = {"last": out.last_hidden_state, **{f"l{n}": out.hidden_states[n] for n in (3, 6, 9)}}
        return {name: layer[0, 1:].reshape(rows, columns, -1).half() for name, layer in layers.items()}

    return run


def outlines() -> Callable[[Image.Image], Outputs]:
    """Return a function that gives DINOv2's patches and SAM's embeddings."""
    student, teacher = dino(), load_sam()

    def run(image: Image.Image) -> Outputs:
        embeddings = teacher.get_image_embeddings(_imagenet(pixels(image, SAM_SIDE, SAM_SIDE)))
        return student(image) | {f"sam{i}": e.half() for i, e in enumerate(embeddings)}

    return run


def cached(cache: Path, kind: str, photo: Path) -> Path:
    """Return where the outputs of one kind are kept for a photo."""
    return cache / kind / f"{photo.stem}.npz"


def read_cached(cache: Path, kind: str, photo: Path, *names: str) -> Outputs:
    """Return some of the outputs that are kept for a photo."""
    with np.load(cached(cache, kind, photo)) as kept:
        return {name: torch.from_numpy(kept[name]) for name in names}


def main(kind: str, folder: Path, cache: Path) -> None:
    """Compute what is missing from the cache."""
    run = {"siglip": siglip, "outlines": outlines}[kind]()
    (cache / kind).mkdir(parents=True, exist_ok=True)
    photos = read_photos(folder)
    for photo in photos if kind == "siglip" else for_outlines(photos):
        target = cached(cache, kind, photo.path)
        if not target.exists():
            partial = target.with_name("partial.npz")
            outputs = {name: value.numpy() for name, value in run(Image.open(photo.path)).items()}
            np.savez(partial, allow_pickle=False, **outputs)
            partial.replace(target)


if __name__ == "__main__":
    torch.set_grad_enabled(False)
    main(sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3]))
