"""Reads an SVG file for drawing inside a page."""

import html
import re
from pathlib import Path
from xml.etree import ElementTree

from markupsafe import Markup

from wainwright.book.problems import Place
from wainwright.book.references import plain, split
from wainwright.errors import AlreadyReportedError, UserError, suggest
from wainwright.site.model import Site


def read_diagram(site: Site, path: Path, system_id: str) -> tuple[Markup, Markup]:
    """The drawing with its figures filled in, and its caption."""
    if not path.is_file():
        drawings = sorted(file.name for file in path.parent.glob("*.svg"))
        raise UserError(f"no diagram '{path.name}' beside this page{suggest(path.name, drawings)}")
    place = Place(path, path.read_text("utf-8", "replace"))
    try:
        drawing = ElementTree.parse(path).getroot()
    except ElementTree.ParseError as error:
        site.problems.add(place, f"not valid SVG: {error}", line=error.position[0])
        raise AlreadyReportedError from None
    # HTML knows SVG's elements by their plain names only.
    for element in drawing.iter():
        element.tag = element.tag.rpartition("}")[2]
        if link := element.attrib.pop("{http://www.w3.org/1999/xlink}href", None):
            element.set("href", link)
    drawing.attrib |= {"xmlns": "http://www.w3.org/2000/svg", "role": "img"}
    segments = split(
        ElementTree.tostring(drawing, encoding="unicode"), system_id, site.book, place, site.problems
    )
    svg = "".join(
        segment if isinstance(segment, str) else html.escape(plain(segment)) for segment in segments
    )
    caption = re.search("<title>(.*?)</title>", svg, re.DOTALL)
    if not caption:
        site.problems.add(place, "the diagram needs a <title>, which is its caption")
        raise AlreadyReportedError
    return Markup(svg), Markup(caption[1])
