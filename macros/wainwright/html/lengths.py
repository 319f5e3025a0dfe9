"""Converts the lengths of CSS and SVG to points."""

import re
from xml.etree.ElementTree import Element

PIXEL = 0.75
POINTS_IN = {"": PIXEL, "px": PIXEL, "pt": 1.0, "pc": 12.0, "in": 72.0, "cm": 72 / 2.54, "mm": 72 / 25.4}
EM = 10.0
"""A drawing has no text around it to give its em a size, so it takes that of the handbook's type."""


def size_of(drawing: Element, unit: float) -> tuple[float, float] | None:
    """In points. `unit` is the length of one unit of its `viewBox`, if it gives no width or height."""
    width, height = (in_points(drawing.get(side, "")) for side in ("width", "height"))
    box = [abs(float(n)) for n in re.findall(r"-?\d*\.?\d+(?:[eE][+-]?\d+)?", drawing.get("viewBox", ""))][2:]
    if len(box) == 2 and all(box):
        across, down = box
        width = width or height * across / down or across * unit
        height = height or width * down / across
    return (width, height) if width and height else None


def in_points(length: str) -> float:
    given = re.fullmatch(r"\s*(\d*\.?\d+)\s*([a-z]*)\s*", length)
    return float(given[1]) * (POINTS_IN | {"em": EM}).get(given[2], 0) if given else 0
