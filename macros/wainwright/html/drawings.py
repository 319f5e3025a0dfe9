"""Makes an SVG file fit to stand inside a page, whatever program saved it."""

import re
from dataclasses import dataclass
from xml.etree import ElementTree
from xml.etree.ElementTree import Element
from zlib import crc32

from wainwright.html.lengths import PIXEL, size_of
from wainwright.html.tree import Node, parse, replace

SVG, XHTML = "http://www.w3.org/2000/svg", "http://www.w3.org/1999/xhtml"
KEPT_ATTRIBUTES = {
    "{http://www.w3.org/1999/xlink}href": "href",
    "{http://www.w3.org/XML/1998/namespace}space": "xml:space",
}
SCOPE = "drawing-scope"
"""Starts a drawing's ids and styles, until `number_drawings` gives each copy on a page its own."""
REFERENCE = re.compile(r"""(url\(\s*["']?#)([^"')\s]+)""")
SELECTORS = re.compile(r"(^|[{};])\s*([^{};@\s][^{};@]*)(?=\{)")
CSS_LEFT_OUT = re.compile(r"""(?s)/\*.*?\*/|@import\s*(?:url\([^)]*\)|"[^"]*"|'[^']*')[^;]*;""")
KEYFRAME = re.compile(r"from|to|[\d.]+%")


@dataclass(frozen=True)
class Drawing:
    svg: str
    title: str
    lettering: str
    size: tuple[float, float] | None
    """In pixels."""

    @property
    def is_line_art(self) -> bool:
        """It takes its colors from the page."""
        return "currentcolor" in self.svg.lower()


def read_drawing(content: bytes) -> Drawing:
    """Raises `ElementTree.ParseError`."""
    root = ElementTree.fromstring(content.lstrip())
    if _name(root) != "svg":
        raise ElementTree.ParseError("it does not start with <svg>")
    _as_html(root)
    _scope(root)
    points = size_of(root, unit=PIXEL)
    size = (points[0] / PIXEL, points[1] / PIXEL) if points else None
    if size and "viewBox" not in root.attrib:  # Without one, it would be cut off on a phone.
        root.set("viewBox", f"0 0 {size[0]:g} {size[1]:g}")
    title = _words([*root.findall("title"), *root.iter("title")][:1])
    lettering = _words([*root.iter("foreignObject")] or [*root.iter("text")])
    classes = f"{SCOPE} {root.attrib.pop('class', '')}".strip()
    root.attrib.pop("content", None)  # draw.io keeps a second copy of the drawing there.
    root.attrib = {"class": classes, **root.attrib, "xmlns": SVG, "role": "img"}
    return Drawing(ElementTree.tostring(root, encoding="unicode"), title, lettering, size)


def labeled(svg: str, label: str) -> str:
    """Gives a drawing that has no title one. `label` is HTML."""
    return svg.replace(">", f"><title>{label}</title>", 1)


def number_drawings(root: Node, page_url: str) -> None:
    """The page is part of each name, since the page of pinned rules shows entries from many."""
    prefix = f"d{crc32(page_url.encode()):x}"
    for number, drawing in enumerate(root.css(f"svg.{SCOPE}"), 1):
        replace(drawing, parse((drawing.html or "").replace(SCOPE, f"{prefix}-{number}"), root))


def _as_html(element: Element) -> None:
    """HTML knows elements by their plain names only. An editor's own notes go, and so do scripts."""
    is_html = element.tag.startswith(f"{{{XHTML}}}")
    element.tag = _name(element)
    named = {KEPT_ATTRIBUTES.get(name, name): value for name, value in element.attrib.items()}
    element.attrib = {name: value for name, value in named.items() if not name.startswith(("{", "on"))}
    if is_html and element.tag != "br":
        element.text = element.text or ("" if len(element) else " ")  # HTML would leave <div/> open.
    element[:] = [child for child in element if _is_drawn(child)]
    for child in element:
        _as_html(child)
        if element.tag == "foreignObject":
            child.set("xmlns", XHTML)


def _is_drawn(element: Element) -> bool:
    namespace = element.tag.rpartition("}")[0].lstrip("{")
    return namespace in ("", SVG, XHTML) and _name(element) not in ("metadata", "script")


def _scope(root: Element) -> None:
    """Keeps the drawing's ids and styles from meeting those of the page, or of another drawing."""
    ids = {element.attrib["id"] for element in root.iter() if "id" in element.attrib}
    itself = re.compile(rf"(?:svg|:root|#{SCOPE}-{re.escape(root.get('id', ' '))})(?![\w-])")

    def renamed(id: str) -> str:
        return f"{SCOPE}-{id}" if id in ids else id

    def with_references(text: str) -> str:
        return REFERENCE.sub(lambda match: match[1] + renamed(match[2]), text)

    def scoped(selector: str) -> str:
        selector = re.sub(r"(?<=#)[\w-]+", lambda id: renamed(id[0]), selector.strip())
        if start := itself.match(selector):
            return f".{SCOPE}{selector[start.end() :]}"
        return selector if KEYFRAME.fullmatch(selector) else f".{SCOPE} {selector}"

    for element in root.iter():
        for name, value in element.attrib.items():
            if name in ("id", "aria-labelledby", "aria-describedby"):
                element.set(name, " ".join(map(renamed, value.split())))
            elif name == "href" and value.startswith("#"):
                element.set(name, f"#{renamed(value[1:])}")
            else:
                element.set(name, with_references(value))
        if element.tag == "style":
            css = with_references(CSS_LEFT_OUT.sub("", element.text or ""))
            element.text = SELECTORS.sub(lambda m: m[1] + ",".join(map(scoped, m[2].split(","))), css)


def _words(elements: list[Element]) -> str:
    return " ".join(" ".join(text for element in elements for text in element.itertext()).split())


def _name(element: Element) -> str:
    return element.tag.rpartition("}")[2]
