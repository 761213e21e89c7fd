"""Drawings and picture files, made the ways in which people make them."""

import io

import numpy as np
import pillow_heif
from PIL import Image, ImageDraw, ImageOps

pillow_heif.register_heif_opener()

SEVEN = [[(60, 55), (125, 52), (190, 50), (150, 130), (110, 215)]]
THREE = [[(75, 60), (115, 38), (160, 52), (165, 90), (120, 122), (170, 145), (175, 190), (125, 218), (70, 198)]]
ZERO = [[(round(128 + 55 * np.sin(turn)), round(128 - 85 * np.cos(turn))) for turn in np.linspace(0, 6.4, 18)]]


def sheet(strokes=THREE, size=(300, 300), pen=14, scale=1.0, at=(20, 20), paper="white", ink="black", mode="RGB"):
    image = Image.new(mode, size, paper)
    for stroke in strokes:
        ImageDraw.Draw(image).line([(at[0] + scale * x, at[1] + scale * y) for x, y in stroke], ink, pen, "curve")
    return image


def saved(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def photo(strokes=THREE, size=(4000, 3000), shadow="half", ink=(40, 50, 120)):
    """A thin pen off centre on grainy paper, with a speck of dirt and a shadow through the digit."""
    width, height = size
    image = sheet(strokes, size, max(2, width // 300), width / 900, (width // 3, height // 5), (225, 220, 205), ink)
    ImageDraw.Draw(image).circle((0.9 * width, 0.85 * height), width / 900, "black")
    x, y = np.meshgrid(np.linspace(0, 1, width, dtype="f4"), np.linspace(0, 1, height, dtype="f4"), sparse=True)
    across = x + 0.3 * y - 0.6
    depth = {"half": across, "band": 0.08 - np.abs(across), "desk": np.abs(x - 0.5) - 0.44 + 0 * y}[shadow]
    light = (1 - 0.15 * y) * (1 - (0.8 if shadow == "desk" else 0.5) * (0.5 + 60 * depth).clip(0, 1))
    grain = 4 * np.random.default_rng(0).standard_normal((height, width, 1), "f4")
    return Image.fromarray((np.asarray(image) * light[..., None] + grain).clip(0, 255).astype(np.uint8))


def _turned():
    exif = Image.Exif()
    exif[0x0112] = 6
    return saved(sheet().rotate(90), "JPEG", exif=exif)


FORMS = {
    "png": lambda: saved(sheet()),
    "light on dark": lambda: saved(ImageOps.invert(sheet())),
    "black on nothing": lambda: saved(sheet(mode="RGBA", paper=(0, 0, 0, 0))),
    "white on nothing": lambda: saved(sheet(mode="RGBA", paper=(255, 255, 255, 0), ink="white")),
    "palette": lambda: saved(sheet().quantize(4)),
    "palette with a clear colour": lambda: saved(sheet(paper=(0, 0, 0, 0), ink="red", mode="RGBA").quantize(4)),
    "1-bit": lambda: saved(sheet().convert("1")),
    "16-bit": lambda: saved(Image.fromarray(np.asarray(sheet().convert("L")).astype(np.uint16) * 200 + 3000)),
    "exif": _turned,
    "cmyk": lambda: saved(sheet().convert("CMYK"), "JPEG"),
    **{kind.lower(): lambda kind=kind: saved(sheet(), kind) for kind in ("WEBP", "GIF", "BMP", "TIFF", "HEIF")},
    "yellow ink": lambda: saved(sheet(ink="yellow")),
    "red on green": lambda: saved(sheet(paper=(0, 130, 0), ink=(255, 0, 0))),
    "off centre": lambda: saved(sheet(size=(1200, 700), at=(900, 30))),
    "thin pen": lambda: saved(sheet(size=(1100, 1100), scale=4, pen=2)),
    "thick pen": lambda: saved(sheet(pen=30)),
    "tiny": lambda: saved(sheet().resize((28, 28), Image.Resampling.BOX)),
    "cropped close": lambda: saved(sheet().crop((88, 54, 198, 240))),
    "12 megapixels": lambda: saved(photo(), "JPEG"),
    "a band of shadow": lambda: saved(photo(size=(1200, 900), shadow="band"), "JPEG"),
    "pencil in shadow": lambda: saved(photo(size=(1200, 900), ink=(130, 130, 130)), "JPEG"),
    "paper on a desk": lambda: saved(photo(size=(1200, 900), shadow="desk"), "JPEG"),
    "chalk": lambda: saved(ImageOps.invert(photo(size=(1200, 900))), "JPEG"),
}
