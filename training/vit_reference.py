"""Write PyTorch's outputs for the tests of catalog/vit, or time PyTorch on the pictures of its benchmark.

    python vit_reference.py write
    python vit_reference.py time --threads 2

The pretrained models are fetched by name, unless --models names a folder that holds them as OWNER/NAME.
"""

import argparse
import time
from dataclasses import dataclass
from pathlib import Path

import torch
from safetensors.torch import save_file
from torch import Tensor, nn
from transformers import Dinov2Config, Dinov2Model, SiglipVisionConfig, SiglipVisionModel

TESTDATA = Path(__file__).parent.parent / "catalog" / "vit" / "testdata"
# Of a pretrained model's patches, one in this many is kept.
PATCH_STEP = 47


@dataclass(frozen=True)
class Pretrained:
    name: str
    repository: str
    revision: str
    width: int
    height: int

    def load(self, folder: Path | None) -> nn.Module:
        source = str(folder / self.repository) if folder else self.repository
        family = SiglipVisionModel if self.name == "siglip" else Dinov2Model
        model: nn.Module = family.from_pretrained(source, revision=self.revision, dtype=torch.float32)
        return model.eval()


PRETRAINED = [
    Pretrained("siglip", "google/siglip-base-patch16-224", "7fd15f0689c79d79e38b1c2e2e2370a7bf2761ed", 224, 224),
    Pretrained("dinov2", "facebook/dinov2-small", "ed25f3a31f01632728cabb09d1542f84ab7b0056", 294, 392),
]


def picture(width: int, height: int) -> Tensor:
    """Waves with a checkerboard on them. The Go tests draw the same."""
    c, y, x = torch.meshgrid(*(torch.arange(n, dtype=torch.float64) for n in (3, height, width)), indexing="ij")
    waves = torch.sin(0.05 * x * (c + 1)) * torch.cos(0.031 * y + c)
    return (0.7 * waves + 0.3 * ((x // 9 + y // 5) % 2)).float()[None]


def outputs(model: nn.Module, width: int, height: int, layers: list[int], step: int) -> dict[str, Tensor]:
    is_siglip = isinstance(model, SiglipVisionModel)
    options = {"interpolate_pos_encoding": True} if is_siglip else {}
    result = model(picture(width, height), output_hidden_states=True, **options)
    states = {f"layer{n}": result.hidden_states[n] for n in layers} | {"patches": result.last_hidden_state}
    first_patch = 0 if is_siglip else 1
    kept = {name: state[0, first_patch::step] for name, state in states.items()} | {"pooled": result.pooler_output[0]}
    return {f"{width}x{height}.{name}": values.contiguous().clone() for name, values in kept.items()}


def tiny_models() -> dict[str, nn.Module]:
    """Random models whose sizes fill no whole vector or panel, with weights that half precision holds exactly."""
    shape = {"hidden_size": 22, "num_hidden_layers": 2, "num_attention_heads": 2, "image_size": 15, "patch_size": 3}
    models: dict[str, nn.Module] = {
        "siglip": SiglipVisionModel(SiglipVisionConfig.from_dict(shape | {"intermediate_size": 66})),
        "dinov2": Dinov2Model(Dinov2Config.from_dict(shape | {"mlp_ratio": 3})),
    }
    torch.manual_seed(1)
    for model in models.values():
        for parameter in model.eval().parameters():
            parameter.copy_((0.4 * torch.randn_like(parameter)).half())
    return models


def write(folder: Path | None) -> None:
    for name, model in tiny_models().items():
        prefix = "vision_model." if name == "siglip" else ""
        tensors = {prefix + key.removeprefix(prefix): value for key, value in model.state_dict().items()}
        for width, height in [(15, 15), (6, 12), (39, 27)]:
            tensors |= outputs(model, width, height, [0, 1], 1)
        save_file(tensors, TESTDATA / f"tiny-{name}.safetensors")
    for each in PRETRAINED:
        reference = outputs(each.load(folder), each.width, each.height, [3, 6], PATCH_STEP)
        save_file(reference, TESTDATA / f"{each.name}-outputs.safetensors")


def measure(folder: Path | None, runs: int) -> None:
    for each in PRETRAINED:
        model, pixels = each.load(folder), picture(each.width, each.height)
        model(pixels)
        wall, processor = time.perf_counter(), time.process_time()
        for _ in range(runs):
            model(pixels)
        wall, processor = time.perf_counter() - wall, time.process_time() - processor
        print(f"{each.name}: {1000 * wall / runs:.0f} ms, {1000 * processor / runs:.0f} ms of processor time")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("action", choices=["write", "time"])
    parser.add_argument("--models", type=Path)
    parser.add_argument("--threads", type=int, default=2)
    parser.add_argument("--runs", type=int, default=10)
    arguments = parser.parse_args()
    torch.set_num_threads(arguments.threads)
    with torch.no_grad():
        if arguments.action == "write":
            write(arguments.models)
        else:
            measure(arguments.models, arguments.runs)


if __name__ == "__main__":
    main()
