"""Makes the handbook and each handout from a site's pages."""

from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from typst import TypstError

from wainwright.book.model import Book, Entry
from wainwright.book.problems import Problems
from wainwright.handbook.chapters import chapters, contents, titled
from wainwright.handbook.diagnostics import check_glyphs, explain
from wainwright.handbook.index import index
from wainwright.handbook.model import HANDBOOK_PATH, TEXT_SIZE, Block, Design, Part, WebPage
from wainwright.handbook.numbering import write_pages
from wainwright.handbook.pagination import PrintedPage, paginate, paginate_after
from wainwright.handbook.pictures import Pictures
from wainwright.handbook.pieces import Piece, cut_and_measure
from wainwright.handbook.reader import read_page
from wainwright.handbook.tables import fit_tables
from wainwright.handbook.typesetter import Typesetter

HANDOUT_SIZES = (12.0, 11.0, 10.0, 9.0, 8.0, 7.5)


class Documents:
    """Reads the pages at once. Use it in a `with` block, which holds Typst's working folder."""

    def __init__(self, sources: list[WebPage], book: Book, design: Design, problems: Problems) -> None:
        self.book, self.design, self.problems = book, design, problems
        self.pictures = Pictures(design)
        pages = {source: read_page(source, design, self.pictures, problems) for source in sources}
        self.parts = chapters({s: blocks for s, blocks in pages.items() if s.in_handbook}, design)
        if targets := self._printed_entries():
            self.parts.append(index(targets, design))
        self.parts.insert(0, contents(self.parts, design))
        self.loose = [Part(titled(s, blocks), s) for s, blocks in pages.items() if not s.in_handbook]
        """Handouts that the handbook leaves out."""
        self.art: dict[str, str] = {}
        for name, path in {"logo": design.logo, "cover": design.cover}.items():
            with problems.caught(design.config, near=f"{name}:"):
                self.art |= {name: self.pictures.from_file(path, design.config)} if path else {}

    def __enter__(self) -> "Documents":
        self.folder = TemporaryDirectory(prefix="wainwright-")
        self.typesetter = Typesetter(self.design, self.pictures, Path(self.folder.name))
        return self

    def __exit__(self, *error: object) -> None:
        self.folder.cleanup()

    def check(self) -> None:
        blocks = [block for part in self.parts + self.loose for block in part.blocks]
        check_glyphs(blocks, self.book, self.design, self.typesetter, self.problems)

    def stand_in(self) -> bytes:
        """What a link to a PDF opens in a live preview."""
        return self.typesetter.pdf(
            "proof.typ", lines=["A preview makes no PDF. Run: wainwright build"], pictures=[]
        )

    def typeset(self) -> dict[str, bytes]:
        """Each PDF, by its path in the site."""
        try:
            return self._typeset()
        except TypstError as error:
            explain(error, self.pictures, self.design, self.typesetter, self.problems)
            return {}

    def _typeset(self) -> dict[str, bytes]:
        sheets = {part: self._one_page(part) for part in self.parts + self.loose if part.handout}
        flowing = [block for part in self.parts if not part.handout for block in part.blocks]
        pieces: dict[Block, list[Piece]] = {block: [] for block in flowing}
        for piece in self._measured(flowing, TEXT_SIZE):
            pieces[piece.block].append(piece)

        pages: list[PrintedPage] = []
        for part in self.parts:
            run = [piece for block in part.blocks for piece in pieces.get(block, [])]
            if part.handout:
                pages.append(sheets[part])
            elif pages and pages[-1] not in sheets.values():
                pages[-1:] = paginate_after(pages[-1], run, self.design.text_height)
            else:
                pages += paginate(run, self.design.text_height)

        pdfs = {HANDBOOK_PATH: self._pdf(pages, self.design.title, with_cover=True)}
        for part, sheet in sheets.items():
            if part.handout:
                pdfs[part.handout.handout_path] = self._pdf([sheet], part.handout.title, with_cover=False)
        return pdfs

    def _measured(self, blocks: list[Block], size: float) -> list[Piece]:
        fit_tables(blocks, size, self.design, self.typesetter, self.problems)
        pieces = cut_and_measure(blocks, size, self.design, self.typesetter)
        for piece in (piece for piece in pieces if piece.frame + piece.height > self.design.text_height):
            start = piece.node.text()[:30]
            message = f"'{start}' is taller than the handbook's page and cannot break; shorten it"
            self.problems.add(piece.block.place, message, near=start)
        return pieces

    def _one_page(self, handout: Part) -> PrintedPage:
        """In the largest type that fits. Type above the usual size may not push a table across the page."""
        for size in HANDOUT_SIZES:
            blocks = [replace(block) for block in handout.blocks]
            page, *overflow = paginate(self._measured(blocks, size), self.design.text_height)
            spans = any(block.columns == 1 for block in blocks[1:])
            if not overflow and not (spans and size > TEXT_SIZE):
                break
        else:
            message = "a handout must fit on one page, and this does not even in small type; shorten it"
            self.problems.add(handout.blocks[0].place, message, near="handout")
        page.text_size = size
        return page

    def _pdf(self, pages: list[PrintedPage], title: str, with_cover: bool) -> bytes:
        written = write_pages(pages, 2 if with_cover else 1, self.design)
        cover = self.art if with_cover else None
        return self.typesetter.pdf("book.typ", title=title, cover=cover, pages=written)

    def _printed_entries(self) -> dict[Entry, str]:
        nodes = (node for part in self.parts for block in part.blocks for node in block.node.walk())
        names = [node.options["name"] for node in nodes if node.kind == "anchor"]
        by_id = {name.rpartition("#")[2]: name for name in names}
        return {entry: by_id[entry.anchor] for entry in self.book.entries.values() if entry.anchor in by_id}
