"""Reads the size that an author gave a picture, and decides where a picture of that size can stand."""

import re
from typing import Any

from wainwright.errors import UserError
from wainwright.handbook.model import PrintNode
from wainwright.handbook.paper import TextArea
from wainwright.handbook.read.pictures import Picture
from wainwright.html import tree
from wainwright.html.lengths import POINTS_IN

LENGTH = re.compile(r"(\d*\.?\d+) *([a-z%]*)")
RELATIVE_UNITS = {"em": "em", "rem": "em", "%": "%", "vw": "%"}
NO_SIZE = ("", "auto", "none", "inherit", "initial", "unset", "fit-content")
EM = 10.0
"""In points, roughly."""
# The widest picture that stands in a line of text.
SMALL = {"pt": 120.0, "em": 120.0 / EM, "%": 49.0}
Size = dict[str, Any]


def given_size(element: tree.Node, picture: Picture) -> Size:
    """A `width` and its `unit`, and whether the author gave them. A percentage is a share of the column."""
    ratio = picture.width / picture.height
    width, height, limit = (_length(element, name) for name in ("width", "height", "max-width"))
    if not width and height and height[1] != "%":
        width = height[0] * ratio, height[1]
    is_wide = "wide" in tree.classes(element)
    amount, unit = width or ((100.0, "%") if is_wide else (picture.width, "pt"))
    if limit and _in_points(*limit) < _in_points(amount, unit) and limit != (100, "%"):
        width = amount, unit = limit
    # An <svg> has its width from the program that saved it, so that is not the author's choice.
    is_given = is_wide or (bool(width) and element.tag == "img")
    return {"width": amount, "unit": unit, "is_given": is_given, "is_wide": is_wide}


def is_small(size: Size) -> bool:
    return bool(size["width"] <= SMALL[size["unit"]] and not size["is_wide"])


def spans_page(node: PrintNode, page: TextArea) -> bool:
    """Whether it holds a picture whose author made it wider than a column."""
    sizes = (part.options for part in node.walk() if part.kind == "picture" and part.options["is_given"])
    return any(
        size["is_wide"]
        or (size["unit"] != "%" and _in_points(size["width"], size["unit"]) > page.column_width(2))
        for size in sizes
    )


def _in_points(amount: float, unit: str) -> float:
    return amount * {"pt": 1, "em": EM, "%": 2.4}[unit]


def _length(element: tree.Node, name: str) -> tuple[float, str] | None:
    """A style outranks an attribute, as in a browser."""
    styled = re.findall(rf"(?i)(?:^|;)\s*{name}\s*:([^;!]*)", tree.attribute(element, "style"))
    typed = (styled[-1] if styled else tree.attribute(element, name)).strip().lower()
    given = LENGTH.fullmatch(typed)
    if given and float(given[1]) and given[2] in POINTS_IN:
        return float(given[1]) * POINTS_IN[given[2]], "pt"
    if given and float(given[1]) and given[2] in RELATIVE_UNITS:
        return float(given[1]), RELATIVE_UNITS[given[2]]
    if typed in NO_SIZE or name != "width":
        return None
    raise UserError(
        f"the handbook cannot print a picture '{typed}' wide; give its width in px, %, em, in or cm"
    )
