"""A picture's bytes opened, within limits."""

import io
import re
import warnings

from PIL import Image, ImageOps

from ...errors import WordleError

MAX_PIXELS = 50_000_000  # An 8K screen has 33 million.
_CONVERT = "save it as PNG or JPEG"
_OTHER_FORMATS = {
    rb"....ftyp(hei|hev|m[is]f1)": (
        "this is a HEIC picture: convert it to JPEG, as with Export in Photos or Preview, "
        "'sips -s format jpeg' on a Mac, or 'heif-convert' on Linux"
    ),
    rb"....ftypavi": f"this is an AVIF picture: {_CONVERT}",
    rb"GIF8|BM|II\*|MM\0": f"this is a GIF, BMP or TIFF picture: {_CONVERT}",
}


def open_picture(data: bytes) -> Image.Image:
    for start, cause in _OTHER_FORMATS.items():
        if re.match(start, data[:16], re.DOTALL):
            raise WordleError(cause)
    too_large = WordleError(f"larger than the limit of {MAX_PIXELS // 10**6} million pixels")
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # Pillow warns of large pictures, and of odd metadata.
        try:
            picture: Image.Image = Image.open(io.BytesIO(data), formats=["PNG", "JPEG", "WEBP"])
            if picture.width * picture.height > MAX_PIXELS:
                raise Image.DecompressionBombError
            picture.load()
            ImageOps.exif_transpose(picture, in_place=True)
            return picture if picture.mode == "RGB" else picture.convert("RGB")
        except Image.DecompressionBombError:
            raise too_large from None
        except MemoryError:
            raise
        except Exception:  # Each of Pillow's decoders has its own errors for a damaged file.
            raise WordleError("this picture is damaged or cut short") from None
