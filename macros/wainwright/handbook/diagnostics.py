"""Traces what Typst cannot print back to the line where it was typed."""

import re
import unicodedata
from collections.abc import Iterable

from typst import TypstError

from wainwright.book.model import Book, Entry
from wainwright.book.problems import Place, Problems
from wainwright.handbook.model import Block, Design
from wainwright.handbook.pictures import Pictures
from wainwright.handbook.typesetter import Typesetter

NO_GLYPH = re.compile(r'the text `"(.*?)"` could not be displayed')
ESCAPE = re.compile(r"\\u\{(\w+)\}")


def check_glyphs(
    blocks: list[Block], book: Book, design: Design, typesetter: Typesetter, problems: Problems
) -> None:
    """Prints each unusual character once, which is far quicker than typesetting the book."""
    texts = [(design.title + design.description, design.config), *((_lettering(b), b.place) for b in blocks)]
    first_seen = {char: place for text, place in reversed(texts) for char in set(text)}
    unusual = sorted(char for char in first_seen if not (" " <= char <= "~" or char.isspace()))
    try:
        typesetter.pdf("proof.typ", lines=unusual, pictures=[])
    except TypstError as error:
        missing = ESCAPE.sub(lambda code: chr(int(code[1], 16)), "".join(NO_GLYPH.findall(error.diagnostic)))
        if not missing:
            problems.add(design.config, f"the handbook cannot be typeset: {error.message}")
        pages = {place for _, place in texts}
        for char in set(missing) & set(unusual):
            for place, owner in list(_typed_in(char, book, pages)) or [(first_seen[char], "")]:
                problems.add(place, _no_glyph(char, owner), near=char)


def explain(
    error: TypstError, pictures: Pictures, design: Design, typesetter: Typesetter, problems: Problems
) -> None:
    """Typst does not say which picture it failed on, so each is tried alone."""
    known = len(problems)
    for file, picture in pictures.files.items():
        try:
            typesetter.pdf("proof.typ", lines=[], pictures=[file])
        except TypstError as fault:
            mend = (
                "; add a font that has it to the plugin's 'fonts'" if NO_GLYPH.search(fault.message) else ""
            )
            message = f"the handbook cannot print '{picture.name}': {fault.message}{mend}"
            problems.add(picture.place, message, near=picture.name)
    if len(problems) == known:
        problems.add(design.config, f"the handbook cannot be typeset: {error.message}")


def _lettering(block: Block) -> str:
    return block.node.text() + "".join(node.options.get("lettering", "") for node in block.node.walk())


def _typed_in(char: str, book: Book, pages: Iterable[Place]) -> list[tuple[Place, str]]:
    entries = [(e.place, f" in '{e.id}'") for e in book.entries.values() if char in _own_words(e)]
    files = [*pages, *(holder.place for holder in (*book.systems.values(), *book.collections.values()))]
    covered = {place.path for place, _ in entries}
    return entries + [(Place(p.path, p.text), "") for p in files if p.path not in covered and char in p.text]


def _own_words(entry: Entry) -> str:
    rulings = [ruling.name + ruling.text.typed for ruling in entry.rulings]
    stats = [str(stat.value) for stat in entry.stats.values()]
    return "".join([entry.name, entry.summary.typed, entry.text.typed, *entry.aliases, *rulings, *stats])


def _no_glyph(char: str, owner: str) -> str:
    name = f"U+{ord(char):04X} {unicodedata.name(char, '')}".strip()
    return (
        f"no font of the handbook has '{char if char.isprintable() else '?'}' ({name}){owner}; "
        "add a font file that has it to 'fonts' under the wainwright plugin in mkdocs.yml"
    )
