"""Reads a real PDF back: its lines in column order, its links and its bookmarks."""

import re
from ctypes import addressof, c_double, c_int, c_uint, create_string_buffer
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from math import hypot
from typing import NamedTuple

import pdfplumber
import pypdfium2
from pdfminer.pdftypes import resolve1
from pypdfium2 import raw as pdfium

from wainwright.handbook.paper import Paper

SOFT_HYPHEN = "\u00ad"


class Mark(NamedTuple):
    """A character or a picture. Lengths are from the page's top left corner."""

    text: str
    left: float
    top: float
    right: float
    bottom: float
    tag_id: int = -1
    """By which the structure tree knows it."""
    color: tuple = ()

    @property
    def size(self):
        return self.bottom - self.top


@dataclass
class Line:
    """Characters that were drawn one after another on one baseline."""

    page: int
    chars: list

    @cached_property
    def text(self):
        halves = "".join(char.text for char in self.chars)  # PDFium gives a rare character as two.
        return " ".join(halves.encode("utf-16", "surrogatepass").decode("utf-16").split())

    @cached_property
    def box(self):
        _, lefts, tops, rights, bottoms, *_ = zip(*(x for x in self.chars if x.text.strip()), strict=True)
        # A capital has no ink in the quarter of its box that is below the baseline.
        return [min(lefts), min(tops), max(rights), max(bottoms) - self.is_drop_cap * self.size / 4]

    @property
    def is_drop_cap(self):
        return len(self.text) == 1 and self.size > 24

    @property
    def size(self):
        return round(self.chars[0].size, 1)


class Pdf:
    """What is drawn comes from PDFium, which reads it several times as fast as pdfplumber does."""

    def __init__(self, path, columns=2):
        self.path, self.chars, self.fills = path, {}, {}
        self.headings, self.pictures, self.images = [], [], []
        with pypdfium2.PdfDocument(path) as pdf:
            self.width, self.height = pdf[0].get_size()
            self.pages = range(1, len(pdf) + 1)
            for number, page in zip(self.pages, pdf, strict=True):
                self._read(number, page)
            self.bookmarks = [
                (x.level + 1, x.get_title(), x.get_dest().get_index() + 1) for x in pdf.get_toc()
            ]
            self.is_tagged = pdf.is_tagged()
        self.everything = [line for page in self.pages for line in _lines(page, self.chars[page])]
        # Without the running heads and page numbers.
        self.paper = Paper(self.width, self.height, columns)
        end = self.paper.end_margin
        self.lines = [x for x in self.everything if end - 8 < x.box[1] < self.height - end + 4]

    def on(self, page):
        return [line for line in self.lines if line.page == page]

    def text(self, page=None):
        """With each hyphenated word whole again."""
        text = " ".join(line.text for line in (self.on(page) if page else self.lines))
        return text.replace(f"{SOFT_HYPHEN} ", "")

    def pages_with(self, words):
        return [page for page in self.pages if words in self.text(page)]

    @cached_property
    def tinted(self):
        """The page and the text of each filled box that is taller than a rule."""
        return [(page, self._text_in(page, box)) for page in self.pages for box in self.fills[page]]

    @cached_property
    def links(self):
        """The page of each, the words under it, and the page or address that it leads to."""
        with pdfplumber.open(self.path) as pdf:
            numbers = {page.page_obj.pageid: page.page_number for page in pdf.pages}
            notes = [
                (page.page_number, x) for page in pdf.pages for x in resolve1(page.page_obj.annots) or []
            ]
            return [self._link(page, resolve1(note), numbers) for page, note in notes]

    def _link(self, page, note, numbers):
        corners = note.get("QuadPoints") or note["Rect"]
        quads = (corners[start : start + 8] for start in range(0, len(corners), 8))
        boxes = (self._box(min(x[::2]), min(x[1::2]), max(x[::2]), max(x[1::2])) for x in quads)
        words = " ".join("".join(self._text_in(page, box) for box in boxes).split())
        if "A" in note:
            return page, words, resolve1(note["A"])["URI"].decode()
        return page, words, numbers[resolve1(note["Dest"])[0].objid]

    def _box(self, left, low, right, high):
        return left, self.height - high, right, self.height - low

    def _text_in(self, page, box):
        left, top, right, bottom = (2 * edge for edge in box)
        return "".join(
            x[0] for x in self.chars[page] if top < x[2] + x[4] < bottom and left < x[1] + x[3] < right
        )

    def _read(self, number, page):
        chars = self.chars[number] = list(_chars(page, self.height))
        for ids in _heading_ids(page):
            self.headings.append(Line(number, [char for char in chars if char.tag_id in ids]))
        images = [self._box(*x.get_bounds()) for x in page.get_objects([pdfium.FPDF_PAGEOBJ_IMAGE])]
        self.pictures += [Line(number, [Mark("picture", *box)]) for box in images]
        self.images.append(len(images))
        shapes = (
            self._box(*x.get_bounds()) for x in page.get_objects([pdfium.FPDF_PAGEOBJ_PATH]) if _is_filled(x)
        )
        self.fills[number] = [box for box in shapes if box[3] - box[1] > 8]


def _is_filled(shape):
    mode = c_int()
    pdfium.FPDFPath_GetDrawMode(shape, mode, c_int())
    return mode.value != pdfium.FPDF_FILLMODE_NONE


def _chars(page, height):
    """Each is as tall as its type's size, with a quarter of that below the baseline."""
    text_page = page.get_textpage()
    text, x, y, box = text_page.raw, c_double(), c_double(), pdfium.FS_RECTF()
    run = char = None
    follows_gap = False
    for index in range(text_page.count_chars()):
        letter = (
            "-" if pdfium.FPDFText_IsHyphen(text, index) else chr(pdfium.FPDFText_GetUnicode(text, index))
        )
        if pdfium.FPDFText_IsGenerated(text, index):
            follows_gap = letter == " "
            continue
        drawn = pdfium.FPDFText_GetTextObject(text, index)
        pdfium.FPDFText_GetCharOrigin(text, index, x, y)
        pdfium.FPDFText_GetLooseCharBox(text, index, box)
        is_new_run = drawn and run != (run := addressof(drawn.contents))
        # PDFium drops some spaces and infers others, even between letters that are only spaced out.
        if follows_gap and (is_new_run or x.value - char.right > char.size / 3):
            yield char._replace(text=" ", left=char.right, right=char.right + char.size / 3)
        if is_new_run:
            size, color = _size_and_color(text, index)
            tag_id = pdfium.FPDFPageObj_GetMarkedContentID(drawn)
        if (
            is_new_run
            and letter == "-"
            and char
            and char.text.isalpha()
            and pdfium.FPDFText_IsHyphen(text, index)
        ):
            letter = SOFT_HYPHEN  # Typst draws one that it has added by itself.
        bottom, follows_gap = height - y.value + size / 4, False
        yield (char := Mark(letter, x.value, bottom - size, box.right, bottom, tag_id, color))


def _size_and_color(text, index):
    matrix, channels = pdfium.FS_MATRIX(), [c_uint() for _ in "RGBA"]
    pdfium.FPDFText_GetMatrix(text, index, matrix)
    pdfium.FPDFText_GetFillColor(text, index, *channels)
    size = pdfium.FPDFText_GetFontSize(text, index) * hypot(matrix.c, matrix.d)
    return size, tuple(channel.value for channel in channels[:3])


def _heading_ids(page):
    """For each part that is tagged as a heading, the ids of its text."""
    tree, name = pdfium.FPDF_StructTree_GetForPage(page), create_string_buffer(64)

    def within(part):
        yield part
        for index in range(pdfium.FPDF_StructElement_CountChildren(part)):
            if child := pdfium.FPDF_StructElement_GetChildAtIndex(part, index):
                yield from within(child)

    for part in within(pdfium.FPDF_StructTree_GetChildAtIndex(tree, 0)):
        length = pdfium.FPDF_StructElement_GetType(part, name, len(name))
        if re.fullmatch(r"H\d\0", name.raw[:length].decode("utf-16-le")):
            yield {
                pdfium.FPDF_StructElement_GetMarkedContentIdAtIndex(inner, index)
                for inner in within(part)
                for index in range(pdfium.FPDF_StructElement_GetMarkedContentIdCount(inner))
            } - {-1}
    pdfium.FPDF_StructTree_Close(tree)


def _lines(page, chars):
    lines, last = [], None
    for char in chars:
        if (
            last
            and abs(char.size - last.size) < 14
            and abs(char.bottom - last.bottom) < 5
            and last.left - char.size / 5 < char.left < last.right + 3
        ):
            lines[-1].chars.append(char)
        else:
            lines.append(Line(page, [char]))
        last = char
    return [line for line in lines if line.text]


def squeezed(text):
    """For comparing text wherever its lines broke."""
    return re.sub(r"\s", "", text)


def layout_faults(pdf):
    """Text past a margin, text over other text, and headings with nothing under them."""
    faults, side, end = [], pdf.paper.side_margin, pdf.paper.end_margin
    for page in pdf.pages[1:]:
        lines = pdf.on(page)
        for line in (line for line in pdf.everything if line.page == page):
            left, top, right, bottom = line.box
            is_furniture = top < end - 15 or top > pdf.height - end + 12
            is_low = bottom > pdf.height - end + 2 and not is_furniture
            if left < side - 1 or right > pdf.width - side + 3 or is_low:
                faults.append(f"p. {page}: past the margin: {line.text}")
        for one, other in combinations(lines, 2):
            if _overlap(one, other, 0) > 1 and _overlap(one, other, 1) > 3:
                faults.append(f"p. {page}: overlap: {one.text} / {other.text}")
        for heading in (line for line in pdf.headings if line.page == page):
            below = [x for x in lines + pdf.pictures if x.page == page and x.box[1] > heading.box[3] - 2]
            is_wide = pdf.paper.columns == 1 or heading.box[0] < pdf.width / 2 < heading.box[2]
            is_left = heading.box[0] < pdf.width / 2
            has_picture = any(x in pdf.pictures and (x.box[0] < pdf.width / 2) == is_left for x in below)
            if page > 2 and not (has_picture or any(is_wide or _overlap(heading, x, 0) > 0 for x in below)):
                faults.append(f"p. {page}: stranded: {heading.text}")
    return faults


def _overlap(one, other, axis):
    return min(one.box[axis + 2], other.box[axis + 2]) - max(one.box[axis], other.box[axis])
