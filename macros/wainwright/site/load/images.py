"""Reads the `image` of each system, collection and entry."""

import re
import struct
from urllib.parse import quote
from xml.etree import ElementTree

from mkdocs.structure.files import File, Files

from wainwright.book.model import Collection, Entry, System
from wainwright.errors import UserError, suggest
from wainwright.site.load.drawings import read_drawing
from wainwright.site.model import Image, Site

LARGEST_INLINE = 100_000
"""In characters. Larger line art would slow its page, so it is loaded as any other picture is."""
JPEG_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
# Exif's orientation tag, in either byte order, with a value that turns the photo on its side.
ON_ITS_SIDE = re.compile(rb"\x01\x12\0\x03\0\0\0\x01\0[\x05-\x08]|\x12\x01\x03\0\x01\0\0\0[\x05-\x08]\0")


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
    except (ElementTree.ParseError, OSError) as error:
        raise UserError(f"image: '{file.src_uri}' cannot be read: {error}") from None
    except (struct.error, IndexError):
        size = None
    if not size or not all(size):
        mend = "save it as PNG, JPEG, GIF, WebP, or SVG with a viewBox"
        raise UserError(f"image: '{file.src_uri}' cannot be read as a picture; {mend}")
    return Image(url, max(1, round(size[0])), max(1, round(size[1])), title, svg)


def _pixel_size(content: bytes) -> tuple[float, float] | None:
    if content.startswith(b"\x89PNG") and b"IEND" in content:
        return struct.unpack_from(">II", content, 16)
    if content.startswith(b"GIF8"):
        return struct.unpack_from("<HH", content, 6)
    if content.startswith(b"\xff\xd8"):
        at = 2
        while content[at + 1] not in JPEG_FRAMES:
            at += 1 if content[at + 1] == 0xFF else 2 + struct.unpack_from(">H", content, at + 2)[0]
        height, width = struct.unpack_from(">HH", content, at + 5)
        return (height, width) if ON_ITS_SIDE.search(content, 0, at) else (width, height)
    match content[8:16]:
        case b"WEBPVP8 ":
            width, height = struct.unpack_from("<HH", content, 26)
            return width & 0x3FFF, height & 0x3FFF
        case b"WEBPVP8L":
            (bits,) = struct.unpack_from("<I", content, 21)
            return (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
        case b"WEBPVP8X":
            return int.from_bytes(content[24:27], "little") + 1, int.from_bytes(content[27:30], "little") + 1
    return None
