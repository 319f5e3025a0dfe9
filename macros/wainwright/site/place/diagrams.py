"""Reads an SVG file for `diagram`, which fills in its figures."""

import html
from pathlib import Path
from xml.etree import ElementTree

from markupsafe import Markup

from wainwright.book.problems import Place
from wainwright.book.text.references import plain, split
from wainwright.errors import AlreadyReportedError, UserError, suggest
from wainwright.html.drawings import labeled, read_drawing
from wainwright.site.model import Site


def read_diagram(site: Site, path: Path, system_id: str) -> dict[str, object]:
    """The variables of `diagram.html`."""
    if not path.is_file():
        drawings = sorted(file.name for file in path.parent.glob("*.svg"))
        raise UserError(f"no diagram '{path.name}' beside this page{suggest(path.name, drawings)}")
    place = Place(path, path.read_text("utf-8", "replace"))
    try:
        drawing = read_drawing(path.read_bytes())
    except ElementTree.ParseError as error:
        site.problems.add(place, f"not valid SVG: {error}", line=getattr(error, "position", [1])[0])
        raise AlreadyReportedError from None
    if not (drawing.title or drawing.lettering):
        site.problems.add(place, "the diagram needs a <title>, which is its caption")
        raise AlreadyReportedError

    def filled(markup: str) -> Markup:
        segments = split(markup, system_id, site.book, place, site.problems)
        return Markup("".join(s if isinstance(s, str) else html.escape(plain(s)) for s in segments))

    svg = drawing.svg if drawing.title else labeled(drawing.svg, html.escape(drawing.lettering))
    caption = filled(html.escape(drawing.title, quote=False))
    return {"svg": filled(svg), "caption": caption, "is_line_art": drawing.is_line_art}
