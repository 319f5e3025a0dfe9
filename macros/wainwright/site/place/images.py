"""Reads the `image` of each system, collection and entry."""

from io import BytesIO
from urllib.parse import quote

from mkdocs.structure.files import File, Files

from wainwright.book.model import Collection, Entry, System
from wainwright.errors import UserError, suggest
from wainwright.html.drawings import read_drawing
from wainwright.site.model import Image, Site

LARGEST_INLINE = 100_000
"""In characters. Larger line art would slow its page, so it is loaded as any other picture is."""
FORMATS = ("PNG", "JPEG", "GIF", "WEBP")


def load_images(site: Site, files: Files) -> None:
    book = site.book
    holders: list[System | Collection | Entry] = [*book.systems.values(), *book.collections.values()]
    for holder in (*holders, *book.entries.values()):
        if holder.image and holder.image not in site.images:
            with site.problems.caught(holder.place.at("image")):
                site.images[holder.image] = _read(_find(holder.image, files, site))


def _find(path: str, files: Files, site: Site) -> File:
    if not (file := files.get_file_from_path(path)):
        pictures = [each.src_uri for each in files.media_files() if not each.src_uri.startswith("assets/")]
        raise UserError(f"image: there is no '{path}' in the docs folder{suggest(path, pictures)}")
    if not (file.inclusion.is_in_serve() if site.settings.job.is_preview else file.inclusion.is_included()):
        raise UserError(f"image: mkdocs.yml keeps '{path}' out of the site")
    return file


def _read(file: File) -> Image:
    url, svg, title = quote(file.dest_uri), "", ""
    try:
        if file.src_uri.lower().endswith(".svg"):
            drawing = read_drawing(file.content_bytes)
            size, title = drawing.size, drawing.title
            svg = drawing.svg if drawing.is_line_art and len(drawing.svg) <= LARGEST_INLINE else ""
        else:
            size = _pixel_size(file.content_bytes)
    except (SyntaxError, OSError) as error:
        raise UserError(f"image: '{file.src_uri}' cannot be read: {error}") from None
    if not size:
        mend = "save it as PNG, JPEG, GIF, WebP, or SVG with a viewBox"
        raise UserError(f"image: '{file.src_uri}' cannot be read as a picture; {mend}")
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
