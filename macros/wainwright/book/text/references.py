"""Finds `[[links]]` and `[[entry.stat]]` figures in text."""

import posixpath
import re
from collections.abc import Iterable
from contextlib import suppress

from wainwright.book.entries.stats import write_stat
from wainwright.book.model import (
    Book,
    DiceRoll,
    Entry,
    Link,
    Named,
    NamedLink,
    Passage,
    Ruling,
    Segment,
    Stat,
    StatReference,
    TableRoll,
    full_id,
)
from wainwright.book.problems import Place, Problems
from wainwright.book.schema import is_slug, slugify
from wainwright.book.text.markdown_code import CODE
from wainwright.book.text.names import FILE_ENDING, heading_key, name_key, path_key
from wainwright.book.text.rolls import PREFIX, read_roll
from wainwright.errors import AlreadyReportedError, DraftError, UserError
from wainwright.rules.values import HOUSE_MARK

# The ! of `Charge![[ram]]` ends a sentence, and embeds nothing.
CODE_OR_REFERENCE = re.compile(
    CODE + r"|(?:(?<![\w\\])!|(?<!\\))\[\[(?P<inside>[^\[\]]{0,300})(?P<end>\]\])?"
)
FIGURE = re.compile(r"(.+)\.(\w+)")


def split(
    text: str,
    system_id: str,
    book: Book,
    place: Place,
    problems: Problems,
    private: bool = False,
    origin: str | None = None,
) -> list[Segment]:
    """Cut text into plain runs and references. A faulty reference is reported and stays as typed.

    Only `private` text, which is never published, may name a draft. Text with no `origin` is shown as plain
    words, which lead nowhere, so it can name things only by their slugs.
    """
    if "[[" not in text:
        return [text]
    segments: list[Segment] = []
    done = 0
    for match in CODE_OR_REFERENCE.finditer(text):
        if match["inside"] is None:
            continue
        with problems.caught(place, near=match[0].split("\n")[0]):
            if not match["end"]:
                raise UserError("[[ is not closed; end the link with ]], or write \\[[ for plain brackets")
            segment = _resolve(read_link(match[0], system_id, origin or "", book), book, origin is not None)
            if not private and (draft := next((each for each in named_by(segment) if each.draft), None)):
                if isinstance(segment, TableRoll) or origin is None:
                    raise DraftError(draft.id)
                segment = read_link(match[0], system_id, origin, book)
            segments += [text[done : match.start()], segment]
            done = match.end()
            # One full stop serves both "20 ft." and its sentence.
            if text[done : done + 1] == "." and isinstance(segment, StatReference):
                done += write_stat(segment.stat).endswith(".") and not segment.stat.house
    return [*segments, text[done:]]


def read_link(typed: str, system_id: str, origin: str, book: Book) -> NamedLink:
    inside = typed.removeprefix("!")[2:-2].replace("\\|", "|")
    whole, _, label = (" ".join(part.split()) for part in inside.partition("|"))
    name, _, part = (part.strip() for part in whole.partition("#"))
    own = book.entries.get(full_id(name, system_id) if name else origin)
    entries = [own] if own else [*entries_called(name, system_id, book), *imported_from(name, part, book)]
    return NamedLink(typed, name, part, label, system_id, origin, tuple(dict.fromkeys(entries)))


def entries_called(name: str, system_id: str, book: Book) -> list[Entry]:
    """A system's own entries come first. Within a system, a slug never strays into another."""
    found = book.by_name.get(name_key(name), [])
    own = [entry for entry in found if entry.system_id == system_id]
    return own if own or (is_slug(name) and system_id in book.systems) else found


def imported_from(path: str, part: str, book: Book) -> list[Entry]:
    """The entries that were made of a note, or of its section under the heading `part`."""
    return [
        entry
        for entry in book.by_note.get(path_key(posixpath.normpath(f"/{path}")), [])
        if heading_key(entry.from_note.partition("#")[2]) in ("", heading_key(part))
    ]


def _resolve(link: NamedLink, book: Book, can_wait: bool) -> Segment:
    """`can_wait` if a name that is no slug may yet turn out to be a page's."""
    name, system_id = link.name, link.system_id
    if prefix := PREFIX.match(name):
        rolled = name[prefix.end() :] + f"#{link.part}" * bool(link.part)
        return read_roll(rolled, link.label, system_id, book)
    if figure := _figure(link, book, can_wait):
        return figure
    if not can_wait or (full_id(name, system_id) in book.targets and not (link.part or link.is_embed)):
        target = book.find(book.targets, "link", name, system_id)
        return Link(target, link.label or target.name)
    if not (name or link.part):
        raise UserError("this link is empty; write a name inside it, or \\[[ for plain brackets")
    id = full_id(name.partition(".")[0], system_id)
    with suppress(DraftError):  # A link to a draft is a link to nothing, or to a page of the same name.
        book.explain_absence(id, "entry", "ruling")
    if not link.entries and (book.refused or {id, full_id(slugify(name), system_id)} & book.lost):
        raise AlreadyReportedError
    return link


def _figure(link: NamedLink, book: Book, can_wait: bool) -> StatReference | None:
    """None for a name that only has a dot in it, such as `map.png` or `St. Ives`."""
    if not (figure := FIGURE.fullmatch(link.name)) or link.part:
        return None
    name, stat = figure.groups()
    entry = book.entries.get(full_id(name, link.system_id))
    if not can_wait:
        entry = book.find(book.entries, "entry", name, link.system_id)
    elif not entry:
        called = [each for each in entries_called(name, link.system_id, book) if not each.draft]
        entry = called[0] if len(called) == 1 and stat in called[0].stats else None
    if not entry or (can_wait and FILE_ENDING.fullmatch(link.name) and stat not in entry.stats):
        return None
    if link.label:
        raise UserError(f"a figure cannot have a label; write [[{link.name}]] or [[{name}|{link.label}]]")
    return StatReference(entry, book.stat(entry, stat))


def words_for(link: NamedLink, title: str = "", names: Iterable[str] = ()) -> str:
    """A link reads as it was typed. A slug or file name, such as `stone-golem`, gives way to its title."""
    if link.label:
        return link.label
    entry = link.entries[0] if len(link.entries) == 1 and not link.entries[0].draft else None
    if entry and not title:
        title, names = entry.name, [entry.name, *entry.aliases]
    is_slug_typed = entry and entry.id == full_id(link.name, link.system_id)
    is_spelled = link.name.casefold() in map(str.casefold, names) or not re.search(r"[-_/]|\.md$", link.name)
    name = link.name if is_spelled and not is_slug_typed else title or link.name.rpartition("/")[2]
    parts = [name, link.part.rpartition("#")[2]] if link.name else [link.part.rpartition("#")[2]]
    return ": ".join(part for part in parts if part and not part.startswith("^")) or link.part.lstrip("^")


def named_by(segment: Segment) -> list[Named]:
    match segment:
        case Link():
            return [segment.target]
        case StatReference():
            return [segment.entry]
        case NamedLink():
            return [*segment.entries]
        case TableRoll() if segment.target:
            return [segment.target]
    return []


def cited_rulings(entry: Entry) -> list[Ruling]:
    """The rulings of other entries that it links to. A card, a pin and copied text bring them along."""
    links = (part for part in (*entry.summary.segments, *entry.text.segments) if isinstance(part, Link))
    targets = dict.fromkeys(link.target for link in links)
    return [target for target in targets if isinstance(target, Ruling) and target.entry is not entry]


def plain(segment: Segment) -> str:
    match segment:
        case Link() | DiceRoll() | TableRoll():
            return segment.label
        case NamedLink():
            return "" if segment.is_embed and FILE_ENDING.fullmatch(segment.name) else words_for(segment)
        case StatReference():
            return plain_stat(segment.stat)
        case _:
            return segment


def plain_line(passage: Passage) -> str:
    return "".join(map(plain, passage.segments))


def plain_stat(stat: Stat) -> str:
    return write_stat(stat) + HOUSE_MARK * stat.house
