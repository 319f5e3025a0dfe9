"""Reads an SVG file for `diagram`, which fills in its figures."""

import html
from pathlib import Path
from xml.etree import ElementTree

from markupsafe import Markup

from wainwright.book.problems import Place
from wainwright.book.text.references import named_by, plain, split
from wainwright.errors import AlreadyReportedError, UserError, suggest
from wainwright.html.drawings import labeled, read_drawing
from wainwright.site.place.calls import Caller


def read_diagram(caller: Caller, path: Path) -> dict[str, object]:
    """The variables of `diagram.html`."""
    if not path.is_file():
        drawings = sorted(file.name for file in path.parent.glob("*.svg"))
        raise UserError(f"no diagram '{path.name}' beside this page{suggest(path.name, drawings)}")
    site, page = caller.site, caller.page
    page.includes[path.resolve()] = caller.place()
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
        segments = split(markup, page.system_id, site.book, place, site.problems, page.is_private)
        caller.mention(*(named for segment in segments for named in named_by(segment)))
        return Markup("".join(s if isinstance(s, str) else html.escape(plain(s)) for s in segments))

    svg = drawing.svg if drawing.title else labeled(drawing.svg, html.escape(drawing.lettering))
    caption = filled(html.escape(drawing.title, quote=False))
    return {"file": path, "svg": filled(svg), "caption": caption, "is_line_art": drawing.is_line_art}
