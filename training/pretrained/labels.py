"""The training photos and their labels."""

import csv
import random
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

FIELDS = ("type", "color", "pattern", "material", "sleeves")


@dataclass(frozen=True)
class Photo:
    """One photo. Each field lists the answers that count as right, the best first; it may list none."""

    path: Path
    contributor: int
    answers: dict[str, list[str]]
    # Shoes or a hat.
    small: bool


def read_photos(folder: Path) -> list[Photo]:
    """Read train.csv and train-fields.csv. The photos that add most variety come first."""
    fields = {row["file"]: row for row in _rows(folder / "train-fields.csv")}
    photos = [_photo(folder, row | fields[row["file"]]) for row in _rows(folder / "train.csv")]
    random.Random(1).shuffle(photos)
    return _by_variety(photos)


def _photo(folder: Path, row: dict[str, str]) -> Photo:
    answers = {field: row[field].split("|") if row[field] else [] for field in FIELDS}
    return Photo(folder / row["file"], int(row["contributor"]), answers, row["label"] in ("Shoes", "Hat"))


def _rows(path: Path) -> list[dict[str, str]]:
    with path.open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def _by_variety(photos: list[Photo]) -> list[Photo]:
    """Sort photos by how many of the same contributor, and of their type by that contributor, came before."""
    seen: Counter[tuple[int, str]] = Counter()
    ranks = []
    for photo in photos:
        everything, same_type = (photo.contributor, ""), (photo.contributor, photo.answers["type"][0])
        ranks.append(seen[same_type] + seen[everything] / 30)
        seen.update([everything, same_type])
    return [photos[i] for i in sorted(range(len(photos)), key=ranks.__getitem__)]


def for_outlines(photos: list[Photo]) -> list[Photo]:
    """Choose the photos that outlines are learned from. Every fourth is of shoes or a hat, which are the hardest."""
    small = [photo for photo in photos if photo.small]
    others = [photo for photo in photos if not photo.small]
    return [photo for i in range(100) for photo in (small[i], *others[3 * i : 3 * i + 3])]


def folds(photos: list[Photo], count: int) -> list[int]:
    """Give each photo a fold of about equal size. One contributor's photos stay together."""
    sizes, fold_of = [0] * count, {}
    for contributor, photo_count in Counter(photo.contributor for photo in photos).most_common():
        fold_of[contributor] = sizes.index(min(sizes))
        sizes[fold_of[contributor]] += photo_count
    return [fold_of[photo.contributor] for photo in photos]
