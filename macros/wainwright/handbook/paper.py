"""A page's size, and the margins, columns and type that suit it. All lengths are in points."""

import re
from dataclasses import dataclass

from wainwright.errors import UserError

UNITS = {"in": 72.0, "mm": 72 / 25.4, "cm": 72 / 2.54}
NAMED = {"letter": "8.5x11in", "a4": "210x297mm", "a5": "148x210mm", "half-letter": "5.5x8.5in"}
SIZE = re.compile(r"(\d+(?:\.\d+)?) *(in|mm|cm)? *[x×] *(\d+(?:\.\d+)?) *(in|mm|cm)")
SHORTEST_SIDE, LONGEST_SIDE = 100 * UNITS["mm"], 450 * UNITS["mm"]
NARROWEST_FOR_TWO = 5 * UNITS["in"]
"""Two columns are refused on narrower paper."""
BEST_IN_TWO = 7 * UNITS["in"]
"""Two columns are the default on paper this wide."""
LONGEST_LINE = 36
"""In ems, which is about 80 letters. A single column gets wider margins rather than longer lines."""


@dataclass(frozen=True)
class TextArea:
    """The room for text on a page or a card, and the size of its type."""

    width: float
    height: float
    text_size: float
    is_card: bool = False

    @property
    def gutter(self) -> float:
        return min(20.0, round(self.width / 25))

    def column_width(self, columns: int) -> float:
        return (self.width + self.gutter) / columns - self.gutter


@dataclass(frozen=True)
class Paper:
    width: float
    height: float
    columns: int
    is_metric: bool = False

    @property
    def text_size(self) -> float:
        """In steps of half a point. It grows with the column, within what is easy to read."""
        suited = self.width / 44 if self.columns == 1 else min(10.0, self.width / 53)
        return max(8.5, min(11.0, round(2 * suited) / 2))

    @property
    def side_margin(self) -> float:
        if self.columns == 1:
            return round(max(self.width / 10, (self.width - LONGEST_LINE * self.text_size) / 2))
        return min(50, round(self.width / 12))

    @property
    def end_margin(self) -> float:
        """At the top and at the bottom. It holds the running head or the page's number."""
        return max(46, min(58, round(self.height * 0.08)))

    @property
    def text_area(self) -> TextArea:
        return TextArea(self.width - 2 * self.side_margin, self.height - 2 * self.end_margin, self.text_size)

    @property
    def office_sheet(self) -> "Paper":
        """What a printer at home takes, in a country that uses this paper."""
        return read_paper("a4" if self.is_metric else "letter")

    def in_columns(self, columns: object) -> "Paper":
        if str(columns) not in ("1", "2"):
            raise UserError(f"columns must be 1 or 2; found '{columns}'")
        if str(columns) == "2" and self.width < NARROWEST_FOR_TWO:
            raise UserError("two columns need paper at least 5 inches (127 mm) wide; use 1")
        return Paper(self.width, self.height, int(str(columns)), self.is_metric)


def read_paper(typed: str) -> Paper:
    """From a name such as `a5`, or a size such as `6x9in`."""
    name = "-".join(typed.lower().split())
    size = SIZE.fullmatch(NAMED.get(name, typed.lower().strip()))
    if not size:
        hint = f"; use {', '.join(NAMED)}, or a size such as 6x9in or 170x240mm"
        raise UserError(f"unknown paper '{typed}'{hint}")
    width, height = float(size[1]) * UNITS[size[2] or size[4]], float(size[3]) * UNITS[size[4]]
    if min(width, height) < SHORTEST_SIDE - 0.01 or max(width, height) > LONGEST_SIDE + 0.01:
        raise UserError(f"paper '{typed}' needs sides of 100 to 450 mm, which is about 4 to 17.5 inches")
    return Paper(round(width, 2), round(height, 2), 2 if width >= BEST_IN_TWO else 1, size[4] != "in")


LETTER = read_paper("letter")
