"""The index of labelled photos."""

import csv
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

# The data set's labels, in the order of the network's outputs, each with its name in the type table and the
# categories that count as right for it, the type's own first. The last is ours: a picture of no garment.
CLASSES = {
    "T-Shirt": ("t-shirt", ["top"]),
    "Longsleeve": ("long-sleeve top", ["top", "mid"]),
    "Shirt": ("shirt", ["top"]),
    "Polo": ("polo shirt", ["top"]),
    "Undershirt": ("tank top", ["top"]),
    "Top": ("top", ["top"]),
    "Blouse": ("blouse", ["top"]),
    "Hoodie": ("hoodie", ["top", "mid"]),
    "Blazer": ("blazer", ["mid", "outer"]),
    "Outwear": ("jacket", ["outer", "mid"]),
    "Pants": ("trousers", ["bottom"]),
    "Shorts": ("shorts", ["bottom"]),
    "Skirt": ("skirt", ["bottom"]),
    "Dress": ("dress", ["dress"]),
    "Shoes": ("shoes", ["shoes"]),
    "Hat": ("hat", ["accessory"]),
    "Nothing": ("", []),
}
LABELS = tuple(CLASSES)
NOTHING = LABELS.index("Nothing")


@dataclass(frozen=True)
class Photo:
    """One row of the data set's index."""

    path: Path
    contributor: int
    label: int


def read_index(index: Path) -> list[Photo]:
    """Read a CSV file with the columns file, contributor and label."""
    with index.open(newline="", encoding="utf-8") as file:
        return [
            Photo(index.parent / row["file"], int(row["contributor"]), LABELS.index(row["label"]))
            for row in csv.DictReader(file)
        ]


def split(photos: list[Photo]) -> tuple[list[Photo], list[Photo]]:
    """Return the photos to learn from, and those of every third small contributor, to hold out."""
    counts = Counter(photo.contributor for photo in photos)
    small = sorted((count, who) for who, count in counts.items() if count < 90)
    held = {who for _, who in small[::-3]}
    return [p for p in photos if p.contributor not in held], [p for p in photos if p.contributor in held]
