"""Train the network on the labelled photos. The same seed and steps give the same run, resumed or not."""

import argparse
from collections import Counter
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

import augment
import outline
import photos
import picture
from calibrate import OWN, RIGHT
from look import look
from muon import Muon
from network import SIDE, Network

BATCH = 64
WARMUP, REPORT_EVERY = 50, 500
# The last part of the run, in which the learning rate falls to nothing, and the last, which is at full size.
COOLING, FULL_SIZE = 0.5, 0.15
SMALL_SIDE = 64


class Lessons:
    """The photos to learn from, decoded once."""

    def __init__(self, chosen: list[photos.Photo]) -> None:
        pictures, aspects = picture.load(photo.path for photo in chosen)
        masks = outline.outlines(pictures)
        self.clean = outline.clean(masks).float()
        self.cutouts = torch.cat((pictures.sub_(picture.GRAY), masks), 1)
        self.wholes = torch.stack([picture.whole(aspect) for aspect in aspects.tolist()])
        self.close_ups = torch.stack([
            picture.around(mask[0], picture.UNIT, aspect) if clean else picture.whole(aspect)
            for mask, aspect, clean in zip(masks, aspects.tolist(), self.clean, strict=True)
        ])  # fmt: skip
        self.labels = torch.tensor([photo.label for photo in chosen])
        # Small contributors and rare labels are drawn more often than their share.
        givers, kinds = Counter(p.contributor for p in chosen), Counter(p.label for p in chosen)
        self.odds = torch.tensor([(givers[p.contributor] * kinds[p.label]) ** -0.3 for p in chosen])

    def loss(self, network: Network, side: int) -> Tensor:
        """Score the network on a random batch, whose first picture is of no garment."""
        batch = torch.multinomial(self.odds, BATCH)
        cutouts, labels, clean = [self.cutouts[i] for i in batch.tolist()], self.labels[batch], self.clean[batch]
        cutouts[0], labels[0], clean[0] = augment.nothing(cutouts[0]), photos.NOTHING, 0
        windows = torch.where(torch.rand(BATCH, 1) < 0.2, self.wholes[batch], self.close_ups[batch])
        pictures, masks = augment.vary(cutouts, windows, clean, side)
        logits, drawn = network(pictures)
        kind = functional.cross_entropy(logits, labels, label_smoothing=0.1)
        category = -(logits.softmax(1) * (OWN @ OWN.T)[labels]).sum(1)[1:].log().mean()
        shape = functional.binary_cross_entropy_with_logits(
            drawn, functional.avg_pool2d(masks, 4), clean.view(-1, 1, 1, 1)
        )
        total: Tensor = kind + 0.5 * category + 2 * shape
        return total


def report(network: Network, held: list[photos.Photo]) -> str:
    pictures, aspects = picture.load(photo.path for photo in held)
    logits = torch.stack([look(network.eval(), p, a).logits for p, a in zip(pictures, aspects.tolist(), strict=True)])
    labels = torch.tensor([photo.label for photo in held])
    category = RIGHT[labels, (logits.softmax(1) @ OWN).argmax(1)].mean()
    return f"held out: type {(logits.argmax(1) == labels).float().mean():.1%}, category {category:.1%}"


def train(index: Path, checkpoint: Path, steps: int, stop: int) -> None:
    learn, held = photos.split(photos.read_index(index))
    lessons, network = Lessons(learn), Network()
    network.to(memory_format=torch.channels_last)  # type: ignore[call-overload]
    muon = Muon([p for p in network.stages.parameters() if p.ndim > 1])
    adam = torch.optim.AdamW([p for p in network.parameters() if all(p is not k for k in muon.kernels)], fused=True)
    done = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        network.load_state_dict(saved["network"])
        adam.load_state_dict(saved["adam"])
        torch.set_rng_state(saved["random"])
        muon.velocities, done = saved["muon"], saved["step"]

    for step in range(done + 1, min(steps, stop) + 1):
        left = 1 - (step - 1) / steps
        pace = min(step / WARMUP, 1, left / COOLING)
        network.train().zero_grad()
        torch.autograd.backward(lessons.loss(network, SIDE if left < FULL_SIZE else SMALL_SIDE))
        adam.param_groups[0]["lr"] = 4e-3 * pace
        adam.step()
        muon.step(0.03 * pace)
        if step % REPORT_EVERY == 0 or step in (steps, stop):
            state = {"network": network.state_dict(), "adam": adam.state_dict(), "muon": muon.velocities}
            torch.save({**state, "random": torch.get_rng_state(), "step": step}, checkpoint)
            print(f"step {step}, {report(network, held)}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("index", type=Path, help="the training photos' CSV file")
    parser.add_argument("checkpoint", type=Path, help="where to save the run, and to resume it from")
    parser.add_argument("--steps", type=int, default=4000, help="the length of the schedule")
    parser.add_argument("--stop", type=int, help="the step to stop at, if before the end")
    args = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(1)
    train(args.index, args.checkpoint, args.steps, args.stop or args.steps)


if __name__ == "__main__":
    main()
