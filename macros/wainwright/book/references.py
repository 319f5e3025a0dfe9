"""Finds `[[links]]` and `[[entry.stat]]` figures in text."""

import re
from dataclasses import dataclass

from wainwright.book.figures import write_figure
from wainwright.book.model import Book, Entry, Figure, Ruling
from wainwright.book.problems import Place, Problems
from wainwright.rules.errors import RuleError
from wainwright.rules.values import HOUSE_MARK

# Code comes first, so that a manual can show the syntax.
REFERENCE = re.compile(
    r"(?<!`)(?P<ticks>`{3,20})(?s:.*?)(?P=ticks)|`[^`\n]*`|(?<!\\)\[\[(?P<inside>[^\[\]]{0,300})(?P<end>\]\])?"
)


@dataclass(frozen=True)
class Link:
    target: Entry | Ruling
    label: str


@dataclass(frozen=True)
class Quote:
    """A figure quoted from an entry."""

    entry: Entry
    figure: Figure


Piece = str | Link | Quote


def split(text: str, system_id: str, book: Book, place: Place, problems: Problems) -> list[Piece]:
    """Cut text into plain runs and references. A faulty reference is reported and stays as typed."""
    if "[[" not in text:
        return [text]
    pieces: list[Piece] = []
    done = 0
    for match in REFERENCE.finditer(text):
        if match["inside"] is None:
            continue
        with problems.caught(place, near=match[0].split("\n")[0]):
            if not match["end"]:
                raise RuleError("[[ is not closed; end the link with ]], or write \\[[ for plain brackets")
            piece = _resolve(match["inside"], system_id, book)
            pieces += [text[done : match.start()], piece]
            done = match.end()
            # One full stop serves both "20 ft." and its sentence.
            if text[done : done + 1] == "." and isinstance(piece, Quote):
                done += write_figure(piece.figure).endswith(".") and not piece.figure.house
    return [*pieces, text[done:]]


def _resolve(inside: str, system_id: str, book: Book) -> Link | Quote:
    name, _, label = (" ".join(part.split()) for part in inside.replace("\\|", "|").partition("|"))
    name, _, stat = name.partition(".")
    if not stat:
        target = book.find(book.targets, "link", name, system_id)
        return Link(target, label or target.name)
    if label:
        raise RuleError(f"a figure cannot have a label; write [[{name}.{stat}]] or [[{name}|{label}]]")
    entry = book.find(book.entries, "entry", name, system_id)
    return Quote(entry, book.figure(entry, stat))


def plain(piece: Piece) -> str:
    match piece:
        case Link():
            return piece.label
        case Quote():
            return plain_figure(piece.figure)
        case _:
            return piece


def plain_figure(figure: Figure) -> str:
    return write_figure(figure) + HOUSE_MARK * figure.house
