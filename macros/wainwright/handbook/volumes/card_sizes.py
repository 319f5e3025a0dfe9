"""The sizes of cards, and how many go on a sheet. All lengths are in points."""

from dataclasses import dataclass

from wainwright.handbook.paper import Paper, TextArea

SHEET_MARGIN = 18.0
"""A printer at home reaches no nearer to the paper's edge."""


@dataclass(frozen=True)
class CardSheet:
    width: float
    height: float
    across: int
    down: int


@dataclass(frozen=True)
class CardSize:
    width: float
    height: float
    type_sizes: tuple[float, float, float]
    """From the largest to the smallest."""
    padding: float = 12.0
    foot: float = 10.0
    """The room for the line that names the deck."""

    def face(self, text_size: float) -> TextArea:
        """Inside the border, and above the line at the foot."""
        return TextArea(
            self.width - 2 * self.padding, self.height - 2 * self.padding - self.foot, text_size, True
        )

    def sheet(self, paper: Paper) -> CardSheet:
        """The paper is turned on its side if that holds more."""
        sheets = (
            CardSheet(
                x, y, int((x - 2 * SHEET_MARGIN) / self.width), int((y - 2 * SHEET_MARGIN) / self.height)
            )
            for x, y in ((paper.width, paper.height), (paper.height, paper.width))
        )
        return max(sheets, key=lambda sheet: sheet.across * sheet.down)


CARD_SIZES = {
    "poker": CardSize(180.0, 252.0, (9.0, 8.0, 7.2)),
    "tarot": CardSize(198.0, 342.0, (9.0, 8.0, 7.2)),
    "a6": CardSize(297.64, 419.53, (11.0, 9.5, 8.0), padding=16.0),
}
