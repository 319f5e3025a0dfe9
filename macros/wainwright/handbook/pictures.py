"""Gathers the images and drawings that the templates will load."""

import binascii
import re
from base64 import b64decode
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote_to_bytes

from wainwright.book.problems import Place
from wainwright.errors import UserError
from wainwright.handbook.model import Design

FORMATS = ("png", "jpg", "jpeg", "gif", "webp", "svg")


@dataclass(frozen=True)
class Picture:
    content: bytes
    name: str
    """As the author knows it."""
    place: Place


class Pictures:
    """Each method returns the file name under which the templates find the picture."""

    def __init__(self, design: Design) -> None:
        self.design = design
        self.files: dict[str, Picture] = {}

    def from_file(self, path: Path, place: Place) -> str:
        if not path.is_file():
            raise UserError(f"the handbook cannot print '{path.name}': it is not a file in the docs folder")
        return self._add(path.suffix[1:], Picture(path.read_bytes(), path.name, place))

    def from_data_url(self, url: str, place: Place) -> str:
        kind, _, data = url.partition(",")
        try:
            content = b64decode(unquote_to_bytes(data)) if kind.endswith("base64") else unquote_to_bytes(data)
        except binascii.Error:
            raise UserError(f"the handbook cannot print '{kind}': its data is damaged") from None
        return self._add(re.split("[+;]", kind.partition("/")[2])[0], Picture(content, kind, place))

    def from_drawing(self, svg: str, name: str, place: Place) -> str:
        """Inline SVG takes its namespace, font and colors from the page, so here it is given them."""
        if "xmlns=" not in svg.partition(">")[0]:
            svg = svg.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"', 1)
        style = f"svg{{font-family:'Libertinus Serif'}}.accent{{color:{self.design.primary_color}}}"
        return self._add(
            "svg", Picture(svg.replace(">", f"><style>{style}</style>", 1).encode(), name, place)
        )

    def _add(self, format: str, picture: Picture) -> str:
        if format.lower() not in FORMATS:
            raise UserError(f"the handbook cannot print '{picture.name}'; use one of {', '.join(FORMATS)}")
        file = f"picture-{len(self.files)}.{format.lower()}"
        self.files[file] = picture
        return file
