"""Finds a family among a book's own font files, and the faces of it that the book will use."""

import shutil
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from wainwright.errors import UserError

REGULAR, SEMIBOLD, BOLD = 400, 600, 700


@dataclass(frozen=True)
class FontFace:
    path: Path
    is_italic: bool
    weights: tuple[int, int]
    """The lightest and the heaviest, which differ only in a variable font."""

    def distance_to(self, weight: int) -> int:
        return max(0, self.weights[0] - weight, weight - self.weights[1])


@dataclass(frozen=True)
class FontFamily:
    name: str
    faces: tuple[FontFace, ...]

    def nearest(self, weight: int, is_italic: bool = False) -> FontFace:
        """Of two that are as near, the heavier."""
        return min(self.faces, key=lambda x: (x.is_italic != is_italic, x.distance_to(weight), -x.weights[1]))

    def check_for_text(self) -> None:
        """Typst fakes no bold or italic, so without them a rule would silently lose its emphasis."""
        regular, bold, italic = self.nearest(REGULAR), self.nearest(BOLD), self.nearest(REGULAR, True)
        has = {
            "regular": not regular.is_italic and regular.weights[0] < SEMIBOLD,
            "bold": not bold.is_italic and bold.weights[1] >= SEMIBOLD,
            "italic": italic.is_italic and italic.weights[0] < SEMIBOLD,
        }
        if lacking := " or ".join(face for face, is_there in has.items() if not is_there):
            raise UserError(
                f"'{self.name}' has no {lacking} face in 'fonts'; add each such file, "
                "or use this family as the heading_font, which needs only one face"
            )


def find_family(name: str, fonts: list[Path]) -> FontFamily:
    """`fonts` are files and folders. Typst reads them, so a family has the name that the PDF knows it by."""
    import typst  # Here, since a book with no fonts of its own and no PDF need not load it.

    files = [file for path in fonts for file in (sorted(path.rglob("*")) if path.is_dir() else [path])]
    files = [file for file in files if file.suffix.lower() in (".ttf", ".otf") and file.is_file()]
    with TemporaryDirectory(prefix="wainwright-", ignore_cleanup_errors=True) as folder:
        for index, file in enumerate(files):  # Typst searches only folders.
            shutil.copyfile(file, Path(folder, f"{index}.ttf"))
        found = {
            int(Path(font.path or "").stem): font for font in typst.Fonts(False, False, [folder]).fonts()
        }
    own = {index: found[index] for index in sorted(found) if found[index].family.lower() == name.lower()}
    if not own:
        names = ", ".join(sorted({font.family for font in found.values()}))
        there = (
            f"its families are {names}" if names else "list the .ttf or .otf files, or their folder, there"
        )
        raise UserError(f"'fonts' has no family named '{name}'; {there}")
    faces = (FontFace(files[n], x.style != "normal", _weights(files[n], x.weight)) for n, x in own.items())
    # A family may come with condensed faces, which Typst passes over.
    by_width = sorted(zip(own.values(), faces, strict=True), key=lambda pair: abs(pair[0].stretch - 1))
    return FontFamily(by_width[0][0].family, tuple(face for _, face in by_width))


def _weights(path: Path, weight: int) -> tuple[int, int]:
    """Typst tells only the weight that a variable font starts at."""
    from PIL import ImageFont

    try:
        axes = ImageFont.truetype(path).get_variation_axes()
    except OSError:  # It is not variable.
        axes = []
    ranges = (
        (x["minimum"], x["maximum"]) for x in axes if (x["name"] or b"").lower() in (b"weight", b"wght")
    )
    lightest, heaviest = next(ranges, (weight, weight))
    return lightest or weight, heaviest or weight
