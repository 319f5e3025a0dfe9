"""Reads a real PDF back: its lines in column order, its links and its bookmarks."""

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

import pdfplumber
from pdfminer.pdftypes import resolve1
from pdfplumber.structure import PDFStructTree

from wainwright.handbook.model import END_MARGIN, SIDE_MARGIN


@dataclass
class Line:
    """Characters that were drawn one after another on one baseline."""

    page: int
    chars: list

    @cached_property
    def text(self):
        return " ".join("".join(char["text"] for char in self.chars).split())

    @cached_property
    def box(self):
        inked = [char for char in self.chars if char["text"].strip()] or self.chars
        edges = ((min, "x0"), (min, "top"), (max, "x1"), (max, "bottom"))
        box = [pick(char[edge] for char in inked) for pick, edge in edges]
        if self.is_drop_cap:  # A capital has no ink in the quarter of its box that is below the baseline.
            box[3] -= self.size / 4
        return box

    @property
    def is_drop_cap(self):
        return len(self.text) == 1 and self.size > 24

    @property
    def size(self):
        return round(self.chars[0]["size"], 1)


class Pdf:
    def __init__(self, path):
        with pdfplumber.open(path) as pdf:
            self.width, self.height = pdf.pages[0].width, pdf.pages[0].height
            self.numbers = {page.page_obj.pageid: page.page_number for page in pdf.pages}
            self.everything = [line for page in pdf.pages for line in _lines(page)]
            self.tinted = [(page.page_number, text) for page in pdf.pages for text in _tinted(page)]
            self.headings = list(_headings(pdf))
            self.links = [self._link(page, note) for page in pdf.pages for note in page.page_obj.annots or []]
            self.images = [len(page.images) for page in pdf.pages]
            self.pictures = [
                Line(page.page_number, [image | {"text": "picture"}])
                for page in pdf.pages
                for image in page.images
            ]
            self.catalog = pdf.doc.catalog
            outlines = pdf.doc.get_outlines()
            self.bookmarks = [(level, title, self._page_at(dest)) for level, title, dest, *_ in outlines]
        self.pages = range(1, len(self.numbers) + 1)
        # Without the running heads and page numbers.
        self.lines = [x for x in self.everything if END_MARGIN - 8 < x.box[1] < self.height - END_MARGIN + 4]

    def on(self, page):
        return [line for line in self.lines if line.page == page]

    def text(self, page=None):
        return " ".join(line.text for line in (self.on(page) if page else self.lines))

    def pages_with(self, words):
        return [page for page in self.pages if words in self.text(page)]

    def _page_at(self, destination):
        return self.numbers[resolve1(destination)[0].objid]

    def _link(self, page, note):
        """Its page, the words under it, and the page or address that it leads to."""
        note = resolve1(note)
        corners = note.get("QuadPoints") or note["Rect"]
        boxes = [corners[start : start + 8] for start in range(0, len(corners), 8)]
        areas = [(min(box[::2]), max(box[::2]), min(box[1::2]), max(box[1::2])) for box in boxes]
        words = "".join(
            char["text"]
            for left, right, low, high in areas
            for char in page.chars
            if left < (char["x0"] + char["x1"]) / 2 < right and low < (char["y0"] + char["y1"]) / 2 < high
        )
        target = resolve1(note["A"])["URI"].decode() if "A" in note else self._page_at(note["Dest"])
        return page.page_number, " ".join(words.split()), target


def _lines(page):
    lines = []
    for char in page.chars:
        last = lines[-1].chars[-1] if lines else None
        if (
            last
            and abs(char["size"] - last["size"]) < 14
            and abs(char["bottom"] - last["bottom"]) < 5
            and -char["size"] / 5 < char["x0"] - last["x1"] < 3
        ):
            lines[-1].chars.append(char)
        else:
            lines.append(Line(page.page_number, [char]))
    return [line for line in lines if line.text]


def _tinted(page):
    """The text on each filled box that is taller than a rule."""
    for box in (rect for rect in page.rects if rect["fill"] and rect["height"] > 8):
        inside = (
            c
            for c in page.chars
            if box["x0"] <= c["x0"] < box["x1"] and box["top"] <= c["top"] + 3 < box["bottom"]
        )
        yield "".join(char["text"] for char in inside)


def _headings(pdf):
    """What is tagged as a heading, each as one line."""
    marked = defaultdict(list)
    for char in (char for page in pdf.pages for char in page.chars):
        marked[char["page_number"], char["mcid"]].append(char)
    for heading in PDFStructTree(pdf).find_all(re.compile(r"H\d")):
        chars = [char for mark in heading.all_mcids() for char in marked[mark]]
        yield Line(chars[0]["page_number"], chars)


def squeezed(text):
    """For comparing text wherever its lines broke."""
    return re.sub(r"\s", "", text)


def layout_faults(pdf):
    """Text past a margin, text over other text, and headings with nothing under them."""
    faults = []
    for page in pdf.pages[1:]:
        lines = pdf.on(page)
        for line in (line for line in pdf.everything if line.page == page):
            left, top, right, bottom = line.box
            is_furniture = top < END_MARGIN - 15 or top > pdf.height - END_MARGIN + 12
            is_low = bottom > pdf.height - END_MARGIN + 2 and not is_furniture
            if left < SIDE_MARGIN - 1 or right > pdf.width - SIDE_MARGIN + 3 or is_low:
                faults.append(f"p. {page}: past the margin: {line.text}")
        for one, other in combinations(lines, 2):
            if _overlap(one, other, 0) > 1 and _overlap(one, other, 1) > 3:
                faults.append(f"p. {page}: overlap: {one.text} / {other.text}")
        for heading in (line for line in pdf.headings if line.page == page):
            below = [x for x in lines + pdf.pictures if x.page == page and x.box[1] > heading.box[3] - 2]
            is_wide = heading.box[0] < pdf.width / 2 < heading.box[2]
            if page > 2 and not any(is_wide or _overlap(heading, line, 0) > 0 for line in below):
                faults.append(f"p. {page}: stranded: {heading.text}")
    return faults


def _overlap(one, other, axis):
    return min(one.box[axis + 2], other.box[axis + 2]) - max(one.box[axis], other.box[axis])
