"""Finds `[[links]]` and `[[entry.stat]]` figures in text."""

import re

from wainwright.book.entries.stats import write_stat
from wainwright.book.model import (
    Book,
    DiceRoll,
    Link,
    Named,
    Passage,
    Segment,
    Stat,
    StatReference,
    TableRoll,
)
from wainwright.book.problems import Place, Problems
from wainwright.book.text.markdown_code import CODE
from wainwright.book.text.rolls import PREFIX, read_roll
from wainwright.errors import DraftError, UserError
from wainwright.rules.values import HOUSE_MARK

CODE_OR_REFERENCE = re.compile(CODE + r"|(?<!\\)\[\[(?P<inside>[^\[\]]{0,300})(?P<end>\]\])?")


def split(
    text: str, system_id: str, book: Book, place: Place, problems: Problems, private: bool = False
) -> list[Segment]:
    """Cut text into plain runs and references. A faulty reference is reported and stays as typed.

    Only `private` text, which is never published, may name a draft.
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
            segment = _resolve(match["inside"], system_id, book)
            if not private and (draft := next((each for each in named_by(segment) if each.draft), None)):
                raise DraftError(draft.id)
            segments += [text[done : match.start()], segment]
            done = match.end()
            # One full stop serves both "20 ft." and its sentence.
            if text[done : done + 1] == "." and isinstance(segment, StatReference):
                done += write_stat(segment.stat).endswith(".") and not segment.stat.house
    return [*segments, text[done:]]


def _resolve(inside: str, system_id: str, book: Book) -> Segment:
    name, _, label = (" ".join(part.split()) for part in inside.replace("\\|", "|").partition("|"))
    if prefix := PREFIX.match(name):
        return read_roll(name[prefix.end() :], label, system_id, book)
    name, _, stat = name.partition(".")
    if not stat:
        target = book.find(book.targets, "link", name, system_id)
        return Link(target, label or target.name)
    if label:
        raise UserError(f"a figure cannot have a label; write [[{name}.{stat}]] or [[{name}|{label}]]")
    entry = book.find(book.entries, "entry", name, system_id)
    return StatReference(entry, book.stat(entry, stat))


def named_by(segment: Segment) -> list[Named]:
    match segment:
        case Link():
            return [segment.target]
        case StatReference():
            return [segment.entry]
        case TableRoll() if segment.target:
            return [segment.target]
    return []


def plain(segment: Segment) -> str:
    match segment:
        case Link() | DiceRoll() | TableRoll():
            return segment.label
        case StatReference():
            return plain_stat(segment.stat)
        case _:
            return segment


def plain_line(passage: Passage) -> str:
    return "".join(map(plain, passage.segments))


def plain_stat(stat: Stat) -> str:
    return write_stat(stat) + HOUSE_MARK * stat.house
