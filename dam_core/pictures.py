"""Reading a picture file as ink on paper, whatever the colours and the lighting."""

import io
import warnings

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from PIL import Image, ImageOps, UnidentifiedImageError

from . import archives
from .data import Images
from .limits import MOST_PIXELS
from .marks import main_marks, spread

FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF", "HEIF")
_LONGEST = 800  # a larger picture is reduced to at most this
_FAINTEST = 0.08  # of the range from black to white; less contrast than this is a blank page
_COARSE = 96  # the paper's brightness and stray specks are found on a grid of this size
Plane = NDArray[np.float32]


def _decoded(data: bytes) -> Image.Image:
    import pillow_heif  # slow to import, and most visits read no picture

    pillow_heif.register_heif_opener()
    too_large = f"the picture has more than the limit of {MOST_PIXELS // 10**6} megapixels"
    try:
        with warnings.catch_warnings(action="ignore"):  # about odd metadata, or a size that is refused below
            image: Image.Image = Image.open(io.BytesIO(data), formats=FORMATS)
            if image.width * image.height <= MOST_PIXELS:
                image.draft(None, (_LONGEST // 2, _LONGEST // 2))  # a JPEG then decodes at a fraction of its size
                image.load()
                ImageOps.exif_transpose(image, in_place=True)
                return image
    except Image.DecompressionBombError:
        raise ValueError(too_large) from None
    except UnidentifiedImageError:
        raise ValueError("this is not a PNG, JPEG, WebP, GIF, BMP, TIFF or HEIC picture, or it is damaged") from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError, TypeError) as error:
        raise ValueError("the picture is damaged or cut short") from error
    raise ValueError(too_large)


def _colours(image: Image.Image) -> Plane:
    """(3, rows, columns) in 0…1, with transparency filled in."""
    if image.mode.startswith(("I", "F")):  # Pillow would clip 16 bits to 8, not scale them
        deep = np.nan_to_num(np.asarray(image, np.float32), posinf=0, neginf=0).clip(0)
        image = Image.fromarray((deep * (255 / max(float(deep.max()), 1e-9))).astype(np.uint8))
    mode = "RGBA" if image.has_transparency_data else "RGB"
    image = (image if image.mode == mode else image.convert(mode)).reduce(-(-max(image.size) // _LONGEST))
    planes: Plane = np.asarray(image).transpose(2, 0, 1).astype(np.float32, order="C") / np.float32(255)
    if mode == "RGB" or not (opaque := planes[3] > planes[3].max() / 2).any():
        return planes[:3] * np.float32(mode == "RGB")
    seen = planes[:3, opaque]
    backing = np.median(seen, axis=1)
    # Ink on nothing gets the backing that shows it best; a card with clear corners gets more of its own colour.
    if opaque.mean() < 0.5 or np.ptp(seen, axis=1).max() < 2 * _FAINTEST:
        backing = np.full(3, backing.mean() < 0.5, np.float32)
    return planes[:3] * planes[3] + backing[:, None, None] * (1 - planes[3])


def _resized(plane: NDArray[np.generic], shape: tuple[int, ...], method: Image.Resampling) -> Plane:
    return np.asarray(Image.fromarray(plane.astype(np.float32, copy=False)).resize((shape[1], shape[0]), method))


def _peak(ink: Plane) -> float:
    """The strongest ink that covers more than a speck."""
    speck = min(ink.size - 1, max(ink.shape) // 12)
    return float(np.partition(ink.ravel(), -1 - speck)[-1 - speck])


def _edges(planes: Plane) -> list[Plane]:
    return [planes[..., 0, :], planes[..., -1, :], planes[..., 0], planes[..., -1]]


def _evenly_lit(ink: Plane) -> bool:
    """Even paper has clean edges, unless it is cropped so close that the strongest ink touches all four."""
    cropped = min(edge.max() for edge in _edges(ink)) > 0.9 * ink.max()
    return bool(np.mean(np.hstack(_edges(ink)) > _FAINTEST / 2) < (0.4 if cropped else 0.03))


def _closed(plane: Plane, radius: int) -> Plane:
    """The picture without its dark marks that are narrower than the window. A shadow keeps its edge."""
    wide = spread(spread(np.pad(plane, radius, "edge"), radius), radius, np.minimum)
    return wide[radius:-radius, radius:-radius]


def _ink_is_light(colours: Plane) -> bool:
    """Ink departs from the median of its surroundings. The edge of a shadow does not."""
    lean, brightness = 0.0, colours.mean(axis=0)
    for side, reach in ((64, 8), (192, 3)):  # for a thick pen and a thin one
        grey = _resized(brightness, (side, side), Image.Resampling.BOX)
        around = sliding_window_view(np.pad(grey, reach, "edge"), (2 * reach + 1,) * 2)
        lean += float(((grey - np.median(around, axis=(2, 3))) ** 3).sum())
    return lean > 0.1  # in doubt, ink is dark


def _ink_in_uneven_light(colours: Plane, paper: Plane) -> Plane:
    """How much darker each pixel is than the paper about it. The window grows until it finds no more ink."""
    if _ink_is_light(colours):
        colours, paper = 1 - colours, 1 - paper
    light = ((colours + 0.1) / (paper + 0.1)).min(axis=0)
    inks: list[Plane] = []
    for share in (80, 40, 20, 10, 5):
        inks.append(1 - light / _closed(light, max(1, max(light.shape) // share)))
        peak = _peak(inks[-1])
        if len(inks) > 1 and peak > 2 * _FAINTEST and (inks[-2] > peak / 2).sum() > 0.9 * (inks[-1] > peak / 2).sum():
            return inks[-2]
    # No pen width fits: a blank page, or a photograph of something else.
    return inks[-1] * 0 if peak <= 2 * _FAINTEST else (1 - light / light.max())


def _without_specks(ink: Plane) -> Plane:
    """Drops lone marks that hold under a fiftieth of the ink, which would stretch the frame."""
    shape = min(_COARSE, ink.shape[0]), min(_COARSE, ink.shape[1])
    mass = _resized(ink > 0.5, shape, Image.Resampling.BOX)
    return ink * _resized(main_marks(spread(mass, 3) > 0, mass, 1 / 50), ink.shape, Image.Resampling.NEAREST)


def read_picture(source: archives.Source) -> Images:
    """A path or bytes to 2-D uint8 with ink high and paper 0. A file that cannot be used raises a ValueError."""
    with archives.naming(source):
        colours = _colours(_decoded(archives.read_bytes(source)))
        paper = np.median(np.hstack(_edges(colours)), axis=1)[:, None, None]
        ink = np.abs(colours - paper).max(axis=0)
        if not _evenly_lit(ink):
            ink = _ink_in_uneven_light(colours, paper)
        if (peak := _peak(ink)) < _FAINTEST:
            raise ValueError("the picture is blank")
        ink = _without_specks((ink / peak).clip(0, 1))
        return np.where(ink > 0.2, ink * 255, 0).astype(np.uint8)


def fit_square(ink: Images, side: int) -> NDArray[np.bool_]:
    """(side, side): where the ink is, with the picture whole and undistorted. A small mark is first cut out."""
    image = Image.fromarray((ink >= 128) * np.uint8(255))
    left, top, right, bottom = image.getbbox() or (0, 0, *image.size)
    reach = max(right - left, bottom - top)
    if reach < max(image.size) / 2:
        image = ImageOps.expand(image.crop((left, top, right, bottom)), reach // 5)
    square = Image.new("L", (max(image.size),) * 2)
    square.paste(image, ((square.width - image.width) // 2, (square.height - image.height) // 2))
    grey = np.asarray(
        square.resize((side, side), Image.Resampling.BOX if square.width > side else Image.Resampling.BILINEAR)
    )
    # A hairline covers little of any pixel, so the cut follows the typical inked pixel.
    return grey >= max(1, np.quantile(grey[grey > 0], 0.75) / 2) if grey.any() else grey > 0
