"""Makes an SVG file, as drawing programs save it, into one that Typst prints as a browser shows it."""

import re
import textwrap
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from wainwright.errors import UserError
from wainwright.html.lengths import PIXEL, in_points, size_of

SVG = "{http://www.w3.org/2000/svg}"
ARGUMENT = r"(?:[^(),]|\((?:[^()]|\([^()]*\))*\))+"
# Typst reads neither `light-dark()` nor `var()`, so they become their light value and their fallback.
CSS_CHOICE = re.compile(rf"light-dark\(({ARGUMENT}),{ARGUMENT}\)|var\(--[\w-]+, *({ARGUMENT})\)")
UNSIZED = 225.0, 112.5
"""In points, as a browser shows a drawing that gives no size at all."""
NO_HTML_NOTICE = "Text is not SVG - cannot display", "Viewer does not support full SVG 1.1"


def is_drawing(content: bytes) -> bool:
    return content.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<")


def printable_drawing(content: bytes, accent: str) -> tuple[bytes, float, float, str]:
    """The drawing in the book's font and color, with its width and height and the words in it."""
    try:
        drawing = ElementTree.fromstring(content.lstrip())
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise UserError(f"it is not valid SVG: {error}") from None
    for parent in list(drawing.iter()):
        _replace_html(parent)
    style = Element(f"{SVG}style")
    style.text = f"svg{{font-family:'Libertinus Serif'}}.accent{{color:{accent}}}"
    drawing.insert(0, style)
    text, changes = ElementTree.tostring(drawing, encoding="unicode"), 1
    while changes:
        text, changes = CSS_CHOICE.subn(lambda choice: choice[1] or choice[2], text)
    lettering = "".join(words for label in drawing.iter(f"{SVG}text") for words in label.itertext())
    # A drawing with only a viewBox fills its column on the site, so its units print larger than pixels.
    return text.encode(), *(size_of(drawing, unit=1) or UNSIZED), lettering


def _replace_html(parent: Element) -> None:
    """draw.io writes each label as HTML, with a plain copy beside it for programs that read only SVG."""
    for child in list(parent):
        if child.tag == f"{SVG}switch" and "".join(child.itertext()).strip() in NO_HTML_NOTICE:
            parent.remove(child)
        elif child.tag == f"{SVG}foreignObject":
            parent.remove(child)
            copies = parent.findall("*") if parent.tag == f"{SVG}switch" else []
            if not copies and (words := " ".join("".join(child.itertext()).split())):
                raise UserError(
                    f"its label '{words[:30]}' is HTML; export the drawing with plain text, or as PNG"
                )
            if copies and copies[0].tag == f"{SVG}text":
                _write_in_full(copies[0], child)


def _write_in_full(copy: Element, label: Element) -> None:
    """Fills draw.io's plain `copy` with all of the HTML `label`, which draw.io cuts short with "..."."""
    size = in_points(copy.get("font-size", "12")) / PIXEL or 12
    styles = " ".join(part.get("style", "") for part in label.iter())
    box = re.search(r"(?<![-\w])width: (\d\d+)px", styles)
    across = max(1, int(int(box[1]) / (size / 2))) if box else 1000
    lines = [
        line
        for typed in _html_text(label).split("\n")
        for line in textwrap.wrap(typed, across, break_long_words=False)
    ]
    rise = 0 if "flex-start; justify" in styles else 1 if "flex-end; justify" in styles else 0.5
    copy.text, copy[:] = "", []
    for index, line in enumerate(lines):
        drop = 1.2 * size * (1 if index else -rise * (len(lines) - 1))
        ElementTree.SubElement(copy, f"{SVG}tspan", x=copy.get("x", "0"), dy=f"{drop:.1f}").text = line


def _html_text(element: Element) -> str:
    inner = "".join(_html_text(child) + (child.tail or "").replace("\n", " ") for child in element)
    text = (element.text or "").replace("\n", " ") + inner
    return f"\n{text}\n" if element.tag.rpartition("}")[2] in ("div", "p", "br", "li") else text
