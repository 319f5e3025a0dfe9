"""Traces what Typst cannot print back to the line where it was typed."""

import re
import unicodedata
from collections.abc import Iterable

from typst import TypstError

from wainwright.book.model import Book, Entry
from wainwright.book.problems import Place, Problems
from wainwright.handbook.model import Design, PrintBlock
from wainwright.handbook.read.pictures import Pictures
from wainwright.handbook.typst.typesetter import Typesetter

NO_GLYPH = re.compile(r'the text `"(.*?)"` could not be displayed')
ESCAPE = re.compile(r"\\u\{(\w+)\}")


def check_glyphs(
    blocks: list[PrintBlock],
    pictures: Pictures,
    book: Book,
    design: Design,
    typesetter: Typesetter,
    problems: Problems,
) -> None:
    """Prints each unusual character once, which is far quicker than typesetting the book."""
    texts = [(block.node.text(), block.place) for block in blocks]
    texts += [(picture.lettering, picture.place) for picture in pictures.files.values()]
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
            drawings = [picture for picture in pictures.files.values() if char in picture.lettering]
            for drawing in drawings:
                problems.add(drawing.place, _no_glyph(char, f" in '{drawing.name}'"), near=drawing.name)
            for place, owner in _typed_in(char, book, pages) or [(first_seen[char], "")] * (not drawings):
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
            reason = re.sub(r", searched at [^)]*", "", fault.message)  # That is in Typst's working folder.
            message = f"the handbook cannot print '{picture.name}': {reason}{mend}"
            problems.add(picture.place, message, near=picture.name)
    if len(problems) == known:
        problems.add(design.config, f"the handbook cannot be typeset: {error.message}")


def _typed_in(char: str, book: Book, pages: Iterable[Place]) -> list[tuple[Place, str]]:
    """Where the character was typed: in each entry, with words that name it, and in each other file."""
    entries = [
        (next((part for part in _layers(e.place) if char in part.text), e.place), f" in '{e.id}'")
        for e in book.entries.values()
        if char in _own_words(e)
    ]
    things = (thing for kind in book.kinds().values() for thing in kind.values())
    files = {part.path: part for place in (*pages, *(x.place for x in things)) for part in _layers(place)}
    covered = {place.path for place, _ in entries}
    return entries + [
        (Place(path, place.text), "")
        for path, place in files.items()
        if path not in covered and char in place.text
    ]


def _layers(place: Place) -> list[Place]:
    """The places where layers typed parts of a value, and then its own."""
    return [*(inner for part in place.parts.values() for inner in _layers(part)), place]


def _own_words(entry: Entry) -> str:
    rulings = [ruling.name + text.typed for ruling in entry.rulings for text in ruling.passages]
    stats = [str(stat.value) + stat.note for stat in entry.stats.values()]
    table = entry.table.words if entry.table else []
    return "".join(
        [entry.name, entry.summary.typed, entry.text.typed, *entry.aliases, *rulings, *stats, *table]
    )


def _no_glyph(char: str, owner: str) -> str:
    name = f"U+{ord(char):04X} {unicodedata.name(char, '')}".strip()
    return (
        f"no font of the handbook has '{char if char.isprintable() else '?'}' ({name}){owner}; "
        "add a font file that has it to 'fonts' under the wainwright plugin in mkdocs.yml, "
        "or build with --no-pdf"
    )
