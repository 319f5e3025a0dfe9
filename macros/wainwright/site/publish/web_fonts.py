"""Gives the site the book's own fonts: their files, and the CSS that names them."""

import re
from collections.abc import Iterator

from wainwright.handbook.font_families import BOLD, REGULAR, SEMIBOLD, FontFace, FontFamily
from wainwright.site.model import Settings
from wainwright.site.publish.versions import ASSETS, short_digest


class WebFonts:
    def __init__(self, settings: Settings) -> None:
        self.files: dict[str, bytes] = {}
        """By their paths in the site."""
        self.styles = ""
        """They end the site's stylesheet. Text shows in a font of the device until its own has come."""
        text, heading = settings.text_font, settings.heading_font
        for family, face, weights in _faces(text, heading):
            content = face.path.read_bytes()
            name = f"fonts/{short_digest(content)}{face.path.suffix.lower()}"
            self.files[ASSETS + name] = content
            style = "italic" if face.is_italic else "normal"
            self.styles += (
                f"@font-face{{font-family:{_quoted(family.name)};src:url({name});font-display:swap;"
                f"font-style:{style};font-weight:{weights[0]} {weights[1]}}}"
            )
        if text:
            self.styles += f":root{{--text-font:{_quoted(text.name)};font-variant-numeric:lining-nums}}"
        if heading:
            self.styles += (
                f":root{{--heading-font:{_quoted(heading.name)},var(--serif);--heading-caps:normal}}"
            )


def _faces(
    text: FontFamily | None, heading: FontFamily | None
) -> Iterator[tuple[FontFamily, FontFace, tuple[int, int]]]:
    """Only those that pages use, each with the weights that it serves."""
    if text:
        used = (text.nearest(weight, is_italic) for is_italic in (False, True) for weight in (REGULAR, BOLD))
        yield from ((text, face, face.weights) for face in dict.fromkeys(used))
    if heading and heading != text:
        face = heading.nearest(SEMIBOLD)
        # A lone face is declared as bold too, or the browser would thicken it.
        yield heading, face, (face.weights[0], max(BOLD, face.weights[1]))


def _quoted(name: str) -> str:
    return '"' + re.sub(r"[^\w -]", lambda mark: f"\\{ord(mark[0]):06x}", name) + '"'
