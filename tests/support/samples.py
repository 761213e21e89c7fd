"""Drawings and picture files, made the ways in which people make them."""

import base64
import io

import numpy as np
import pillow_heif
from PIL import Image, ImageDraw, ImageOps

pillow_heif.register_heif_opener()

KINDS = ("WEBP", "GIF", "BMP", "TIFF", "HEIF", "AVIF", "PPM")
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
    **{kind.lower(): lambda kind=kind: saved(sheet(), kind) for kind in KINDS},
    "pgm": lambda: saved(sheet().convert("L"), "PPM"),
    "pbm": lambda: saved(sheet().convert("1"), "PPM"),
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


def on_desk(page: Image.Image, size: tuple[int, int], tilt: float = 0, desk: str = "#1e1e1e") -> Image.Image:
    """The sheet is tilted, and the writing on it is upright."""
    page = page.rotate(-tilt, Image.Resampling.BICUBIC, fillcolor="white")
    turned = page.convert("RGBA").rotate(tilt, Image.Resampling.BICUBIC, expand=True)
    image = Image.new("RGB", size, desk)
    image.paste(turned, ((size[0] - turned.width) // 2, (size[1] - turned.height) // 2), turned)
    return image


def boxed(page: Image.Image, sides: tuple[int, int, int, int], wobble: float = 0) -> Image.Image:
    """The page with a box drawn on it at left, top, right and bottom."""
    left, top, right, bottom = sides
    corners = np.array([(left, top), (right, top), (right, bottom), (left, bottom), (left, top)])
    steps = np.linspace(0, 4, 81)
    xs = np.interp(steps, range(5), corners[:, 0]) + wobble * np.sin(1.5 * np.pi * steps)
    ys = np.interp(steps, range(5), corners[:, 1]) + wobble * np.sin(2.5 * np.pi * steps)
    image = page.copy()
    ImageDraw.Draw(image).line(list(zip(xs, ys, strict=True)), "black", 4, "curve")
    return image


def ruled(page: Image.Image, tilt: float = 0, squared: bool = False) -> Image.Image:
    lines = np.zeros((2 * page.height, 2 * page.width), bool)
    lines[np.arange(len(lines)) % 55 < 2] = True
    lines[:, np.arange(lines.shape[1]) % 55 < 2] |= squared
    turned = Image.fromarray(lines).convert("L").rotate(tilt, Image.Resampling.BICUBIC)
    left, top = page.width // 2, page.height // 2
    image = page.copy()
    image.paste("black", mask=turned.crop((left, top, left + page.width, top + page.height)))
    return image


def specked(page: Image.Image) -> Image.Image:
    image = page.copy()
    for spot in np.random.default_rng(0).uniform(0, page.size, (15, 2)):
        ImageDraw.Draw(image).circle(tuple(spot), 1.5, "black")
    return image


# Each takes a page of 300 × 300 whose digit lies between 50 and 250.
CLUTTER = {
    "specks": specked,
    "a 1 px border": lambda page: ImageOps.expand(page, 1, "black"),
    "a thick border": lambda page: ImageOps.expand(page, 15, "black"),
    "a dark desk": lambda page: on_desk(page, (360, 340)),
    "a grey desk": lambda page: on_desk(page, (400, 380), 5, "grey"),
    "a desk at the corners": lambda page: on_desk(page, (320, 320), 12),
    "a small sheet": lambda page: on_desk(page, (760, 600), -9),
    "a box": lambda page: boxed(page, (25, 20, 275, 280)),
    "a wobbly box": lambda page: boxed(page, (25, 20, 275, 280), wobble=4),
    "ruling": ruled,
    "tilted ruling": lambda page: ruled(page, 3),
    "tilted squares": lambda page: ruled(page, -2, squared=True),
}


def write_strokes(strokes, tool="d"):
    """As the pad writes them into a link."""
    points = (bytes(at for point in stroke for at in point) for stroke in strokes)
    return ".".join(tool + base64.urlsafe_b64encode(each).decode().rstrip("=") for each in points)
