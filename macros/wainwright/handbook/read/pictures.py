"""Gathers the images and drawings that the templates will load, each once."""

import binascii
import io
from base64 import b64decode
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import Any
from urllib.parse import unquote_to_bytes

from wainwright.book.problems import Place
from wainwright.errors import UserError
from wainwright.handbook.model import Design
from wainwright.handbook.read.svg import is_drawing, printable_drawing
from wainwright.html.lengths import PIXEL

# The formats that Typst reads, by Pillow's names. A phone's JPEG may hold several shots, which is MPO.
EXTENSIONS = {"PNG": "png", "JPEG": "jpg", "MPO": "jpg", "GIF": "gif", "WEBP": "webp"}
OTHER_WEB_FORMATS = ("AVIF", "BMP", "ICO")
EXIF_ORIENTATION = 0x0112


@dataclass(frozen=True)
class Picture:
    file: str
    """The name under which the templates find it."""
    content: bytes
    width: float
    height: float
    lettering: str
    name: str
    """As the author knows it."""
    place: Place

    @property
    def options(self) -> dict[str, Any]:
        """For a node that shows it at its own size."""
        return {"file": self.file, "width": self.width, "unit": "pt", "ratio": self.width / self.height}


class Pictures:
    def __init__(self, design: Design) -> None:
        self.design = design
        self.files: dict[str, Picture] = {}
        self._by_source: dict[Path | str, Picture] = {}

    def from_file(self, path: Path, place: Place) -> Picture:
        if not path.is_file():
            raise UserError(f"the handbook cannot print '{path.name}': it is not a file in the docs folder")
        if path not in self._by_source:
            self._by_source[path] = self._add(path.read_bytes(), path.name, place)
        return self._by_source[path]

    def from_data_url(self, url: str, place: Place) -> Picture:
        kind, _, data = url.partition(",")
        try:
            content = b64decode(unquote_to_bytes(data)) if kind.endswith("base64") else unquote_to_bytes(data)
        except binascii.Error:
            raise UserError(f"the handbook cannot print '{kind}': its data is damaged") from None
        return self._add(content, kind, place)

    def from_drawing(self, svg: str, name: str, place: Place) -> Picture:
        return self._add(svg.encode(), name, place)

    def _add(self, content: bytes, name: str, place: Place) -> Picture:
        """The content says what kind of picture it is, as it does to a browser."""
        digest = sha256(content).hexdigest()[:24]
        if digest not in self._by_source:
            try:
                if is_drawing(content):
                    extension = "svg"
                    content, width, height, lettering = printable_drawing(content, self.design.primary_color)
                else:
                    content, width, height, extension = _printable_image(content)
                    lettering = ""
            except UserError as error:
                raise UserError(f"the handbook cannot print '{name}': {error}") from None
            picture = Picture(f"{digest}.{extension}", content, width, height, lettering, name, place)
            self._by_source[digest] = self.files[picture.file] = picture
        return self._by_source[digest]


def _printable_image(content: bytes) -> tuple[bytes, float, float, str]:
    """In a format that Typst reads, with its upright width and height, and that format's extension."""
    from PIL import Image  # Here, since a book of drawings need not wait for it to load.

    try:
        with Image.open(
            io.BytesIO(content), formats=["PNG", "JPEG", "GIF", "WEBP", *OTHER_WEB_FORMATS]
        ) as image:
            is_turned = image.getexif().get(EXIF_ORIENTATION) in (5, 6, 7, 8)
            width, height = image.size[::-1] if is_turned else image.size
            if image.format in OTHER_WEB_FORMATS:
                image.convert("RGBA").save(converted := io.BytesIO(), "PNG", exif=image.getexif())
                content = converted.getvalue()
            return content, width * PIXEL, height * PIXEL, EXTENSIONS.get(image.format or "", "png")
    except Image.DecompressionBombError:
        raise UserError("it has too many pixels; save a smaller copy") from None
    except (OSError, SyntaxError, ValueError):
        raise UserError(
            "it is damaged or of an unknown kind; save it as PNG, JPEG, GIF, WebP or SVG"
        ) from None
