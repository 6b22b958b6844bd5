"""Write the files in colors/: the same four patches, stored in each way that a photo may store its colors.

Needs Pillow, x265, avifenc and heif-convert. Little CMS, within Pillow, converts the patches
into each profile, and heif-convert must read each HEIC and AVIF back to them.
"""

import io
import itertools
import struct
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

from PIL import Image, ImageCms, PngImagePlugin

OUT = Path(__file__).parent / "colors"
SIDE = 128
# In sRGB, by rows.
PATCHES = [(0xC8, 0x10, 0x2E), (0x1F, 0x2A, 0x44), (0x2E, 0x8B, 0x57), (0xF0, 0xF0, 0xF0)]
SRGB = ImageCms.createProfile("sRGB")
GRAY = "--input-csp i400"
D50 = (0.9642, 1.0, 0.8249)


def fixed(*values: float) -> bytes:
    return b"".join(struct.pack(">i", round(value * 65536)) for value in values)


def profile(kind: bytes, tags: dict[bytes, bytes]) -> bytes:
    """An ICC profile. kind is its class, its color space and its connection space."""
    tags = tags | {b"wtpt": b"XYZ \0\0\0\0" + fixed(*D50)}
    table, data, start = struct.pack(">I", len(tags)), b"", 132 + 12 * len(tags)
    for name, body in tags.items():
        table += name + struct.pack(">II", start + len(data), len(body))
        data += body + bytes(-len(body) % 4)
    head = struct.pack(">I4xI", start + len(data), 0x02400000) + kind + bytes(12) + b"acsp" + bytes(28) + fixed(*D50)
    return head.ljust(128, b"\0") + table + data


def gamma(power: float) -> bytes:
    return b"curv" + struct.pack(">4xIH", 1, round(power * 256))


def rgb_profile(curve: bytes, *primaries: tuple[float, float, float]) -> bytes:
    tags = {}
    for letter, primary in zip((b"r", b"g", b"b"), primaries, strict=True):
        tags |= {letter + b"XYZ": b"XYZ \0\0\0\0" + fixed(*primary), letter + b"TRC": curve}
    return profile(b"mntrRGB XYZ ", tags)


SRGB_CURVE = b"para" + struct.pack(">4xH2x", 3) + fixed(2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045)
ADOBE = rgb_profile(gamma(2.2), (0.60974, 0.31111, 0.01947), (0.20528, 0.62567, 0.06087), (0.14919, 0.06322, 0.74457))
P3 = rgb_profile(SRGB_CURVE, (0.51512, 0.2412, -0.00105), (0.29198, 0.69225, 0.04189), (0.1571, 0.06657, 0.78407))
BT2020 = rgb_profile(SRGB_CURVE, (0.67348, 0.27904, -0.00193), (0.16567, 0.67534, 0.02998), (0.12505, 0.04561, 0.79684))
PROPHOTO = rgb_profile(gamma(1.8), (0.79767, 0.28804, 0), (0.13519, 0.71188, 0), (0.03134, 0.00009, 0.82491))


def ink_profile() -> bytes:
    """A printer whose cyan, magenta and yellow inks are the first three patches, on paper of the fourth."""
    primaries = ((0.43607, 0.38515, 0.14307), (0.22249, 0.71687, 0.06061), (0.01392, 0.09708, 0.7141))
    table = b""
    for inks in itertools.product((0, 1), repeat=4):
        color = (
            PATCHES[3] if sum(inks) == 0 else PATCHES[inks.index(1)] if sum(inks) == 1 and not inks[3] else (0, 0, 0)
        )
        light = [((value / 255 + 0.055) / 1.055) ** 2.4 if value else 0 for value in color]
        table += struct.pack(
            ">3H", *(round(32768 * sum(a * b for a, b in zip(row, light, strict=True))) for row in primaries)
        )
    ramp = struct.pack(">2H", 0, 65535)
    head = b"mft2" + struct.pack(">4x3Bx", 4, 3, 2) + fixed(1, 0, 0, 0, 1, 0, 0, 0, 1) + struct.pack(">2H", 2, 2)
    return profile(b"scnrCMYKXYZ ", {b"A2B0": head + 4 * ramp + table + 3 * ramp})


def patches(mode: str, colors: list[tuple[int, ...]]) -> Image.Image:
    small = Image.new(mode, (2, 2))
    small.putdata(colors)
    return small.resize((SIDE, SIDE), Image.Resampling.NEAREST)


def within(space: bytes | None) -> Image.Image:
    """The patches as numbers in a color space, with no profile attached."""
    picture = patches("RGB", list(PATCHES))
    if space:
        ImageCms.profileToProfile(picture, SRGB, io.BytesIO(space), inPlace=True)
        picture.info.clear()
    return picture


def box(kind: bytes, *parts: bytes) -> bytes:
    return struct.pack(">I", 8 + sum(map(len, parts))) + kind + b"".join(parts)


def nclx(matrix: int, full: bool, primaries: int = 1) -> bytes:
    return box(b"colr", b"nclx", struct.pack(">3HB", primaries, 13, matrix, 0x80 * full))


def avif(space: bytes | None, *options: str, icc: bytes | None = None) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        source, target = Path(folder, "in.png"), Path(folder, "out.avif")
        within(space).save(source, icc_profile=icc)
        subprocess.run(
            ["avifenc", "--min", "2", "--max", "2", *options, source, target], check=True, capture_output=True
        )
        return target.read_bytes()


def planes(picture: Image.Image, matrix: int, full: bool, depth: int) -> bytes:
    """The picture as Y, Cb and Cr, with the last two at half size."""
    red, blue = {1: (0.2126, 0.0722), 6: (0.299, 0.114), 9: (0.2627, 0.0593)}[matrix]
    black, luma, chroma = (0, 255, 255) if full else (16, 219, 224)
    y, cb, cr = [], [], []
    for i, pixel in enumerate(struct.iter_unpack("3B", picture.tobytes())):
        r, g, b = (value / 255 for value in pixel)
        light = red * r + (1 - red - blue) * g + blue * b
        y.append(black + luma * light)
        if i % 2 == 0 and i // SIDE % 2 == 0:
            cb.append(128 + chroma * (b - light) / (2 - 2 * blue))
            cr.append(128 + chroma * (r - light) / (2 - 2 * red))
    return b"".join(round(value * 2 ** (depth - 8)).to_bytes((depth + 7) // 8, "little") for value in y + cb + cr)


@dataclass(frozen=True)
class Tile:
    """A coded picture, whose own stream states its matrix and range."""

    configuration: bytes
    data: bytes

    @staticmethod
    def of(matrix: int, full: bool, space: bytes | None = None, depth: int = 8, extra: str = "") -> "Tile":
        options = f"--input-res {SIDE}x{SIDE} --fps 1 --qp 4 --no-info --input-depth {depth} --output-depth {depth}"
        options += f" --colormatrix {matrix} --range {'full' if full else 'limited'} {extra}"
        samples = planes(within(space), matrix, full, depth)
        if extra == GRAY:
            samples = samples[: 2 * len(samples) // 3]
        command = ["x265", *options.split(), "--input", "-", "--output", "-"]
        stream = subprocess.run(command, input=samples, check=True, capture_output=True)
        *sets, picture = (unit.rstrip(b"\0") for unit in stream.stdout.split(b"\0\0\1")[1:])
        head = bytes(
            [
                1,
                1 + (depth > 8),
                *bytes(10),
                30,
                0xF0,
                0,
                0xFC,
                0xFC + (extra != GRAY),
                0xF0 + depth,
                0xF0 + depth,
                0,
                0,
                0x0F,
                len(sets),
            ]
        )
        arrays = (struct.pack(">BHH", 0x80 | unit[0] >> 1, 1, len(unit)) + unit for unit in sets)
        return Tile(box(b"hvcC", head, *arrays), struct.pack(">I", len(picture)) + picture)


def heic(tile: Tile, across: int, on_picture: list[bytes], on_tiles: list[bytes]) -> bytes:
    """A file of one coded picture, or of a grid of that many copies each way, with these colr boxes."""
    version = bytes(4)
    coded = [tile.configuration, box(b"ispe", version, struct.pack(">II", SIDE, SIDE))]
    items = [(b"hvc1", tile.data, coded + on_picture)]
    references = b""
    if across > 1:
        side, count = SIDE * across, across * across
        grid = struct.pack(">2x2B2H", across - 1, across - 1, side, side)
        items = [(b"grid", grid, [box(b"ispe", version, struct.pack(">II", side, side)), *on_picture])]
        items += count * [(b"hvc1", tile.data, coded + on_tiles)]
        references = box(b"iref", version, box(b"dimg", struct.pack(f">{2 + count}H", 1, count, *range(2, 2 + count))))
    properties = list(dict.fromkeys(each for _, _, own in reversed(items) for each in own))

    def head(offset: int) -> bytes:
        infos, places, links = b"", b"", b""
        for number, (kind, data, own) in enumerate(items, 1):
            infos += box(b"infe", struct.pack(">B2xBH2x", 2, number > 1, number), kind, b"\0")
            places += struct.pack(">H2xHII", number, 1, offset, len(data))
            links += struct.pack(">HB", number, len(own)) + bytes(1 + properties.index(each) for each in own)
            offset += len(data)
        return box(b"ftyp", b"heic\0\0\0\0mif1heic") + box(
            b"meta",
            version,
            box(b"hdlr", version, bytes(4), b"pict", bytes(13)),
            box(b"pitm", version, struct.pack(">H", 1)),
            box(b"iloc", version, struct.pack(">BxH", 0x44, len(items)), places),
            box(b"iinf", version, struct.pack(">H", len(items)), infos),
            references,
            box(b"iprp", box(b"ipco", *properties), box(b"ipma", version, struct.pack(">I", len(items)), links)),
        )

    return head(len(head(0)) + 8) + box(b"mdat", *(data for _, data, _ in items))


def write_plain_formats() -> None:
    exact = {"quality": 100, "subsampling": 0}
    within(ADOBE).save(OUT / "adobe-rgb.jpg", icc_profile=ADOBE, **exact)
    within(PROPHOTO).save(OUT / "prophoto.png", icc_profile=PROPHOTO)
    within(P3).save(OUT / "p3.jpg", icc_profile=P3, **exact)
    within(P3).save(OUT / "p3.png", icc_profile=P3)
    within(P3).save(OUT / "p3-lossy.webp", icc_profile=P3, quality=100)
    within(P3).save(OUT / "p3-lossless.webp", icc_profile=P3, lossless=True)
    see_through = within(P3)
    see_through.putalpha(200)
    see_through.save(OUT / "p3-transparent.png", icc_profile=P3)
    see_through.save(OUT / "p3-transparent.webp", icc_profile=P3, quality=100)
    inks = patches("CMYK", [(255, 0, 0, 0), (0, 255, 0, 0), (0, 0, 255, 0), (0, 0, 0, 0)])
    inks.save(OUT / "cmyk.jpg", icc_profile=ink_profile(), **exact)
    codes = PngImagePlugin.PngInfo()
    codes.add(b"cICP", bytes([12, 13, 0, 1]))
    within(P3).save(OUT / "p3-codes.png", pnginfo=codes, icc_profile=ADOBE)
    gray = profile(b"mntrGRAYXYZ ", {b"kTRC": gamma(1)})
    Image.new("L", (SIDE, SIDE), 55).save(OUT.parent / "linear-gray.png", icc_profile=gray)
    # A camera that is set to Adobe RGB says so in EXIF, and embeds no profile.
    exif = Image.Exif()
    exif[0x8769] = {0xA001: 0xFFFF, 0xA005: {1: "R03"}}
    within(ADOBE).save(OUT / "adobe-rgb-in-exif.jpg", exif=exif, **exact)


def write_heif() -> None:
    files = {"adobe-rgb.avif": avif(ADOBE, icc=ADOBE)}
    files["p3-codes.avif"] = avif(P3, "--cicp", "12/13/6")
    files["bt2020-codes.avif"] = avif(BT2020, "--cicp", "9/13/9", "--depth", "10")
    files["limited.avif"] = avif(None, "--cicp", "1/13/1", "--range", "limited")
    unusual = "--scaling-list default --sar 5:7 --overscan show --temporal-layers --sao --amp"
    files["unusual-stream.heic"] = heic(Tile.of(1, False, extra=unusual), 1, [], [])
    files["ten-bits.heic"] = heic(Tile.of(1, False, depth=10), 1, [nclx(1, False)], [])
    files["ten-bits-tiled.heic"] = heic(Tile.of(1, False, depth=10), 2, [nclx(1, False)], [nclx(1, False)])
    files["adobe-rgb.heic"] = heic(Tile.of(6, True, ADOBE), 1, [box(b"colr", b"prof", ADOBE)], [])
    files["p3-codes.heic"] = heic(Tile.of(6, True, P3), 1, [nclx(6, True, 12)], [])
    files["p3-two-boxes.heic"] = heic(Tile.of(1, False, P3), 1, [box(b"colr", b"prof", P3), nclx(1, False, 2)], [])
    files["p3-tiled.heic"] = heic(Tile.of(6, True, P3), 2, [box(b"colr", b"prof", P3)], [box(b"colr", b"prof", P3)])
    for matrix, full in [(6, False), (1, False), (9, True)]:
        tile, colr = Tile.of(matrix, full), [nclx(matrix, full)]
        name = {6: "bt601", 1: "bt709", 9: "bt2020"}[matrix] + ("-full" if full else "-limited")
        files[f"{name}.heic"] = heic(tile, 1, colr, [])
        files[f"{name}-no-colr.heic"] = heic(tile, 1, [], [])
        files[f"{name}-tiled.heic"] = heic(tile, 2, colr, colr)
        files[f"{name}-tiled-no-colr.heic"] = heic(tile, 2, [], [])
        files[f"{name}-tiled-colr-on-grid.heic"] = heic(tile, 2, colr, [])
        files[f"{name}-tiled-colr-on-tiles.heic"] = heic(tile, 2, [], colr)
    files["turned.heic"] = heic(Tile.of(6, True), 2, [box(b"irot", b"\3")], [])
    files["cropped.heic"] = heic(
        Tile.of(6, True), 2, [box(b"clap", struct.pack(">8i", 128, 1, 128, 1, 64, 1, -64, 1))], []
    )
    for depth in (8, 10):
        files[f"../gray-{depth}-bits.heic"] = heic(Tile.of(6, False, depth=depth, extra=GRAY), 1, [], [])
    for name, content in files.items():
        (OUT / name).write_bytes(content)


def compare_with_libheif() -> None:
    """Print how far heif-convert is from the patches. It leaves profiles and primaries to the viewer."""
    spaces = {"adobe-rgb": ADOBE, "p3": P3, "bt2020-codes": BT2020}
    centers = [(x, y) for y in (32, 96) for x in (32, 96)]
    with tempfile.TemporaryDirectory() as folder:
        target = Path(folder, "out.png")
        for path in sorted([*OUT.glob("*.heic"), *OUT.glob("*.avif")]):
            subprocess.run(["heif-convert", path, target], check=True, capture_output=True)
            want = within(next((space for start, space in spaces.items() if path.name.startswith(start)), None))
            got = Image.open(target).convert("RGB")
            want = want.rotate(-90 if path.stem == "turned" else 0)
            pairs = [(got.getchannel(c).getpixel(at), want.getchannel(c).getpixel(at)) for at in centers for c in "RGB"]
            print(path.name, max(abs(a - b) for a, b in pairs))


if __name__ == "__main__":
    write_plain_formats()
    write_heif()
    compare_with_libheif()
