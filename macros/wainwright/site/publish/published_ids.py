"""The list of ids that a book has published. Readers may hold a link to any of them."""

from difflib import get_close_matches
from json import detect_encoding

from wainwright.book.model import Book
from wainwright.book.problems import Place, Problems

FILE_NAME = "published-ids.txt"
MOST_HINTS = 20
HEADER = """\
# Every id that a build has published. Keep this file in version control.
# A build adds new ids, and fails if one of these leads nowhere. To retire an id, delete its line.
"""


def check_published(book: Book, problems: Problems) -> None:
    # A file with a mistake may well hold the missing ids.
    if book.refused or book.lost:
        return
    place = _read(book)
    published = _lines_by_id(place)
    new_ids = [id for id in book.entries if id not in published]
    missing = [id for id in published if id not in book.entries and id not in book.former_ids]
    for count, id in enumerate(missing):
        heirs = get_close_matches(id, new_ids, n=1) if count < MOST_HINTS else []
        heir = f", perhaps '{heirs[0]}'" if heirs else ""
        problems.add(
            place,
            f"links to '{id}' would now lead nowhere. To redirect them, add 'formerly: [{id}]' to the "
            f"entry that takes its place{heir}. To retire the id, delete this line",
            line=published[id],
        )


def record_published(book: Book, problems: Problems) -> None:
    place = _read(book)
    if new_ids := sorted({*book.entries, *book.former_ids} - _lines_by_id(place).keys()):
        try:
            place.path.write_bytes("\n".join([*(place.text or HEADER).splitlines(), *new_ids, ""]).encode())
        except OSError as error:
            problems.add(place, f"the new ids cannot be recorded: {error.strerror}")


def _read(book: Book) -> Place:
    path = book.root / FILE_NAME
    content = path.read_bytes() if path.is_file() else b""
    return Place(path, content.decode(detect_encoding(content), "replace"))


def _lines_by_id(place: Place) -> dict[str, int]:
    ids = (line.partition("#")[0].strip() for line in place.text.split("\n"))
    return {id: number for number, id in enumerate(ids, 1) if id}
