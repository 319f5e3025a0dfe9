"""Reads the `image` of each system, collection and entry."""

from collections.abc import Container, Mapping
from io import BytesIO
from pathlib import Path
from urllib.parse import quote

from wainwright.book.model import Collection, Entry, System
from wainwright.errors import UserError, suggest
from wainwright.html.drawings import read_drawing
from wainwright.site.model import Image, Site

LARGEST_INLINE = 100_000
"""In characters. Larger line art would slow its page, so it is loaded as any other picture is."""
FORMATS = ("PNG", "JPEG", "GIF", "WEBP")


def load_images(site: Site, files: Mapping[str, Path], private: Container[str]) -> None:
    """`files` has those that are built, by their paths in `docs/`. `private` has the others' paths."""
    book = site.book
    holders: list[System | Collection | Entry] = [
        *book.systems.values(),
        *(c for c in book.collections.values() if c.entries),
    ]
    for holder in (*holders, *book.entries.values()):
        if holder.image and holder.image not in site.images:
            with site.problems.caught(holder.place.at("image")):
                site.images[holder.image] = _read(holder.image, _find(holder.image, files, private))


def _find(path: str, files: Mapping[str, Path], private: Container[str]) -> Path:
    if path in files:
        return files[path]
    if path in private:
        raise UserError(f"image: '{path}' is private, so nothing published can show it")
    pictures = [name for name in files if not name.startswith("assets/") and not name.endswith(".md")]
    raise UserError(f"image: there is no '{path}' in the docs folder{suggest(path, pictures)}")


def _read(path: str, file: Path) -> Image:
    url, svg, title = quote(path), "", ""
    try:
        if path.lower().endswith(".svg"):
            drawing = read_drawing(file.read_bytes())
            size, title = drawing.size, drawing.title
            svg = drawing.svg if drawing.is_line_art and len(drawing.svg) <= LARGEST_INLINE else ""
        else:
            size = _pixel_size(file.read_bytes())
    except (SyntaxError, OSError) as error:
        raise UserError(f"image: '{path}' cannot be read: {error}") from None
    if not size:
        mend = "save it as PNG, JPEG, GIF, WebP, or SVG with a viewBox"
        raise UserError(f"image: '{path}' cannot be read as a picture; {mend}")
    return Image(url, max(1, round(size[0])), max(1, round(size[1])), title, svg)


def _pixel_size(content: bytes) -> tuple[float, float] | None:
    """As a browser shows it, which turns a photo that was taken on its side."""
    import PIL.ExifTags  # A book with no photo need not load these.
    import PIL.Image

    try:
        with PIL.Image.open(BytesIO(content), formats=FORMATS) as picture:
            width, height = picture.size
            picture.draft(None, (1, 1))  # A JPEG is read small, since this only checks that it is whole.
            picture.load()
            is_on_its_side = picture.getexif().get(PIL.ExifTags.Base.Orientation) in (5, 6, 7, 8)
    except PIL.UnidentifiedImageError:
        return None
    except PIL.Image.DecompressionBombError as error:
        raise OSError(error) from None
    return (height, width) if is_on_its_side else (width, height)
