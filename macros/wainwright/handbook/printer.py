"""Makes the handbook, the booklets, the handouts and the cards from a site's pages."""

import gc
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import asdict, dataclass, replace
from functools import cache, partial
from itertools import groupby
from pathlib import Path
from threading import Event
from typing import Any

from typst import TypstError

from wainwright.book.model import Book, Collection, Entry, System
from wainwright.book.problems import Place, Problems
from wainwright.book.text.references import plain_line
from wainwright.handbook.layout.measuring import Cuts, in_sequence, measured
from wainwright.handbook.layout.page_breaks import PrintedPage, paginate
from wainwright.handbook.layout.page_numbers import write_pages
from wainwright.handbook.model import (
    HANDBOOK_PATH,
    Design,
    PrintBlock,
    PrintNode,
    VolumePart,
    WebPage,
    booklet_path,
    cards_path,
)
from wainwright.handbook.read.pages import read_page
from wainwright.handbook.read.pictures import Pictures
from wainwright.handbook.typst.actual_size import at_actual_size
from wainwright.handbook.typst.diagnostics import check_glyphs, explain
from wainwright.handbook.typst.typesetter import BATCH, Typesetter
from wainwright.handbook.volumes.booklets import booklet, printed_entries
from wainwright.handbook.volumes.card_sizes import CARD_SIZES
from wainwright.handbook.volumes.cards import Face, credits_face, deal, face_of
from wainwright.handbook.volumes.chapters import chapters, contents, titled, without_repeated_summaries
from wainwright.handbook.volumes.credits import Credits, in_fine_print
from wainwright.handbook.volumes.handouts import Handout, fit_handout, retitled
from wainwright.handbook.volumes.index import index
from wainwright.html import tree
from wainwright.html.addresses import find_file
from wainwright.words import tr

THREADS = 2
"""More would gain little, since the handbook alone is half of the work, and each holds a PDF in memory."""
LARGE = 150
"""In pages. A longer PDF takes so much memory that Typst's cache is kept empty while it is drawn. All the
PDFs of such a book are drawn on the caller's thread, since no other could reuse the memory that it frees."""
LONG = 20
"""In pages. In a longer PDF, a numbered chapter always starts a page."""
EntryPage = Callable[[Entry, bool], WebPage]


@dataclass
class Volume:
    """The handbook or a booklet."""

    cover: dict[str, Any]
    parts: list[VolumePart]


@dataclass
class LaidOut:
    """A PDF whose pages are fixed, but not yet drawn."""

    page_count: int
    draw: Callable[[], bytes]


class Printer:
    """Reads the pages at once. Use it in a `with` block, which holds Typst's working folder."""

    def __init__(
        self,
        sources: list[WebPage],
        entry_page: EntryPage,
        book: Book,
        design: Design,
        problems: Problems,
    ) -> None:
        """`entry_page` shows one entry by itself, for a card if told so, or else for a booklet."""
        self.book, self.design, self.problems = book, design, problems
        self.pictures, self.is_large = Pictures(design), False
        self.credits = Credits(book, design)
        blank = tree.parse("")  # Once a page is read, its tree must be free to go.
        pages = {replace(x, tree=blank, inserts={}): titled(x, self._read(x), design) for x in sources}
        self.topics = {anchor: source for source in pages for anchor in source.topics}
        self.handouts = {
            source: (blocks, self.credits.of_handout(source, blocks))
            for source, blocks in pages.items()
            if source.handout_path
        }
        pages = {source: blocks for source, blocks in pages.items() if source.in_handbook}
        emblems = {id: self._image_of(system) for id, system in book.systems.items()}

        cover = {
            "title": design.title,
            "description": design.description,
            "logo": self._art(design.logo, design.config, "logo:"),
            "picture": self._art(design.cover, design.config, "cover:"),
            "fills_page": design.cover_fills_page,
            "emblems": [emblem for emblem in emblems.values() if emblem],
            "series": "",
        }
        parts = chapters(without_repeated_summaries(pages, []), emblems, design)
        self.volumes = {HANDBOOK_PATH: self._volume(cover, parts, self.credits.of_handbook())}
        in_handbook = printed_entries((block for blocks in pages.values() for block in blocks), book)
        blocks_of = cache(lambda entry: self._read(entry_page(entry, False)))
        for system in (system for system in book.systems.values() if system.booklet):
            words = {"title": system.name, "description": plain_line(system.summary), "series": design.title}
            # A picture that fills the cover carries the book's title, which is not the booklet's.
            picture = emblems[system.id] or ("" if design.cover_fills_page else cover["picture"])
            art = {"picture": picture, "fills_page": False, "emblems": []}
            parts = booklet(system, pages, in_handbook, book, emblems[system.id], blocks_of)
            if not parts:
                message = "its booklet would be empty, since the handbook prints nothing of this system"
                problems.add(system.place.at("booklet"), message)
            credits = self.credits.of_booklet(system, [block for part in parts for block in part.blocks])
            self.volumes[booklet_path(system)] = self._volume(cover | words | art, parts, credits)
        self.decks = {
            collection: self._faces(
                collection, entry_page, self._image_of(collection) or emblems[collection.system_id]
            )
            for collection in book.collections.values()
            if collection.cards and collection.entries
        }

    def __enter__(self) -> "Printer":
        self.typesetter = Typesetter(self.design, self.pictures)
        return self

    def __exit__(self, *error: object) -> None:
        self.typesetter.close()

    def check(self) -> None:
        blocks = [block for volume in self.volumes.values() for part in volume.parts for block in part.blocks]
        blocks += [block for own, credits in self.handouts.values() for block in own + credits]
        for volume in self.volumes.values():
            blocks.append(
                PrintBlock(
                    PrintNode("group", volume.cover["title"], volume.cover["description"]), self.design.config
                )
            )
        for collection, faces in self.decks.items():
            titles = PrintNode(
                "group", collection.name, *(node for face in faces for node in (*face.titles, face.legend))
            )
            blocks += [
                *(block for face in faces for block in face.blocks),
                PrintBlock(titles, collection.place),
            ]
        check_glyphs(
            list(dict.fromkeys(blocks)), self.pictures, self.book, self.design, self.typesetter, self.problems
        )

    def stand_in(self) -> bytes:
        """What a link to a PDF opens in a live preview."""
        return self.typesetter.pdf(
            "proof.typ", lines=["A preview makes no PDF. Run: wainwright build"], pictures=[]
        )

    def lay_out(self) -> dict[str, LaidOut]:
        """Each PDF, by its path in the site. What several of them print is measured once."""
        area, tools = self.design.page, (self.typesetter, self.problems)
        parts = [part for volume in self.volumes.values() for part in volume.parts if not part.handout]
        with self._threads(THREADS) as pool:
            cutting = [pool.submit(measured, batch, area, *tools) for batch in _batches(parts)]
            fitting = {
                x: pool.submit(fit_handout, blocks, credits, self.design, *tools)
                for x, (blocks, credits) in self.handouts.items()
            }
            dealing = {cards_path(x): pool.submit(self._deck, x, faces) for x, faces in self.decks.items()}
            cuts = {block: pieces for batch in cutting for block, pieces in batch.result().items()}
            handouts = {source: handout.result() for source, handout in fitting.items()}
            pdfs = {
                **{path: self._bound(volume, cuts, handouts) for path, volume in self.volumes.items()},
                **{path: deck.result() for path, deck in dealing.items()},
                **{x.handout_path: self._loose(handout, x.title) for x, handout in handouts.items()},
            }
            self.is_large = any(pdf.page_count > LARGE for pdf in pdfs.values())
            self.typesetter.sizes.clear()
            return pdfs
        return {}

    def draw(self, pdfs: Mapping[str, LaidOut]) -> dict[str, bytes]:
        """The longest starts first. The rest go shortest first, since Typst slows as its cache fills."""
        *rest, longest = sorted(pdfs, key=lambda path: pdfs[path].page_count)
        with self._threads(THREADS) as pool:
            if not self.is_large:
                drawing = {path: pool.submit(pdfs[path].draw) for path in (longest, *rest)}
                return {path: drawing[path].result() for path in pdfs}
            gc.collect()
            self.typesetter.empty_cache()
            drawn = {path: self._draw_sparingly(pdfs[path], pool) for path in (longest, *rest)}
            return {path: drawn[path] for path in pdfs}
        return {}

    def _draw_sparingly(self, pdf: LaidOut, pool: ThreadPoolExecutor) -> bytes:
        """On this thread, while another keeps Typst's cache empty if the PDF is large."""
        is_drawn = Event()

        def keep_cache_empty() -> None:
            while not is_drawn.wait(0.2):
                self.typesetter.empty_cache()

        if pdf.page_count > LARGE:
            pool.submit(keep_cache_empty)
        try:
            return pdf.draw()
        finally:
            is_drawn.set()

    @contextmanager
    def _threads(self, count: int) -> Iterator[ThreadPoolExecutor]:
        """An error from Typst ends the `with` block, and becomes a problem."""
        pool = ThreadPoolExecutor(count)
        try:
            yield pool
        except TypstError as error:
            explain(error, self.pictures, self.design, self.typesetter, self.problems)
        finally:
            pool.shutdown(cancel_futures=True)

    def _bound(self, volume: Volume, cuts: Cuts, handouts: dict[WebPage, Handout]) -> LaidOut:
        area, pages = self.design.page, []
        flowing = [block for part in volume.parts if not part.handout for block in part.blocks]
        if sum(x.height / x.block.columns for block in flowing for x in cuts[block]) > LONG * area.height:
            for heading in (block.node for block in flowing if block.node.options.get("look") == "chapter"):
                heading.options.setdefault("starts_page", heading.options["number"] > 0)
        for handout, parts in groupby(volume.parts, lambda part: part.handout):
            blocks = [block for part in parts for block in part.blocks]
            if handout:
                first, *rest = handouts[handout].pages
                pages += [retitled(first, blocks[0]), *rest]
            else:
                pieces = in_sequence(blocks, cuts, area.text_size)
                pages += paginate(pieces, area.height, self.design.paper.columns)
        return LaidOut(1 + len(pages), partial(self._pdf, pages, volume.cover["title"], volume.cover))

    def _loose(self, handout: Handout, title: str) -> LaidOut:
        pages = [*handout.pages, *handout.overleaf]
        foot = handout.foot and handout.foot.holding(*handout.foot.children, page=len(handout.pages))
        return LaidOut(len(pages), partial(self._pdf, pages, title, foot=foot))

    def _pdf(
        self,
        pages: list[PrintedPage],
        title: str,
        cover: dict[str, Any] | None = None,
        foot: PrintNode | None = None,
    ) -> bytes:
        return self.typesetter.pdf(
            "book.typ",
            title=title,
            cover=cover,
            foot=foot,
            pages=write_pages(pages, 2 if cover else 1, self.design),
            is_large=self.is_large,
        )

    def _deck(self, collection: Collection, faces: list[Face]) -> LaidOut:
        size = CARD_SIZES[collection.cards]
        cards = deal(faces, size, self.design, self.typesetter, self.problems)
        sheet = size.sheet(self.design.paper.office_sheet)
        count = sheet.across * sheet.down
        sheets = [cards[start : start + count] for start in range(0, len(cards), count)]
        job = {
            "title": tr("{collection} cards", collection=collection.name),
            "sheets": sheets,
            "card": asdict(size),
            "sheet": asdict(sheet),
        }
        return LaidOut(len(sheets), lambda: at_actual_size(self.typesetter.pdf("cards.typ", True, **job)))

    def _read(self, source: WebPage, is_card: bool = False) -> list[PrintBlock]:
        return read_page(source, self.book, self.design, self.pictures, self.problems, is_card)

    def _volume(self, cover: dict[str, Any], parts: list[VolumePart], credits: list[PrintBlock]) -> Volume:
        blocks = [block for part in parts for block in part.blocks]
        anchors = (name for block in blocks for name in block.node.anchors())
        topics = {name: self.topics[name] for name in anchors if name in self.topics}
        if (targets := printed_entries(blocks, self.book)) or topics:
            parts = [*parts, index(targets, topics, self.design)]
        return Volume(cover, [contents(parts, in_fine_print(credits), self.design), *parts])

    def _faces(self, collection: Collection, entry_page: EntryPage, emblem: str) -> list[Face]:
        pages = {entry: entry_page(entry, True) for entry in collection.entries}
        faces = [
            face_of(entry, self._read(page, is_card=True), page.permalink, emblem)
            for entry, page in pages.items()
        ]
        credits = self.credits.of_cards(collection.entries)
        return [*faces, credits_face(collection, credits)] if credits else faces

    def _image_of(self, owner: System | Collection) -> str:
        path = find_file(self.design.docs_dirs, owner.image)
        # The site reports one that is missing.
        return self._art(path if path.is_file() else None, owner.place.at("image"))

    def _art(self, path: Path | None, place: Place, near: str = "") -> str:
        with self.problems.caught(place, near):
            return self.pictures.from_file(path, place).file if path else ""
        return ""


def _batches(parts: list[VolumePart]) -> Iterable[list[PrintBlock]]:
    """Every block once, in batches of whole parts for the threads to share."""
    seen: set[PrintBlock] = set()
    batch: list[PrintBlock] = []
    for part in parts:
        batch += [block for block in part.blocks if block not in seen]
        seen.update(part.blocks)
        if len(batch) >= BATCH or part is parts[-1]:
            yield batch
            batch = []
