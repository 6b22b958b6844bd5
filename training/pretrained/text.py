"""Turns names into SigLIP's vectors, for what the training photos lack. Users never run the text tower."""

import csv
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoTokenizer, SiglipTextModel

from backbones import SIGLIP
from labels import Photo
from weights import linear

# SigLIP's own factor from the cosine of two vectors to a logit.
SCALE = 117.3
# The share of the training photos that a phrase may take for its own, and the lead that it always needs.
MISLED = 0.0005
LEAST_MARGIN = 0.5

# How a field's values are put in phrases.
FORMS = {
    "type": ("{}", "used {} for sale, laid flat", "a women's {} on the floor", "a men's {} on a bed", "a child's {}"),
    "color": ("{} clothing", "a {} top", "{} shoes"),
    "pattern": ("{} clothing", "a {} shirt", "a {} dress", "{} trousers", "a garment with a {} design"),
    "material": ("{} clothing",),
    "sleeves": ("a top with {} sleeves",),
}
WORDS = {
    "navy": "navy blue",
    "olive": "olive green",
    "solid": "plain solid color",
    "graphic": "graphic print",
    "dotted": "polka dot",
    "animal": "leopard print",
    "sparkly": "sequin",
    "other": "cotton",
    "none": "no",
    "vest": "waistcoat",
    "gilet": "puffer vest",
    "flats": "ballet flats",
    "heels": "high heels",
    "cap": "baseball cap",
    "fleece": "fleece jacket",
}


def read_phrases(types: list[str]) -> list[tuple[str, str]]:
    """Return pairs of a label and a phrase. The types that are learned from photos have the empty label."""
    with Path(__file__).with_name("phrases.csv").open(newline="", encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    named = [(row["label"], phrase) for row in rows for phrase in row["phrases"].split("|")]
    return [("", name) for name in types] + named


def vectors(phrases: list[str], cache: Path) -> Tensor:
    """Return a unit vector for each phrase."""
    path = cache / "text.pt"
    known: dict[str, Tensor] = torch.load(path) if path.exists() else {}
    if missing := [phrase for phrase in phrases if phrase not in known]:
        texts = [f"a photo of {phrase}." for phrase in missing]
        tokens = AutoTokenizer.from_pretrained(SIGLIP)(texts, padding="max_length", return_tensors="pt")
        with torch.no_grad():
            pooled = SiglipTextModel.from_pretrained(SIGLIP)(input_ids=tokens["input_ids"]).pooler_output
        known |= zip(missing, functional.normalize(pooled, dim=1), strict=True)
        torch.save(known, path)
    return torch.stack([known[phrase] for phrase in phrases])


def priors(field: str, values: list[str], cache: Path) -> Tensor:
    """Return for each of a field's values the mean vector of the phrases that name it."""
    forms = FORMS[field]
    phrases = [form.format(WORDS.get(value, value)) for value in values for form in forms]
    return functional.normalize(vectors(phrases, cache).view(len(values), len(forms), -1).mean(1), dim=1)


def fit_phrases(
    types: list[str], photos: list[Photo], pooled: Tensor, cache: Path
) -> tuple[nn.Linear, list[dict[str, object]]]:
    """Return the layer of all phrases, and each one's label and margin.

    A margin is the lead over the learned types that all but a few training photos of other things stay under.
    """
    labels, phrases = zip(*read_phrases(types), strict=True)
    weight = SCALE * vectors(list(phrases), cache)
    logits = functional.normalize(pooled, dim=1) @ weight.T
    leads = logits - logits[:, : len(types)].max(1, keepdim=True).values
    margins = []
    for label, lead in zip(labels, leads.T, strict=True):
        others = lead[torch.tensor([label not in photo.answers["type"] for photo in photos])]
        margins.append(max(float(others.quantile(1 - MISLED)), LEAST_MARGIN) if label else 0.0)
    described: list[dict[str, object]] = [{"label": a, "margin": b} for a, b in zip(labels, margins, strict=True)]
    return linear(weight, torch.zeros(len(weight))), described
