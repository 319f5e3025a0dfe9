"""The list of ids that a book has published. Readers may hold a link to any of them.

The Pages workflow cannot add to the author's list, so it keeps a second one of the ids that the first lacks.
It puts that beside the first before it builds, and then a build records new ids there.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from json import detect_encoding
from pathlib import Path

from wainwright.book.entries.ids import is_id
from wainwright.book.model import Book, Named, Ruling
from wainwright.book.problems import Place, Problems, short_path
from wainwright.site.publish.transaction import replace_file

FILE_NAME = "published-ids.txt"
WORKFLOW_FILE_NAME = "published-ids.workflow.txt"
MOST_HINTS = 20
TOOL_KINDS = {"calc": "calculator", "table": "table"}
HEADER = """\
# Every id that a build has published. Keep this file in version control.
# A build adds new ids, and fails if one of these leads nowhere. To retire an id, delete its line.
"""
# Both sides of a merge were published, so the list means the same without its markers.
MERGE_MARKER = re.compile(r"([<=>|])\1{6,}(?:\s.*)?")
RETIRED = re.compile(r"retired\s*:\s*", re.IGNORECASE)


@dataclass
class IdList:
    """A file of ids, with the number of each line that is not a comment."""

    place: Place
    published: dict[str, int] = field(default_factory=dict)
    retired: dict[str, int] = field(default_factory=dict)


def check_published(book: Book, problems: Problems) -> None:
    # A file with a mistake may well hold the missing ids.
    if book.refused or book.lost:
        return
    try:
        own, workflows = _read(book.root / FILE_NAME), _read(book.root / WORKFLOW_FILE_NAME)
    except OSError as error:
        problems.add(Place(Path(error.filename)), f"the published ids cannot be read: {error.strerror}")
        return
    live = _live_ids(book)
    for id, line in own.retired.items():
        if id in live and id not in book.draft_link_ids:  # A preview has the drafts in it.
            problems.add(own.place, f"'{id}' is retired, but the book uses it; delete this line", line=line)
        elif not _is_id(id):
            problems.add(own.place, _not_an_id(id), line=line)
    published = workflows.published | own.published
    unpublished = [named for named in book.linkable if named.link_ids[0] not in published]
    missing = [id for id in published if id not in live and id not in own.retired]
    for count, id in enumerate(missing):
        line = own.published.get(id, 1)
        if not _is_id(id):
            problems.add(own.place, _not_an_id(id), line=line)
            continue
        retire = "delete this line" if id in own.published else f"add the line 'retired: {id}' to this file"
        mend = _how_to_keep(book, id, unpublished if count < MOST_HINTS else [])
        problems.add(own.place, f"{mend}. To retire the id, {retire}", line=line)


def record_published(book: Book) -> None:
    own, workflows = _read(book.root / FILE_NAME), _read(book.root / WORKFLOW_FILE_NAME)
    new_ids = sorted(_live_ids(book) - own.published.keys())
    if workflows.place.path.exists():
        replace_file(workflows.place.path, "".join(f"{id}\n" for id in new_ids).encode())
        return
    lines = (own.place.text or HEADER).splitlines()
    kept = [line for line in lines if not MERGE_MARKER.fullmatch(line.strip())]
    if new_ids or kept != lines:
        replace_file(own.place.path, "\n".join([*kept, *new_ids, ""]).encode())


def _live_ids(book: Book) -> set[str]:
    return {id for named in book.linkable for id in named.link_ids}


def _how_to_keep(book: Book, link_id: str, unpublished: Sequence[Named]) -> str:
    if link_id in book.draft_link_ids:
        return (
            f"'{link_id}' has been published and is now a draft, so links to it would lead nowhere. "
            "To keep them, delete 'draft: true' from its entry, collection or system"
        )
    tool_kind, id = _split(link_id)
    kinds = [tool_kind] if tool_kind else ["entry", "ruling"]
    removal = next(filter(None, (book.absent.get((kind, id)) for kind in kinds)), None)
    cause = f", since {short_path(removal.path)}:{removal.line()} removes it" if removal else ""
    heirs = {named.id: named for named in unpublished if _split(named.link_ids[0])[0] == tool_kind}
    nearest = get_close_matches(id, heirs, n=1)
    if tool_kind:
        kind = tool_kind
    elif nearest:
        kind = "ruling" if isinstance(heirs[nearest[0]], Ruling) else "entry"
    else:
        kind = "entry or ruling"
    return (
        f"links to '{link_id}' would now lead nowhere{cause}. To redirect them, add 'formerly: [{id}]' "
        f"to the {kind} that takes its place" + "".join(f", perhaps '{heir}'" for heir in nearest)
    )


def _split(link_id: str) -> tuple[str, str]:
    """A tool's kind and its own id. It has three parts, so a system may be called `calc` or `table`."""
    prefix, _, rest = link_id.partition("/")
    return (TOOL_KINDS[prefix], rest) if prefix in TOOL_KINDS and "/" in rest else ("", link_id)


def _is_id(text: str) -> bool:
    return is_id(_split(text)[1])


def _not_an_id(text: str) -> str:
    return (
        f"'{text[:80]}' is not an id. A line holds one id, as system/slug, calc/system/slug or "
        "table/system/slug; mend this line, or delete it"
    )


def _read(path: Path) -> IdList:
    content = path.read_bytes() if path.exists() else b""
    found = IdList(Place(path, content.decode(detect_encoding(content), "replace")))
    for number, line in enumerate(found.place.text.splitlines(), 1):
        # A merge of two files can leave a byte order mark in the middle.
        text = line.partition("#")[0].replace("\ufeff", "").strip()
        if retired := RETIRED.match(text):
            found.retired[text[retired.end() :]] = number
        elif text and not MERGE_MARKER.fullmatch(text):
            found.published[text] = number
    return found
